# The tests of the suite, the tool and the packages. None of these grades a student.

find_package(GTest REQUIRED)
find_package(pugixml REQUIRED)
find_package(Catch2 3 QUIET)
include(GoogleTest)

# This program has the support library's main(), and brings jobs of its own.
add_executable(isolate_test isolate_test.cpp)
target_compile_options(isolate_test PRIVATE -O0)
target_include_directories(isolate_test PRIVATE "${kata_test_dir}")
target_link_libraries(isolate_test PRIVATE kata_support GTest::gtest)
gtest_discover_tests(isolate_test TEST_PREFIX self. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)

set(GAME_OF_LIFE_OLDEST_CMAKE "" CACHE FILEPATH "A cmake of the oldest version that the kata claims")
set(kata_library_file "${PROJECT_BINARY_DIR}/libkata_library.a")
configure_file(paths.h.in paths.h @ONLY ESCAPE_QUOTES)
add_executable(kata_self_test
    advice_test.cpp archive_test.cpp compiler_errors_test.cpp gallery_test.cpp going_back_test.cpp
    lines_test.cpp marks_test.cpp material_test.cpp own_tests_test.cpp plain_build_test.cpp
    portability_test.cpp reference_test.cpp review_test.cpp runner_test.cpp set_up_errors_test.cpp
    stages_test.cpp student_test.cpp submissions_test.cpp text_test.cpp trace_test.cpp
    track_test.cpp verdict_test.cpp)
set_target_properties(kata_self_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(kata_self_test PRIVATE -O0)
target_include_directories(kata_self_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(kata_self_test PRIVATE
    game_of_life::kata kata_review kata_tool GTest::gtest_main pugixml::pugixml)
add_dependencies(kata_self_test kata kata_mentor gallery gallery-stages)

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

# This takes minutes, and needs MinGW, Wine and Zig. So .ci/run starts it, and ctest does not.
add_executable(other_systems_test other_systems_test.cpp)
target_compile_options(other_systems_test PRIVATE -O0)
target_include_directories(other_systems_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(other_systems_test PRIVATE kata_tool GTest::gtest_main)

# Students read the stages' files, so the warnings and clang-tidy must see them.
file(GLOB stage_tests "${PROJECT_SOURCE_DIR}/.meta/stages/*/*_test.cpp")
add_library(stage_tests OBJECT ${stage_tests})
set_target_properties(stage_tests PROPERTIES UNITY_BUILD ON)
target_include_directories(stage_tests PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(stage_tests PRIVATE kata_framework)
file(GLOB stage_models "${PROJECT_SOURCE_DIR}/.meta/stages/*/game_of_life.cpp")
add_library(stage_models OBJECT ${stage_models})
foreach(target stage_tests stage_models)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

# These are compiled only when the tool or a test runs. Here the warnings and clang-tidy see them.
add_library(kata_loose_sources OBJECT ../kata/programs/timer.cpp
            ../kata/programs/mistaken.cpp ../kata/programs/one_game.cpp
            ../kata/programs/traced_game.cpp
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
