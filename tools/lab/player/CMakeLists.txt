find_package(PkgConfig REQUIRED)
pkg_check_modules(NCURSESW REQUIRED IMPORTED_TARGET GLOBAL ncursesw>=6.1)

life_module(player
    SOURCES play.cpp detail/paint.cpp detail/player.cpp detail/player_screen.cpp detail/program.cpp
            detail/referee.cpp detail/terminal.cpp detail/timeline.cpp
    USES engine formats
    LIBRARIES game_of_life_common PkgConfig::NCURSESW)
set_source_files_properties(detail/terminal.cpp PROPERTIES
    COMPILE_DEFINITIONS "NCURSES_NOMACROS;NCURSES_WIDECHAR=1")

if(GAME_OF_LIFE_SELF_TESTS)
    life_test(player SOURCES player_test.cpp LIBRARIES life_player)
endif()
