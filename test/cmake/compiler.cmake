# Compiler settings. They apply to this project's folders only, never to a project that uses it.

option(GAME_OF_LIFE_WERROR "Treat warnings as errors" OFF)
set(GAME_OF_LIFE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_CXX_STANDARD OR CMAKE_CXX_STANDARD MATCHES "^(98|11|14)$")
    set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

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
    add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${sanitizers})
endif()
