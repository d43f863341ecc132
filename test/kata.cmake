# The one recipe for a test program: a test file, the solution and the support library. ctest,
# Exercism's runner and the tools all build with it. The tools set these first:
#
#   kata_folder      where the solution is, if not beside CMakeLists.txt
#   kata_forwards    compile our test file without the solution's header, and so only once

set(kata_test_dir "${CMAKE_CURRENT_LIST_DIR}")
if(NOT kata_folder)
    set(kata_folder "${PROJECT_SOURCE_DIR}")
endif()

option(EXERCISM_RUN_ALL_TESTS "Accepted for Exercism's sake: all tests always run" ON)
option(GAME_OF_LIFE_WERROR "Treat warnings as errors" OFF)
option(GAME_OF_LIFE_IN_PROCESS "Start no other processes, as on Windows" OFF)
set(GAME_OF_LIFE_SANITIZE "" CACHE STRING "OFF, or sanitizers to use in place of the usual ones")

# The compiler

if(NOT CMAKE_CXX_STANDARD OR CMAKE_CXX_STANDARD MATCHES "^(98|11|14)$")
    set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT EXERCISM_TEST_SUITE
   AND NOT kata_forwards)
    set(CMAKE_BUILD_TYPE Debug CACHE STRING "The kind of build" FORCE)
endif()

# kata_sees_solution is for each file that does.
add_library(kata_sees_solution INTERFACE)
add_library(kata_prelude INTERFACE)
target_link_libraries(kata_sees_solution INTERFACE kata_prelude)
if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${GAME_OF_LIFE_WERROR}>:/WX>)
    target_compile_options(kata_prelude INTERFACE "/FI${kata_test_dir}/run/prelude.h")
    target_link_options(kata_prelude INTERFACE /STACK:268435456)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${GAME_OF_LIFE_WERROR}>:-Werror>)
    target_compile_options(kata_prelude INTERFACE "--include=${kata_test_dir}/run/prelude.h")
    target_link_options(kata_prelude INTERFACE
        $<$<BOOL:${UNIX}>:-pthread> $<$<BOOL:${MINGW}>:-Wl,--stack,268435456>)
    # A variable that is given no value then holds garbage every time, and cannot pass by luck.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
        set(kata_garbage -ftrivial-auto-var-init=pattern)
    endif()
    # Whatever the kind of build, so that the verdict is the same.
    target_compile_options(kata_sees_solution INTERFACE -O0 -UNDEBUG ${kata_garbage})
endif()

# These catch what gives a wrong board. The rest of "undefined" would double a std::map's time.
set(kata_sanitizers address,signed-integer-overflow,shift,integer-divide-by-zero,bounds,return,unreachable)
if(GAME_OF_LIFE_SANITIZE MATCHES "address|undefined|thread")
    set(kata_sanitizers ${GAME_OF_LIFE_SANITIZE})
endif()
set(kata_link_flags -fsanitize=${kata_sanitizers})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Older sanitizers fail where addresses are very random. gold links in a third of the time,
    # but warns of clang's sanitizers.
    find_program(KATA_GOLD ld.gold)
    list(APPEND kata_link_flags -no-pie)
    if(KATA_GOLD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        list(APPEND kata_link_flags -fuse-ld=gold)
    endif()
endif()
if(MSVC OR CMAKE_CROSSCOMPILING OR (NOT GAME_OF_LIFE_SANITIZE AND NOT GAME_OF_LIFE_SANITIZE STREQUAL ""))
    set(kata_is_sanitized FALSE)
else()
    include(CheckCXXSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS ${kata_link_flags})
    check_cxx_source_runs("extern \"C\" const char* __asan_default_options() {
        return \"detect_leaks=0\"; } int main() {}" kata_has_sanitizers)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
    set(kata_is_sanitized ${kata_has_sanitizers})
endif()
if(kata_is_sanitized)
    target_compile_options(kata_sees_solution INTERFACE
        -fsanitize=${kata_sanitizers} -fno-sanitize-recover=all $<$<NOT:$<CONFIG:Debug>>:-g1>)
    target_link_options(kata_prelude INTERFACE ${kata_link_flags})
endif()

# The support library, as one file because that compiles three times as fast

set(kata_sources boards/board boards/generators boards/rules explain/diagnosis explain/explanation
    explain/miscounts explain/observation explain/picture explain/text explain/trials
    explain/wording run/isolate run/judge run/last_words run/main run/record)
list(TRANSFORM kata_sources REPLACE ".+" "${kata_test_dir}/\\0.cpp")
add_library(kata_support STATIC EXCLUDE_FROM_ALL ${kata_sources})
set_target_properties(kata_support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(kata_support PUBLIC kata_prelude)
target_compile_options(kata_support PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g0 -O0>)
target_compile_definitions(kata_support PRIVATE $<$<BOOL:${UNIX}>:KATA_POSIX>
    $<$<BOOL:${GAME_OF_LIFE_IN_PROCESS}>:KATA_IN_PROCESS> $<$<BOOL:${kata_is_sanitized}>:KATA_SANITIZED>)
file(CONFIGURE OUTPUT CMakeFiles/kata/kata_folder.h CONTENT "#define KATA_FOLDER R\"kata(@kata_folder@)kata\"\n" @ONLY)
target_include_directories(kata_support PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/kata")

# The framework: Catch2 3 under Exercism's runner, if it is there, and else GoogleTest

add_library(kata_framework INTERFACE)
target_link_libraries(kata_framework INTERFACE kata_prelude)
if(EXERCISM_TEST_SUITE)
    find_package(Catch2 3 QUIET)
endif()
if(EXERCISM_TEST_SUITE AND Catch2_FOUND)
    set(kata_uses_catch2 TRUE)
    set(kata_forwards TRUE)  # The runner has no time to compile a file twice.
    add_library(kata_runner OBJECT EXCLUDE_FROM_ALL "${kata_test_dir}/run/catch2.cpp")
    target_link_libraries(kata_framework INTERFACE Catch2::Catch2)
    target_compile_definitions(kata_framework INTERFACE KATA_USE_CATCH2)
else()
    find_package(GTest QUIET)
    if(NOT TARGET GTest::gtest)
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
    include(GoogleTest)
    add_library(kata_runner OBJECT EXCLUDE_FROM_ALL "${kata_test_dir}/run/googletest.cpp")
    target_link_libraries(kata_framework INTERFACE $<TARGET_NAME_IF_EXISTS:GTest::gmock> GTest::gtest)
    target_compile_definitions(kata_framework INTERFACE KATA_TEST_FILE)
endif()
target_link_libraries(kata_runner PRIVATE kata_framework)
target_compile_options(kata_runner PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g0 -O0>)

# The solution

set(kata_forwarded "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/kata")
file(CONFIGURE OUTPUT "${kata_forwarded}/nothing.cpp" CONTENT "")
file(CONFIGURE OUTPUT "${kata_forwarded}/game_of_life.h" @ONLY CONTENT [[
#pragma once
#include "@kata_test_dir@/run/view.h"
namespace game_of_life { using GameOfLife = kata::Game; }
using game_of_life::GameOfLife;
static const bool kata_forwards = kata::use_solution();
]])

# kata_or_else(TARGET [ARGUMENT...]): if one of the target's files does not compile, the arguments
# take its place.
function(kata_or_else target)
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -P
        "${kata_test_dir}/run/or_else.cmake" -- ${ARGN} --instead ${CMAKE_CXX_COMPILER_LAUNCHER})
    target_include_directories(${target} PRIVATE "${kata_folder}")
endfunction()

# Patterns, so that adding or deleting a file is noticed. The folder's name is no pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" literal "${kata_folder}")
file(GLOB kata_files CONFIGURE_DEPENDS RELATIVE "${kata_folder}" "${literal}/*.cpp")
# What a file includes is not known while it does not compile, so then it depends on them all.
file(GLOB kata_headers CONFIGURE_DEPENDS "${literal}/*.h" "${literal}/*.hpp")
list(FILTER kata_headers EXCLUDE REGEX "/\\.[^/]*$")
list(FILTER kata_files EXCLUDE REGEX "^\\.")
set(kata_test_files ${kata_files})
list(FILTER kata_test_files INCLUDE REGEX "_test\\.cpp$")
list(FILTER kata_files EXCLUDE REGEX "_test\\.cpp$")

add_library(kata_source OBJECT EXCLUDE_FROM_ALL "${kata_forwarded}/nothing.cpp")
if(game_of_life.cpp IN_LIST kata_files)
    list(REMOVE_ITEM kata_files game_of_life.cpp)
    set_property(TARGET kata_source PROPERTY SOURCES "${kata_folder}/game_of_life.cpp")
endif()
kata_or_else(kata_source)
target_link_libraries(kata_source PRIVATE kata_sees_solution)

# Only a test file that forwards needs the view. See view.h for a class that cannot be copied.
add_library(kata_view OBJECT EXCLUDE_FROM_ALL "${kata_test_dir}/run/view.cpp")
add_library(kata_view_if_needed STATIC EXCLUDE_FROM_ALL $<TARGET_OBJECTS:kata_view>)
kata_or_else(kata_view -DKATA_WITHOUT_COPIES "${kata_test_dir}/run/view.cpp")
target_link_libraries(kata_view PRIVATE kata_sees_solution)

# From a library the linker takes the first file that has what it needs, so a spare copy, whose name
# is the longer, does no harm.
add_library(kata_extra INTERFACE)
if(kata_files)
    foreach(file IN LISTS kata_files)
        string(LENGTH "${file}" length)
        list(APPEND extra "${length} ${file}")
    endforeach()
    list(SORT extra COMPARE NATURAL)
    list(TRANSFORM extra REPLACE "^[0-9]+ (.*)$" "${kata_folder}/\\1" OUTPUT_VARIABLE kata_extra_files)
    set_source_files_properties(${kata_extra_files} PROPERTIES OBJECT_DEPENDS "${kata_headers}")
    add_library(kata_extra_sources STATIC EXCLUDE_FROM_ALL ${kata_extra_files})
    target_link_libraries(kata_extra_sources PRIVATE kata_sees_solution)
    kata_or_else(kata_extra_sources "${kata_forwarded}/nothing.cpp")
    target_link_libraries(kata_extra INTERFACE kata_extra_sources)
endif()

# kata_add_program(PROGRAM OBJECT_LIBRARY...). The solution's objects come first, so that its
# sanitized copy of each template is the one that the linker keeps.
function(kata_add_program program)
    if(NOT kata_view IN_LIST ARGN AND NOT kata_tests_first)
        set(view kata_view_if_needed)
    endif()
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    add_executable(${program} $<TARGET_OBJECTS:kata_source> ${ARGN})
    target_link_libraries(${program} PRIVATE ${view} kata_extra kata_support)
endfunction()

# The tests

add_custom_target(check)

# `exercism test` expects `make` to run the tests. The runner starts the Catch2 program itself.
if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR AND NOT kata_uses_catch2 AND NOT CMAKE_CROSSCOMPILING)
    add_custom_target(test_game-of-life ALL VERBATIM USES_TERMINAL
        COMMAND "${CMAKE_CTEST_COMMAND}" -C $<CONFIG> -L kata --progress --stop-on-failure
                --output-on-failure --no-label-summary)
endif()

# kata_add_tests(PROGRAM FILE) builds a GoogleTest file, and gives its tests to ctest. If the file
# clashes with the solution's header, a copy of it that lies beside the forwarding header is used.
function(kata_add_tests program name)
    get_filename_component(file "${name}" ABSOLUTE BASE_DIR "${kata_folder}")
    get_filename_component(name "${file}" NAME)
    set(copy "${kata_forwarded}/${name}")
    if(TARGET ${program})
        return()
    elseif(kata_forwards AND program STREQUAL game-of-life)
        configure_file("${file}" "${copy}" COPYONLY)
        add_library(${program}-tests OBJECT "${copy}")
        target_include_directories(${program}-tests PRIVATE "${kata_test_dir}/..")
        kata_add_program(${program} kata_view ${program}-tests kata_runner)
    else()
        if(kata_tests_first)
            set(copy "")
        else()
            add_custom_command(OUTPUT "${copy}" DEPENDS "${file}" COMMENT "" VERBATIM
                               COMMAND "${CMAKE_COMMAND}" -E copy "${file}" "${copy}")
        endif()
        set_property(SOURCE "${file}" APPEND PROPERTY OBJECT_DEPENDS ${copy} ${kata_headers})
        add_library(${program}-tests OBJECT "${file}")
        kata_or_else(${program}-tests ${copy})
        target_link_libraries(${program}-tests PRIVATE kata_sees_solution)
        target_include_directories(${program}-tests PRIVATE "${kata_test_dir}/..")
        kata_add_program(${program} ${program}-tests kata_runner)
    endif()
    target_link_libraries(${program}-tests PRIVATE kata_framework)
    target_link_libraries(${program} PRIVATE kata_framework)

    if(kata_uses_catch2)
        # The runner can show a failure before main() only as one of the build.
        add_custom_command(TARGET ${program} POST_BUILD COMMAND ${program} --list-tags)
        add_test(NAME ${program} COMMAND ${program})
        return()
    endif()
    # An isolated test is stopped by processor time, which the clock must not cut short.
    set(timeout 600)
    if(GAME_OF_LIFE_IN_PROCESS OR NOT UNIX)
        set(timeout 60)
    endif()
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         EXTRA_ARGS --gtest_brief=1 PROPERTIES LABELS kata TIMEOUT ${timeout})
    add_custom_command(TARGET check POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E echo "" COMMAND "${CMAKE_COMMAND}" -E echo "${name}:"
        COMMAND ${program} --verdict)
    add_dependencies(check ${program})
    if(TARGET test_game-of-life)
        add_dependencies(test_game-of-life ${program})
    endif()
endfunction()

# Each is named after its file, but for the one that Exercism's runner looks for.
if(game_of_life_test.cpp IN_LIST kata_test_files)
    list(REMOVE_ITEM kata_test_files game_of_life_test.cpp)
    kata_add_tests(game-of-life game_of_life_test.cpp)
else()
    # The student's tests come before the class is whole, so they do without the view of it.
    set(kata_tests_first TRUE)
endif()
if(NOT kata_uses_catch2)
    foreach(file IN LISTS kata_test_files)
        string(REGEX REPLACE "\\.cpp$" "" program "${file}")
        string(REGEX REPLACE "[^A-Za-z0-9]" "-" program "${program}")
        kata_add_tests(${program} "${file}")
    endforeach()
endif()
