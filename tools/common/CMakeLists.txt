# The code that both the kata's tool and the lab use. The matrix reader is a target of its own, so
# that it compiles beside the rest while a student waits for a first verdict.

find_package(Threads REQUIRED)

add_library(game_of_life_common STATIC files.cpp process.cpp text.cpp ../../test/explain/text.cpp)
target_compile_features(game_of_life_common PUBLIC cxx_std_17)
target_include_directories(game_of_life_common PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/tools>")
target_link_libraries(game_of_life_common PUBLIC Threads::Threads $<$<PLATFORM_ID:Darwin>:iconv>)

add_library(game_of_life_matrix STATIC matrix.cpp pattern_kind.cpp)
target_link_libraries(game_of_life_matrix PUBLIC game_of_life_common)

set_target_properties(game_of_life_common game_of_life_matrix
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(GAME_OF_LIFE_SELF_TESTS)
    find_package(GTest REQUIRED)
    include(GoogleTest)
    add_executable(common_test common_test.cpp)
    target_compile_options(common_test PRIVATE -O0)
    target_link_libraries(common_test PRIVATE game_of_life_common GTest::gtest_main)
    gtest_discover_tests(common_test TEST_PREFIX common. DISCOVERY_MODE PRE_TEST
                         PROPERTIES TIMEOUT 120)
endif()
