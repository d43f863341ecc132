# Defines game_of_life::kata, and game_of_life::lab if the libraries it needs are installed.

include("${CMAKE_CURRENT_LIST_DIR}/kata-targets.cmake")
set(game_of_life_kata_FOUND TRUE)

include("${CMAKE_CURRENT_LIST_DIR}/lab_needs.cmake")
if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/lab-targets.cmake")
    set(game_of_life_lab_lacks "a build with -DGAME_OF_LIFE_LAB=ON")
endif()
if(NOT game_of_life_lab_lacks)
    include("${CMAKE_CURRENT_LIST_DIR}/lab-targets.cmake")
    set(game_of_life_lab_FOUND TRUE)
elseif(NOT game_of_life_FIND_QUIETLY)
    message(STATUS "game_of_life::lab is left out; it needs ${game_of_life_lab_lacks}")
endif()

foreach(component IN LISTS game_of_life_FIND_COMPONENTS)
    if(game_of_life_FIND_REQUIRED_${component} AND NOT game_of_life_${component}_FOUND)
        set(game_of_life_FOUND FALSE)
        set(game_of_life_NOT_FOUND_MESSAGE "The component ${component} is not available.")
    endif()
endforeach()
