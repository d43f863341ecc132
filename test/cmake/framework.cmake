# Defines kata_framework: Catch2 3 under Exercism's runner, if it is there, and else GoogleTest.

add_library(kata_framework INTERFACE)

if(EXERCISM_TEST_SUITE)
    find_package(Catch2 3 QUIET)
endif()
if(EXERCISM_TEST_SUITE AND Catch2_FOUND)
    set(kata_uses_catch2 TRUE)
    target_link_libraries(kata_framework INTERFACE Catch2::Catch2WithMain)
    target_compile_definitions(kata_framework INTERFACE KATA_USE_CATCH2)
    return()
endif()

find_package(GTest QUIET)
if(NOT TARGET GTest::gtest_main)
    message(STATUS "GoogleTest is not installed (on Debian: libgtest-dev), so it is downloaded")
    include(FetchContent)
    FetchContent_Declare(googletest
        URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
        URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
    set(BUILD_GMOCK OFF CACHE BOOL "")
    set(INSTALL_GTEST OFF CACHE BOOL "")
    set(gtest_force_shared_crt ON CACHE BOOL "")
    FetchContent_MakeAvailable(googletest)
endif()
get_target_property(kata_framework_includes GTest::gtest INTERFACE_INCLUDE_DIRECTORIES)
list(TRANSFORM kata_framework_includes REPLACE "^\\$<BUILD_INTERFACE:|>$" "")
list(FILTER kata_framework_includes EXCLUDE REGEX "^\\$<|NOTFOUND$")

add_library(kata_gtest_main STATIC "${kata_test_dir}/gtest_main.cpp")
target_link_libraries(kata_gtest_main PUBLIC GTest::gtest kata_machinery)
if(GAME_OF_LIFE_IN_PROCESS)
    target_compile_definitions(kata_gtest_main PRIVATE KATA_IN_PROCESS)
else()
    target_sources(kata_gtest_main PRIVATE "${kata_test_dir}/probe/last_words.cpp")
endif()
target_link_libraries(kata_framework INTERFACE kata_gtest_main $<TARGET_NAME_IF_EXISTS:GTest::gmock>)
