# This is the build under FetchContent and add_subdirectory. It offers the lab if what that needs is
# installed, and compiles the lab only if something links it.

include("${CMAKE_CURRENT_LIST_DIR}/kata_library.cmake")

include("${CMAKE_CURRENT_LIST_DIR}/lab_needs.cmake")
find_package(hwy QUIET)
if(NOT hwy_FOUND)
    list(APPEND game_of_life_lab_lacks libhwy-dev)
endif()

set(GAME_OF_LIFE_SELF_TESTS OFF)
if(game_of_life_lab_lacks)
    message(STATUS "game_of_life::lab is left out; it needs ${game_of_life_lab_lacks}")
else()
    add_subdirectory("${PROJECT_SOURCE_DIR}/tools/common" EXCLUDE_FROM_ALL)
    add_subdirectory("${PROJECT_SOURCE_DIR}/tools/lab" EXCLUDE_FROM_ALL)
endif()
