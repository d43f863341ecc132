# The `check` target. It runs each test program up to the first that does not pass, and prints the
# verdict. A wrong solution does not fail the target, since make would then bury the verdict under
# errors of its own. Scripts use ctest, which does fail.
#
#   files, programs   the test files, and their programs in the same order
#   emulator          what runs a program that was built for another system, if anything
#   scratch           a folder to write in

cmake_minimum_required(VERSION 3.20...3.25)

set(ENV{GAME_OF_LIFE_RECORDS} "${scratch}/records")
set(report "")
set(passed "")
foreach(file program IN ZIP_LISTS files programs)
    file(REMOVE "${scratch}/records")
    execute_process(COMMAND ${emulator} "${program}" --verdict
                    RESULT_VARIABLE status OUTPUT_VARIABLE verdict ERROR_VARIABLE verdict)
    if(NOT EXISTS "${scratch}/records")
        message(FATAL_ERROR "The tests could not start, through no fault of your solution. If "
            "`ulimit -v` prints a number, use a terminal without that limit. Or do without the "
            "sanitizers: cmake -B build -DGAME_OF_LIFE_SANITIZE=OFF\n${verdict}")
    endif()
    if(NOT status EQUAL 0)
        set(report "${passed}\n${file}:\n${verdict}")
        break()
    endif()
    string(APPEND report "\n${file}:\n${verdict}")
    string(APPEND passed "${file} passes.\n")
endforeach()

if(status EQUAL 0 AND game_of_life_test.cpp IN_LIST files AND NOT endless_test.cpp IN_LIST files)
    string(APPEND report "\nThe Game of Life project, which this folder came from, has more for you.\n"
        "Look for these in that project's folder:\n"
        "  A new requirement for your class:  bin/kata next PATH_TO_THIS_FOLDER\n"
        "  Five other approaches to compare:  .approaches/introduction.md\n"
        "If you do not have the project, ask whoever gave you this folder.\n")
endif()
file(WRITE "${scratch}/verdict.txt" "${report}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${scratch}/verdict.txt")
