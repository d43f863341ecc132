cmake_minimum_required(VERSION 3.20...3.25)
project(game_of_life LANGUAGES CXX)

# The build is quiet, so that the verdict is not lost among lines of progress.
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

enable_testing()
include(test/kata.cmake)
