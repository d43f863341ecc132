# The project of a warm folder. It builds the solution in solution/, beside its build folder, by the
# kata's own recipe, and adds the programs that the tools put around a solution.

cmake_minimum_required(VERSION 3.20...3.25)
project(game_of_life_workspace LANGUAGES CXX)

set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
get_filename_component(root "${CMAKE_BINARY_DIR}" DIRECTORY)
get_filename_component(data ../../.. ABSOLUTE)
set(kata_folder "${root}/solution")
set(kata_for_tools TRUE)
include("${data}/test/kata.cmake")
include_directories("${data}/test")

# Our tests are compiled from the project's own copies, once, and without the solution's header.
kata_add_tests(game-of-life "${data}/game_of_life_test.cpp")
foreach(stage wrap rules endless)
    add_library(stage-${stage}-tests OBJECT "${data}/.meta/stages/${stage}/${stage}_test.cpp")
    target_include_directories(stage-${stage}-tests PRIVATE "${data}")
    target_link_libraries(stage-${stage}-tests PRIVATE kata_framework)
    kata_add_program(stage-${stage} kata_view stage-${stage}-tests kata_runner)
    target_link_libraries(stage-${stage} PRIVATE kata_framework)
endforeach()

# The solution again, with other flags, as the objects of NAME and the library NAME-extra.
function(add_variant name)
    get_target_property(source kata_source SOURCES)
    add_library(${name} OBJECT ${source} "${data}/test/run/view.cpp")
    add_library(${name}-extra STATIC ${kata_extra_files} "${kata_forwarded}/nothing.cpp")
    kata_or_else(${name} -DKATA_WITHOUT_COPIES "${data}/test/run/view.cpp")
    kata_or_else(${name}-extra "${kata_forwarded}/nothing.cpp")
    target_compile_options(${name} PRIVATE ${ARGN})
    target_compile_options(${name}-extra PRIVATE ${ARGN})
endfunction()
set(prelude "--include=${data}/test/run/prelude.h")

# show, play, and the search for leaks and slow lines
add_library(one_game OBJECT one_game.cpp)
target_link_libraries(one_game PRIVATE kata_prelude)
kata_add_program(one-game kata_view one_game)

# debug
add_variant(debugged $<TARGET_PROPERTY:kata_sees_solution,INTERFACE_COMPILE_OPTIONS> -g2)
add_executable(debug-game $<TARGET_OBJECTS:debugged> $<TARGET_OBJECTS:one_game>)
target_link_libraries(debug-game PRIVATE debugged-extra kata_support)
foreach(program game-of-life stage-wrap stage-rules stage-endless)
    add_executable(debug-${program} $<TARGET_OBJECTS:debugged> $<TARGET_OBJECTS:${program}-tests>
                                    $<TARGET_OBJECTS:kata_runner>)
    target_link_libraries(debug-${program} PRIVATE debugged-extra kata_support kata_framework)
endforeach()
include(trace.cmake)

# Only an optimizing g++ follows values, and only with nothing to fill in the missing ones.
add_variant(strict "${prelude}" -DKATA_UNCHECKED -O1 -Wshadow -Wtype-limits -Wlogical-op
            -Wimplicit-fallthrough -ftabstop=1)
add_dependencies(strict strict-extra)

# Not a variant, since that would put view.cpp in the place of a .cpp file that does not compile.
get_target_property(source kata_source SOURCES)
add_library(as-cxx20 OBJECT ${source} "${data}/test/run/view.cpp")
target_include_directories(as-cxx20 PRIVATE "${kata_folder}")
target_compile_options(as-cxx20 PRIVATE "${prelude}" -DKATA_WITHOUT_COPIES -fsyntax-only -w)
set_target_properties(as-cxx20 PROPERTIES CXX_STANDARD 20)

# review
add_variant(timed "${prelude}" -DKATA_UNCHECKED -O2 -DNDEBUG -w)
configure_file("${data}/.meta/example.h" reference/game_of_life.h COPYONLY)
configure_file("${data}/.meta/example.cpp" reference/game_of_life.cpp COPYONLY)
add_library(timing OBJECT timer.cpp "${CMAKE_BINARY_DIR}/reference/game_of_life.cpp")
target_include_directories(timing PRIVATE "${CMAKE_BINARY_DIR}/reference")
target_compile_options(timing PRIVATE -O2 -Dgame_of_life=kata_reference -DGameOfLife=Reference)
add_executable(timer $<TARGET_OBJECTS:timed> $<TARGET_OBJECTS:timing>)
target_link_libraries(timer PRIVATE timed-extra -pthread)

# --tests: a teacher's file is compiled once, against the forwarding class. Its object is then lent to
# each solution's folder, to be linked and run, so no solution is compiled or shown beside it.
set(private "${CMAKE_BINARY_DIR}/private")
set_source_files_properties("${private}/tests.cpp" "${private}/tests.o" PROPERTIES GENERATED TRUE)
add_library(private-tests OBJECT "${private}/tests.cpp")
target_include_directories(private-tests PRIVATE "${kata_forwarded}" "${data}")
target_link_libraries(private-tests PRIVATE kata_framework)
kata_add_program(private-program kata_view kata_runner)
target_sources(private-program PRIVATE "${private}/tests.o")
target_link_libraries(private-program PRIVATE kata_framework)
set_target_properties(private-program PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${private}")

# This program scores my_test.cpp. own_score.cpp writes the part of that file which can be scored,
# and needs the linker to name lines. The sanitizers would take most of the time of forty short runs.
set_source_files_properties("${root}/scored/my_test.cpp" PROPERTIES GENERATED TRUE COMPILE_OPTIONS -g1)
add_executable(scored "${root}/scored/my_test.cpp" mistaken.cpp $<TARGET_OBJECTS:kata_runner>)
target_include_directories(scored PRIVATE "${kata_forwarded}" "${data}")
target_link_libraries(scored PRIVATE kata_support kata_framework -fno-sanitize=all)

# Each of the student's test files has two programs. The second is for `check --mine`, and needs no
# GameOfLife class, as in a folder from `start --tdd`.
foreach(file IN LISTS kata_test_files)
    kata_program_name("${file}" program)
    set(kata_tests_first FALSE)
    kata_add_tests(${program} "${file}")
    set(kata_tests_first TRUE)
    kata_add_tests(mine_${program} "${file}")
endforeach()
