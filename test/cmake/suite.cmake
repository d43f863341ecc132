# Builds the suite, as the program game-of-life, and the solution, as the program solution-probe.

get_filename_component(kata_test_dir "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

option(EXERCISM_RUN_ALL_TESTS "Accepted for Exercism's sake: all tests always run" ON)
if(UNIX)
    option(GAME_OF_LIFE_IN_PROCESS "Link the solution into the test program, for a debugger" OFF)
else()
    set(GAME_OF_LIFE_IN_PROCESS ON)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")

# The machinery, compiled as one file because that is three times as quick.
set(machinery board boards checks diagnosis explanation failure fault game miscounts mistakes picture
    rules solution text)
if(GAME_OF_LIFE_IN_PROCESS)
    list(APPEND machinery channel_in_process)
else()
    list(APPEND machinery channel_posix)
endif()
list(TRANSFORM machinery REPLACE ".+" "${kata_test_dir}/suite/\\0.cpp")
add_library(kata_machinery OBJECT ${machinery})
set_target_properties(kata_machinery PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

include("${CMAKE_CURRENT_LIST_DIR}/framework.cmake")
add_library(kata_tests OBJECT "${PROJECT_SOURCE_DIR}/game_of_life_test.cpp")
target_link_libraries(kata_tests PUBLIC kata_framework)
target_compile_options(kata_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)  # Nothing in it is hot.

# Exercism's runner looks for a program named after the exercise.
add_executable(game-of-life)
target_link_libraries(game-of-life PRIVATE kata_tests kata_machinery)
if(GAME_OF_LIFE_IN_PROCESS)
    kata_link_solution(game-of-life "${PROJECT_SOURCE_DIR}")
else()
    kata_add_probe(solution-probe "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(kata_machinery PRIVATE
        "KATA_PROBE_PATH=\"$<TARGET_FILE:solution-probe>\"")
    # So that a solution that does not compile leaves no test program behind.
    add_dependencies(game-of-life solution-probe)
endif()

# One ctest entry for each test. The names are read from the source, which works for both
# frameworks and when cross-compiling.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS game_of_life_test.cpp)
file(STRINGS "${PROJECT_SOURCE_DIR}/game_of_life_test.cpp" test_lines REGEX "^ *TEST *\\(")
string(REGEX MATCHALL "TEST *\\( *[A-Za-z0-9_]+ *, *[A-Za-z0-9_]+" test_heads "${test_lines}")
foreach(head IN LISTS test_heads)
    string(REGEX MATCH "\\( *([A-Za-z0-9_]+) *, *([A-Za-z0-9_]+)" unused "${head}")
    set(test "${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
    if(kata_uses_catch2)
        add_test(NAME ${test} COMMAND game-of-life ${CMAKE_MATCH_2})
    else()
        add_test(NAME ${test} COMMAND game-of-life --gtest_filter=${test} --gtest_brief=1)
        # An exit status of 0 alone could also come from a stale program that lacks the test.
        set_tests_properties(${test} PROPERTIES
            PASS_REGULAR_EXPRESSION "\\[  PASSED  \\] 1 test\\.")
    endif()
    set_tests_properties(${test} PROPERTIES TIMEOUT 60 LABELS kata)
endforeach()

# `exercism test` expects `make` to run the tests. The runner starts the Catch2 program itself.
if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR AND NOT kata_uses_catch2
   AND NOT CMAKE_CROSSCOMPILING)
    add_custom_target(test_game-of-life ALL COMMAND game-of-life --gtest_brief=1 VERBATIM)
endif()
