# The tests of the suite, the tool and the packages. None of these grades a student.

find_package(GTest REQUIRED)
find_package(pugixml REQUIRED)
find_package(Catch2 3 QUIET)
include(GoogleTest)

# The parts of the support library that the tools lack, without its main().
kata_add_objects(kata_isolation ../../test/boards/generators.cpp ../../test/explain/wording.cpp
                 ../../test/run/isolate.cpp ../../test/run/last_words.cpp)
target_compile_definitions(kata_isolation PRIVATE KATA_POSIX)
target_include_directories(kata_isolation PRIVATE "${kata_forwarded}")

set(GAME_OF_LIFE_OLDEST_CMAKE "" CACHE FILEPATH "A cmake of the oldest version that the kata claims")
configure_file(paths.h.in paths.h @ONLY ESCAPE_QUOTES)
add_executable(kata_self_test
    advice_test.cpp archive_test.cpp compiler_errors_test.cpp gallery_test.cpp going_back_test.cpp
    isolate_test.cpp lines_test.cpp marks_test.cpp material_test.cpp own_tests_test.cpp
    plain_build_test.cpp portability_test.cpp
    reference_test.cpp review_test.cpp runner_test.cpp stages_test.cpp
    student_test.cpp submissions_test.cpp
    track_test.cpp
    text_test.cpp trouble_test.cpp verdict_test.cpp)
set_target_properties(kata_self_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(kata_self_test PRIVATE -O0)
target_include_directories(kata_self_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(kata_self_test PRIVATE
    game_of_life::kata kata_isolation kata_review kata_tool GTest::gtest_main pugixml::pugixml)
add_dependencies(kata_self_test kata kata_mentor gallery)

if(GAME_OF_LIFE_LAB)
    target_sources(kata_self_test PRIVATE matrix_test.cpp stage_boards_test.cpp)
    add_dependencies(kata_self_test life)
endif()
# A sanitized library cannot be linked by a plain consumer.
if(GAME_OF_LIFE_LAB AND NOT GAME_OF_LIFE_SANITIZE)
    target_sources(kata_self_test PRIVATE manual_test.cpp package_test.cpp)
endif()
gtest_discover_tests(kata_self_test TEST_PREFIX self. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                     PROPERTIES TIMEOUT 600)

add_custom_target(kata_marks USES_TERMINAL VERBATIM
    COMMAND kata_self_test --gtest_also_run_disabled_tests --gtest_filter=Marks.DISABLED_*)

# These are compiled only when the tool or a test runs. Here the warnings and clang-tidy see them.
add_library(kata_loose_sources OBJECT ../kata/programs/timer.cpp
            ../kata/programs/mistaken.cpp ../kata/programs/one_game.cpp
            "${PROJECT_SOURCE_DIR}/.meta/tdd/my_test.cpp" "${PROJECT_SOURCE_DIR}/.meta/starter/my_test.cpp"
            "${PROJECT_SOURCE_DIR}/.meta/starter/game_of_life.cpp")
target_link_libraries(kata_loose_sources PRIVATE game_of_life::kata GTest::gtest)
target_include_directories(kata_loose_sources PRIVATE ../../test)
target_compile_options(kata_loose_sources PRIVATE -O0)
if(Catch2_FOUND)
    target_sources(kata_loose_sources PRIVATE ../../test/run/catch2.cpp)
    target_link_libraries(kata_loose_sources PRIVATE Catch2::Catch2)
endif()
if(GAME_OF_LIFE_LAB)
    target_sources(kata_loose_sources PRIVATE consumer/main.cpp)
    target_link_libraries(kata_loose_sources PRIVATE game_of_life::lab)
endif()
