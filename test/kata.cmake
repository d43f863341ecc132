# The one recipe for a test program: a test file, the solution and the support library. ctest,
# Exercism's runner and the tools all build with it. The tools set these variables first:
#
#   kata_folder      where the solution is, if not beside CMakeLists.txt
#   kata_for_tools   add no test programs, since the tools add their own

set(kata_test_dir "${CMAKE_CURRENT_LIST_DIR}")
set(kata_generated "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/kata")
if(NOT kata_folder)
    set(kata_folder "${PROJECT_SOURCE_DIR}")
endif()

option(EXERCISM_RUN_ALL_TESTS "Accepted for Exercism's sake: all tests always run" ON)
option(GAME_OF_LIFE_WERROR "Treat warnings as errors" OFF)
option(GAME_OF_LIFE_IN_PROCESS "Run the tests in one process, as for a profiler" OFF)
set(GAME_OF_LIFE_SANITIZE "" CACHE STRING "OFF, or sanitizers to use in place of the usual ones")

# The compiler

if(NOT CMAKE_CXX_STANDARD OR CMAKE_CXX_STANDARD MATCHES "^(98|11|14)$")
    set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT EXERCISM_TEST_SUITE
   AND NOT kata_for_tools)
    set(CMAKE_BUILD_TYPE Debug CACHE STRING "The kind of build" FORCE)
endif()

# kata_sees_solution has the options for every file that includes the student's header, and
# kata_prelude has those for every file of a test program.
add_library(kata_sees_solution INTERFACE)
add_library(kata_prelude INTERFACE)
target_link_libraries(kata_sees_solution INTERFACE kata_prelude)
if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${GAME_OF_LIFE_WERROR}>:/WX>)
    target_compile_options(kata_prelude INTERFACE "/FI${kata_test_dir}/run/prelude.h")
    target_link_options(kata_prelude INTERFACE /STACK:268435456)
    target_compile_definitions(kata_prelude INTERFACE _CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${GAME_OF_LIFE_WERROR}>:-Werror>)
    target_compile_options(kata_prelude INTERFACE "--include=${kata_test_dir}/run/prelude.h")
    if(WIN32)
        # A static program needs no DLL of the compiler's to be found.
        target_link_options(kata_prelude INTERFACE -static -Wl,--stack,268435456)
    else()
        target_link_libraries(kata_prelude INTERFACE -pthread ${CMAKE_DL_LIBS})
    endif()
    # A variable that is given no value then holds garbage every time, and cannot pass by luck.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
        set(kata_garbage -ftrivial-auto-var-init=pattern)
    endif()
    # These hold for every kind of build, so that the verdict is always the same.
    target_compile_options(kata_sees_solution INTERFACE -O0 -UNDEBUG ${kata_garbage})
    # Otherwise a global variable named `read` would replace that function in every library.
    target_compile_options(kata_sees_solution INTERFACE $<$<PLATFORM_ID:Linux>:-fvisibility=hidden>)
endif()

# These sanitizers catch what gives a wrong board. The rest of "undefined" would double a std::map's time.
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

# Some systems can link the sanitizers but not start them, and on some the start never ends.
function(kata_try_sanitizers)
    set(probe "${kata_generated}/sanitizer_probe")
    file(WRITE "${probe}.cpp" "extern \"C\" const char* __asan_default_options() {
        return \"detect_leaks=0\"; } int main() {}")
    try_compile(kata_links_sanitizers "${kata_generated}" SOURCES "${probe}.cpp"
                LINK_OPTIONS ${kata_link_flags} COPY_FILE "${probe}")
    set(result "they cannot be linked")
    if(kata_links_sanitizers)
        execute_process(COMMAND "${probe}" TIMEOUT 15 RESULT_VARIABLE result OUTPUT_QUIET ERROR_QUIET)
    endif()
    string(COMPARE EQUAL "${result}" 0 works)
    set(kata_has_sanitizers ${works} CACHE INTERNAL "")
    if(NOT works)
        message(STATUS "The sanitizers do not work here, so the tests are built without them")
    endif()
endfunction()

if(WIN32 OR CMAKE_CROSSCOMPILING OR (NOT GAME_OF_LIFE_SANITIZE AND NOT GAME_OF_LIFE_SANITIZE STREQUAL ""))
    set(kata_is_sanitized FALSE)
else()
    if(NOT DEFINED kata_has_sanitizers)
        kata_try_sanitizers()
    endif()
    set(kata_is_sanitized ${kata_has_sanitizers})
endif()
if(kata_is_sanitized)
    target_compile_options(kata_sees_solution INTERFACE
        -fsanitize=${kata_sanitizers} -fno-sanitize-recover=all $<$<NOT:$<CONFIG:Debug>>:-g1>)
    target_link_options(kata_prelude INTERFACE ${kata_link_flags})
endif()

# The support library. It is compiled as one file, because that is three times as fast. Nothing in
# it depends on the folder, so the project's own tests build it once and name it in KATA_PREBUILT.

if(KATA_PREBUILT)
    add_library(kata_library STATIC IMPORTED)
    set_property(TARGET kata_library PROPERTY IMPORTED_LOCATION "${KATA_PREBUILT}")
else()
    set(kata_sources boards/board boards/generators boards/rules
        explain/counting explain/diagnosis explain/experiments explain/explanation
        explain/fault_wording explain/miscounts explain/mistakes explain/observation explain/picture
        explain/stack explain/text explain/trials explain/verdict explain/wording
        run/checks run/encoding run/faults run/game run/isolate run/jobs run/judge run/main run/record
        run/time_limit)
    list(TRANSFORM kata_sources REPLACE ".+" "${kata_test_dir}/\\0.cpp")
    if(WIN32)
        # <windows.h> defines macros with everyday names, so this file is compiled by itself.
        list(APPEND kata_sources "${kata_test_dir}/run/process_windows.cpp")
        set_property(SOURCE "${kata_test_dir}/run/process_windows.cpp" PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(APPEND kata_sources "${kata_test_dir}/run/process_posix.cpp")
    endif()
    add_library(kata_library STATIC EXCLUDE_FROM_ALL ${kata_sources})
    set_target_properties(kata_library PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_link_libraries(kata_library PRIVATE kata_prelude)
    target_compile_options(kata_library PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g0 -O0>)
    target_compile_definitions(kata_library PRIVATE
        $<$<BOOL:${GAME_OF_LIFE_IN_PROCESS}>:KATA_IN_PROCESS> $<$<BOOL:${kata_is_sanitized}>:KATA_SANITIZED>)
endif()
configure_file("${kata_test_dir}/run/startup.cpp.in" "${kata_generated}/startup.cpp" @ONLY)
add_library(kata_startup OBJECT EXCLUDE_FROM_ALL "${kata_generated}/startup.cpp")
add_library(kata_support INTERFACE)
target_sources(kata_support INTERFACE $<TARGET_OBJECTS:kata_startup>)
target_link_libraries(kata_support INTERFACE kata_library kata_prelude)

# The framework: Catch2 3 under Exercism's runner, if it is there, and else GoogleTest

add_library(kata_framework INTERFACE)
target_link_libraries(kata_framework INTERFACE kata_prelude)
if(EXERCISM_TEST_SUITE)
    find_package(Catch2 3 QUIET)
endif()
if(EXERCISM_TEST_SUITE AND Catch2_FOUND)
    set(kata_uses_catch2 TRUE)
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

# A test file "forwards" if it is compiled beside the header below and not the student's. Its
# GameOfLife then passes each call on to the view. Our test file does that where it would otherwise
# have to be compiled twice if the student's header clashed with it. The tools and Exercism's runner
# have no time for that, and Visual Studio and Xcode ignore the compiler launcher that does it.
if(kata_for_tools OR kata_uses_catch2 OR CMAKE_GENERATOR MATCHES "Visual Studio|Xcode")
    set(kata_forwards TRUE)
endif()
set(kata_forwarded "${kata_generated}")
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

# The files are found by a pattern, so that adding or deleting one is noticed. Special characters
# in the folder's name are escaped first.
string(REGEX REPLACE "([][*?])" "[\\1]" literal "${kata_folder}")
file(GLOB found CONFIGURE_DEPENDS RELATIVE "${kata_folder}" "${literal}/*.cpp")
list(FILTER found EXCLUDE REGEX "^\\.")
set(kata_files "")
set(kata_test_files "")
foreach(file IN LISTS found)
    # A file holds tests if its name says so, or if it has one. tools/kata/workspace/
    # test_files.cpp has the same rule.
    set(tests "")
    if(NOT file MATCHES "^game_of_life\\.cpp$|_test\\.cpp$")
        file(STRINGS "${kata_folder}/${file}" tests REGEX "^[ \t]*(TYPED_)?TEST(_F|_P)? *\\(")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${kata_folder}/${file}")
    endif()
    if(tests OR file MATCHES "_test\\.cpp$")
        list(APPEND kata_test_files "${file}")
    else()
        list(APPEND kata_files "${file}")
    endif()
endforeach()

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

# The other .cpp files go into a library, from which the linker takes only those that it needs. It
# takes the first that will do. So the longer names go last, where a spare copy of a whole solution
# cannot push aside the one file that was missing.
add_library(kata_extra INTERFACE)
if(kata_files)
    foreach(file IN LISTS kata_files)
        string(LENGTH "${file}" length)
        list(APPEND extra "${length} ${file}")
    endforeach()
    list(SORT extra COMPARE NATURAL)
    list(TRANSFORM extra REPLACE "^[0-9]+ (.*)$" "${kata_folder}/\\1" OUTPUT_VARIABLE kata_extra_files)
    add_library(kata_extra_sources STATIC EXCLUDE_FROM_ALL ${kata_extra_files})
    target_link_libraries(kata_extra_sources PRIVATE kata_sees_solution)
    kata_or_else(kata_extra_sources "${kata_forwarded}/nothing.cpp")
    target_link_libraries(kata_extra INTERFACE kata_extra_sources)
endif()

# kata_add_program(PROGRAM OBJECT_LIBRARY...) links a program around the solution. The solution's
# objects come before the others, so that the linker keeps its sanitized copy of each template.
function(kata_add_program program)
    if(NOT kata_view IN_LIST ARGN AND NOT kata_tests_first)
        set(view kata_view_if_needed)
    endif()
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    add_executable(${program} $<TARGET_OBJECTS:kata_startup> $<TARGET_OBJECTS:kata_source> ${ARGN})
    set_property(TARGET ${program} PROPERTY LINKER_LANGUAGE CXX)
    target_link_libraries(${program} PRIVATE ${view} kata_extra kata_support)
    list(LENGTH kata_extra_files count)
    if(count GREATER 1 AND CMAKE_NM AND NOT MSVC)
        add_custom_command(TARGET ${program} PRE_LINK VERBATIM
            COMMAND "${CMAKE_COMMAND}" "-Dnm=${CMAKE_NM}" "-Dfiles=${kata_extra_files}"
                    "-Dobjects=$<TARGET_OBJECTS:kata_extra_sources>"
                    "-Dlinked=$<TARGET_OBJECTS:kata_source>;${ARGN}"
                    -P "${kata_test_dir}/run/refuse_rivals.cmake")
    endif()
endfunction()

# The tests

add_custom_target(check VERBATIM USES_TERMINAL
    COMMAND "${CMAKE_COMMAND}" "-Demulator=${CMAKE_CROSSCOMPILING_EMULATOR}"
            "-Dfiles=$<TARGET_PROPERTY:check,KATA_FILES>"
            "-Dprograms=$<GENEX_EVAL:$<TARGET_PROPERTY:check,KATA_PROGRAMS>>"
            "-Dscratch=${kata_generated}" -P "${kata_test_dir}/run/check.cmake")

# `exercism test` expects `make` to run the tests. The runner starts the Catch2 program itself.
if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR AND NOT kata_uses_catch2 AND NOT CMAKE_CROSSCOMPILING)
    add_custom_target(test_game-of-life ALL VERBATIM USES_TERMINAL
        COMMAND "${CMAKE_CTEST_COMMAND}" -C $<CONFIG> -L kata --progress --stop-on-failure
                --output-on-failure --no-label-summary)
endif()

# kata_add_tests(PROGRAM FILE) builds a GoogleTest file, and gives its tests to ctest. If the file
# clashes with the solution's header, a copy of it forwards.
function(kata_add_tests program name)
    get_filename_component(file "${name}" ABSOLUTE BASE_DIR "${kata_folder}")
    get_filename_component(name "${file}" NAME)
    set(copy "${kata_forwarded}/${name}")
    if(TARGET ${program})
        return()
    elseif(kata_forwards AND program STREQUAL game-of-life)
        set(copy "${kata_forwarded}/the_kata.cpp")
        file(READ "${file}" text)
        file(CONFIGURE OUTPUT "${copy}" CONTENT "#line 1 \"@file@\"\n@text@" @ONLY)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        add_library(${program}-tests OBJECT "${copy}")
        kata_add_program(${program} kata_view ${program}-tests kata_runner)
    else()
        if(kata_tests_first)
            set(copy "")
        else()
            add_custom_command(OUTPUT "${copy}" DEPENDS "${file}" COMMENT "" VERBATIM
                               COMMAND "${CMAKE_COMMAND}" -E copy "${file}" "${copy}")
            set_property(SOURCE "${file}" APPEND PROPERTY OBJECT_DEPENDS ${copy})
        endif()
        add_library(${program}-tests OBJECT "${file}")
        kata_or_else(${program}-tests ${copy})
        target_link_libraries(${program}-tests PRIVATE kata_sees_solution)
        kata_add_program(${program} ${program}-tests kata_runner)
    endif()
    target_include_directories(${program}-tests PRIVATE "${kata_test_dir}/..")
    target_link_libraries(${program}-tests PRIVATE kata_framework)
    target_link_libraries(${program} PRIVATE kata_framework)

    if(kata_uses_catch2)
        # The runner can show a failure before main() only as one of the build.
        add_custom_command(TARGET ${program} POST_BUILD COMMAND ${program} --list-tags -o "${kata_generated}/tags")
        add_test(NAME ${program} COMMAND ${program})
        return()
    endif()
    # The program stops a test itself, by processor time. This limit by the clock is for when it
    # cannot, since it keeps to one process.
    set(timeout 600)
    if(GAME_OF_LIFE_IN_PROCESS)
        set(timeout 60)
    endif()
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         EXTRA_ARGS --gtest_brief=1 PROPERTIES LABELS kata TIMEOUT ${timeout})
    set_property(TARGET check APPEND PROPERTY KATA_FILES "${name}")
    set_property(TARGET check APPEND PROPERTY KATA_PROGRAMS "$<TARGET_FILE:${program}>")
    add_dependencies(check ${program})
    if(TARGET test_game-of-life)
        add_dependencies(test_game-of-life ${program})
    endif()
endfunction()

# kata_program_name(FILE VARIABLE) names the program of a test file: my_test.cpp gives my-test. The
# name always ends in -test, so that it cannot be one of CMake's own targets.
function(kata_program_name file variable)
    string(REGEX REPLACE "(_test)?\\.cpp$" "" name "${file}")
    string(REGEX REPLACE "[^A-Za-z0-9]" "-" name "${name}")
    set(${variable} ${name}-test PARENT_SCOPE)
endfunction()

if(kata_for_tools)
    return()
elseif(game_of_life_test.cpp IN_LIST kata_test_files)
    # Exercism's runner looks for a program of this name.
    list(REMOVE_ITEM kata_test_files game_of_life_test.cpp)
    kata_add_tests(game-of-life game_of_life_test.cpp)
else()
    # The student's tests come before the class is whole, so they do without the view of it.
    set(kata_tests_first TRUE)
endif()

# The stages go in their order, and before the student's own tests.
foreach(file wrap_test.cpp rules_test.cpp endless_test.cpp ${kata_test_files})
    if(file IN_LIST kata_test_files AND NOT kata_uses_catch2)
        kata_program_name("${file}" program)
        kata_add_tests(${program} "${file}")
    endif()
endforeach()
