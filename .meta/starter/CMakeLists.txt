cmake_minimum_required(VERSION 3.20...3.25)
project(game_of_life LANGUAGES CXX)

include(test/cmake/compiler.cmake)
enable_testing()
include(test/cmake/suite.cmake)
