# Runs before a test program is linked, and fails if two of the solution's other .cpp files define
# the same thing that is needed. The linker would take one of them without a word.
#
#   nm        the program that lists an object's symbols
#   linked    the objects that are in the program anyway
#   files     the other .cpp files, and `objects` their objects in the same order

cmake_minimum_required(VERSION 3.20...3.25)

# Sets the lists `defined` and `needed`. Weak symbols are in neither, since any file may repeat those.
macro(read_symbols object)
    execute_process(COMMAND "${nm}" -g -P "${object}" OUTPUT_VARIABLE lines ERROR_QUIET)
    string(REGEX MATCHALL "[^\n ]+ [BDRST]" defined "${lines}")
    list(TRANSFORM defined REPLACE " .$" "")
    string(REGEX MATCHALL "[^\n ]+ U" needed "${lines}")
    list(TRANSFORM needed REPLACE " .$" "")
endmacro()

macro(link object)
    read_symbols("${object}")
    foreach(symbol IN LISTS defined)
        set("is_defined_${symbol}" TRUE)
    endforeach()
    foreach(symbol IN LISTS needed)
        set("is_needed_${symbol}" TRUE)
    endforeach()
    list(APPEND wanted ${needed})
endmacro()

foreach(object IN LISTS linked)
    link("${object}")
endforeach()

# A file that repeats a function of game_of_life.cpp is a spare copy, and could not be linked.
foreach(file object IN ZIP_LISTS files objects)
    read_symbols("${object}")
    get_filename_component(name "${file}" NAME)
    set("object_of_${name}" "${object}")
    foreach(symbol IN LISTS defined)
        if(is_defined_${symbol} AND is_needed_${symbol})
            set(defined "")
        endif()
    endforeach()
    foreach(symbol IN LISTS defined)
        list(APPEND "files_with_${symbol}" "${name}")
    endforeach()
endforeach()

while(wanted)
    list(POP_FRONT wanted next)
    if(is_defined_${next} OR NOT files_with_${next})
        continue()
    endif()
    list(POP_FRONT "files_with_${next}" first second)
    if(second)
        message(NOTICE "kata: error: ${first} and ${second} both define a part of your solution, "
                       "and only one can be used. Move the spare one out of the folder.")
        message(FATAL_ERROR "The solution cannot be linked.")
    endif()
    set(chosen "object_of_${first}")
    link("${${chosen}}")
endwhile()
