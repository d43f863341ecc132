# Finds what a program that links game_of_life::lab needs, and lists the Debian names of what is
# lacking in game_of_life_lab_lacks.

find_package(Threads QUIET)
find_package(ZLIB QUIET)
find_package(PNG QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CGIF QUIET IMPORTED_TARGET GLOBAL cgif)
endif()

set(game_of_life_lab_lacks "")
foreach(need ZLIB:zlib1g-dev PNG:libpng-dev PKG_CONFIG:pkg-config CGIF:libcgif-dev)
    string(REGEX MATCH "(.+):(.+)" need "${need}")
    if(NOT ${CMAKE_MATCH_1}_FOUND)
        list(APPEND game_of_life_lab_lacks ${CMAKE_MATCH_2})
    endif()
endforeach()
