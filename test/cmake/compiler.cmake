# Compiler settings. They apply to this project's folders only, never to a project that uses it.

option(GAME_OF_LIFE_WERROR "Treat warnings as errors" OFF)
set(GAME_OF_LIFE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_CXX_STANDARD OR CMAKE_CXX_STANDARD MATCHES "^(98|11|14)$")
    set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The kata is for debugging. An unoptimised simulator is fifty times slower, and bin/kata has to be
# built while a student waits.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    if(GAME_OF_LIFE_LAB OR GAME_OF_LIFE_BENCHMARKS)
        set(CMAKE_BUILD_TYPE Release)
    elseif(NOT GAME_OF_LIFE_TOOL AND NOT EXERCISM_TEST_SUITE)
        set(CMAKE_BUILD_TYPE Debug)
    endif()
    set(CMAKE_BUILD_TYPE "${CMAKE_BUILD_TYPE}" CACHE STRING "The kind of build" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${GAME_OF_LIFE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${GAME_OF_LIFE_WERROR}>:-Werror>)
endif()

if(GAME_OF_LIFE_SANITIZE)
    set(sanitizers "${GAME_OF_LIFE_SANITIZE}")
    if(sanitizers MATCHES "^(ON|on|TRUE|1)$")
        set(sanitizers address,undefined)
    endif()
    add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all $<$<NOT:$<CONFIG:Debug>>:-g1>)
    add_compile_definitions(KATA_SANITIZED)
    add_link_options(-fsanitize=${sanitizers})
endif()
