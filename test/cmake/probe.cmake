# How a solution is built: behind an adapter, with the standard library's checks switched on.

# The checked modes of libstdc++ and of libc++, new and old.
set(kata_checked_mode _GLIBCXX_ASSERTIONS)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "AppleClang")
        set(hardening_since 16)
        set(assertions_since 14.0.3)
    else()
        set(hardening_since 18)
        set(assertions_since 15)
    endif()
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL hardening_since)
        list(APPEND kata_checked_mode _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE)
    elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL assertions_since)
        list(APPEND kata_checked_mode _LIBCPP_ENABLE_ASSERTIONS=1)
    elseif(NOT APPLE)
        list(APPEND kata_checked_mode _LIBCPP_DEBUG=0)
    endif()
endif()

# A variable that is given no value then holds rubbish every time, and cannot pass by luck.
set(kata_rubbish "")
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
   OR (CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 11
       AND NOT MSVC))
    set(kata_rubbish -ftrivial-auto-var-init=pattern)
endif()

add_library(kata_interpreter OBJECT "${kata_test_dir}/probe/interpreter.cpp")
target_compile_definitions(kata_interpreter PUBLIC ${kata_checked_mode})
target_link_options(kata_interpreter INTERFACE $<$<BOOL:${UNIX}>:-pthread>)

if(NOT GAME_OF_LIFE_IN_PROCESS)
    add_library(kata_probe_main OBJECT "${kata_test_dir}/probe/main.cpp")
    target_compile_definitions(kata_probe_main PRIVATE ${kata_checked_mode})
endif()

# Adds the solution in `folder`, which may be a header alone, to the program `target`.
function(kata_link_solution target folder)
    add_library(${target}-adapter OBJECT "${kata_test_dir}/probe/adapter.cpp")
    target_include_directories(${target}-adapter PRIVATE "${folder}")
    target_compile_definitions(${target}-adapter PRIVATE ${kata_checked_mode})
    target_compile_options(${target}-adapter PRIVATE ${kata_rubbish})
    set_target_properties(${target}-adapter PROPERTIES CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND};-P;${kata_test_dir}/cmake/try_copies.cmake;--")

    # A pattern, so that adding or deleting the file is noticed. The folder's name is no pattern.
    string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
    file(GLOB source CONFIGURE_DEPENDS "${literal_folder}/game_of_life.cp[p]")
    target_sources(${target} PRIVATE ${source})
    target_include_directories(${target} PRIVATE "${folder}")
    target_compile_options(${target} PRIVATE ${kata_rubbish})
    target_link_libraries(${target} PRIVATE ${target}-adapter kata_interpreter)
endfunction()

function(kata_add_probe target folder)
    add_executable(${target})
    target_link_libraries(${target} PRIVATE kata_probe_main)
    kata_link_solution(${target} "${folder}")
endfunction()
