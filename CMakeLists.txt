cmake_minimum_required(VERSION 3.16...3.25)
project(game_of_life VERSION 1.0.0 LANGUAGES CXX)

option(GAME_OF_LIFE_LAB "Build the simulator in lab/" OFF)
option(GAME_OF_LIFE_SELF_TESTS "Build the project's own tests" OFF)
option(GAME_OF_LIFE_BENCHMARKS "Build the benchmarks" OFF)
option(EXERCISM_RUN_ALL_TESTS "Accepted for Exercism's sake: all tests always run" ON)

include(test/cmake/compiler.cmake)
enable_testing()
include(test/cmake/suite.cmake)

if(GAME_OF_LIFE_LAB)
    add_subdirectory(lab)
endif()
if(GAME_OF_LIFE_SELF_TESTS)
    add_subdirectory(test/tool)
    add_subdirectory(test/self)
endif()
