# Defines kata_add_tests(PROGRAM FILE), which builds a GoogleTest file and gives its tests to ctest.

# Sets `way` to the definitions with which the file compiles against the real class, or to
# STAND_IN. That serves a header whose macros or global names clash with the tests.
function(kata_find_way file)
    set(way "${kata_definitions}")
    set(fits TRUE)
    # An ordinary class needs no trial for each further file.
    if(kata_header_compiles AND NOT kata_class_is_ordinary)
        kata_try(fits "${here}/${file}" ${way})
        set(kata_class_is_ordinary ${fits} PARENT_SCOPE)
    endif()
    if(NOT fits)
        kata_configure_again_after_editing("${file}")
        kata_try(fits "${here}/${file}" ${way} KATA_PASS_RVALUES)
        if(fits)
            list(APPEND way KATA_PASS_RVALUES)
        else()
            kata_copy_beside_stand_in("${file}")
            kata_try(fits "${copy}")
            # If no way works the fault is in the test, and the real class gives the truer error.
            if(fits)
                set(way STAND_IN)
            endif()
        endif()
    endif()
    set(way "${way}" PARENT_SCOPE)
endfunction()

# #include "game_of_life.h" looks beside the file first. Sets `copy`.
function(kata_copy_beside_stand_in file)
    set(folder "${PROJECT_BINARY_DIR}/CMakeFiles/stand_in")
    file(CONFIGURE OUTPUT "${folder}/game_of_life.h"
         CONTENT "#include \"${kata_test_dir}/stand_in/game_of_life.h\"\n" @ONLY)
    configure_file("${here}/${file}" "${folder}/${file}" COPYONLY)
    set(copy "${folder}/${file}" PARENT_SCOPE)
endfunction()

# Without a probe, the adapter is a second file that includes the header. Not every header can be.
function(kata_header_links_twice result)
    foreach(number 1 2)
        set(twin_${number} "${PROJECT_BINARY_DIR}/CMakeFiles/twin_${number}.cpp")
        file(WRITE "${twin_${number}}" "#include \"${kata_test_dir}/probe/${kata_prelude}\"\n"
                                       "#include \"${here}/game_of_life.h\"\n#undef main\n")
    endforeach()
    file(APPEND "${twin_1}" "int main() {}\n")
    try_compile(kata_trial "${PROJECT_BINARY_DIR}" SOURCES "${twin_1}" "${twin_2}")
    set(${result} ${kata_trial} PARENT_SCOPE)
endfunction()

function(kata_add_tests program file)
    set(direct TRUE)
    if(kata_uses_catch2)
        set(direct FALSE)  # Exercism's runner has one process for all tests, which must not crash.
    elseif(GAME_OF_LIFE_IN_PROCESS)
        kata_header_links_twice(direct)
    endif()
    set(way STAND_IN)
    if(direct)
        kata_find_way("${file}")
        set(kata_class_is_ordinary ${kata_class_is_ordinary} PARENT_SCOPE)
    endif()

    add_executable(${program})
    kata_sees_solution(${program} "${here}")
    if(way STREQUAL STAND_IN)
        if(NOT kata_uses_catch2)
            message(STATUS "${file} clashes with game_of_life.h, so it calls the class through "
                           "test/stand_in")
        endif()
        kata_copy_beside_stand_in("${file}")
        target_sources(${program} PRIVATE "${copy}")
    else()
        target_sources(${program} PRIVATE "${file}")
        target_compile_definitions(${program} PRIVATE ${way})
    endif()
    if(GAME_OF_LIFE_IN_PROCESS)
        target_link_libraries(${program} PRIVATE kata_adapter kata_interpreter kata_solution)
    else()
        target_link_libraries(${program} PRIVATE $<$<NOT:$<STREQUAL:${way},STAND_IN>>:kata_solution>)
        # So that a solution that does not compile leaves no test program behind.
        add_dependencies(${program} solution-probe)
    endif()
    target_link_libraries(${program} PRIVATE kata_framework kata_machinery)

    if(kata_uses_catch2)
        add_test(NAME ${program} COMMAND ${program})
        return()
    endif()
    kata_read_first(${program} "${kata_test_dir}/matrix_printer.h")

    # The program itself lists its tests, once it is built.
    set(list "${PROJECT_BINARY_DIR}/CMakeFiles/${program}-tests.cmake")
    if(NOT EXISTS "${list}")
        file(WRITE "${list}" "add_test(${program}_NOT_BUILT ${program}_NOT_BUILT)\n")
    endif()
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${list}")
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DLIST=${list}"
                "-DGUARD=$<$<TARGET_EXISTS:test-guard>:$<TARGET_FILE:test-guard>>"
                "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DCROSS=${CMAKE_CROSSCOMPILING}"
                -P "${kata_test_dir}/cmake/list_tests.cmake")
    if(TARGET test-guard)
        add_dependencies(${program} test-guard)
    endif()
    if(TARGET test_game-of-life)
        add_dependencies(test_game-of-life ${program})
    endif()
endfunction()

if(NOT kata_uses_catch2 AND NOT GAME_OF_LIFE_IN_PROCESS)
    add_executable(test-guard "${kata_test_dir}/guard/main.cpp")
    target_link_libraries(test-guard PRIVATE kata_machinery)
endif()

# `exercism test` expects `make` to run the tests. The runner starts the Catch2 program itself.
if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR AND NOT kata_uses_catch2
   AND NOT CMAKE_CROSSCOMPILING)
    add_custom_target(test_game-of-life ALL VERBATIM USES_TERMINAL
        COMMAND "${CMAKE_CTEST_COMMAND}" -C $<CONFIG> -L kata --progress --stop-on-failure
                --output-on-failure --no-label-summary)
endif()
