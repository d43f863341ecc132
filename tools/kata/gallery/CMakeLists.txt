# Writes each solution to solutions/<verdict>/<name> in the build folder, builds it, and adds a test
# that runs the whole suite on it.

# These are not our style, and the wrong ones deserve their warnings.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
add_compile_options(-w -O0)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS plain.h)
file(READ plain.h plain)
string(REPLACE ";" "$" plain "${plain}")

function(judge verdict name folder hint says)
    kata_add_probe(gallery-${name} "${folder}")
    add_test(NAME gallery.${verdict}.${name}
        COMMAND "${CMAKE_COMMAND}" "-DSUITE=$<TARGET_FILE:game-of-life-suite>"
                "-DPROBE=$<TARGET_FILE:gallery-${name}>" -DVERDICT=${verdict} "-DHINT=${hint}"
                "-DSAYS=${says}" -P "${CMAKE_CURRENT_SOURCE_DIR}/judge.cmake")
    set_tests_properties(gallery.${verdict}.${name} PROPERTIES TIMEOUT 120 LABELS gallery)
endfunction()

function(edited_solution verdict name)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "HINT;SAYS" "EDIT")
    set(text "${plain}")
    while(ARG_EDIT)
        list(POP_FRONT ARG_EDIT old new)
        string(FIND "${text}" "${old}" found)
        if(found EQUAL -1)
            message(FATAL_ERROR "${name}: plain.h does not hold '${old}'")
        endif()
        string(REPLACE "${old}" "${new}" text "${text}")
    endwhile()
    string(REPLACE "$" ";" text "${text}")

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/solutions/${verdict}/${name}")
    set(written "")
    if(EXISTS "${folder}/game_of_life.h")
        file(READ "${folder}/game_of_life.h" written)
    endif()
    if(NOT written STREQUAL text)
        file(WRITE "${folder}/game_of_life.h" "${text}")
    endif()
    judge(${verdict} ${name} "${folder}" "${ARG_HINT}" "${ARG_SAYS}")
endfunction()

function(wrong)
    edited_solution(wrong ${ARGN})
endfunction()

function(correct)
    edited_solution(correct ${ARGN})
endfunction()

include(wrong.cmake)
include(correct.cmake)

file(GLOB headers CONFIGURE_DEPENDS correct/*/game_of_life.h
     "${PROJECT_SOURCE_DIR}/.approaches/*/game_of_life.h")
foreach(header IN LISTS headers)
    get_filename_component(folder "${header}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    file(GLOB sources "${folder}/game_of_life.*")
    file(COPY ${sources} DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/solutions/correct/${name}")
    judge(correct ${name} "${folder}" "" "")
endforeach()
