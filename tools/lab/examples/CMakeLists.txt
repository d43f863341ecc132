if(GAME_OF_LIFE_SELF_TESTS)
    add_executable(life_bounded_game bounded_game.cpp)
    target_link_libraries(life_bounded_game PRIVATE life_analysis life_picture)
    add_dependencies(life_tests life_bounded_game)
    add_test(NAME lab.examples.BoundedGameMatchesTheManual
        COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:life_bounded_game>"
                "-DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/bounded_game.cpp"
                "-DPAGE=${PROJECT_SOURCE_DIR}/docs/library.md"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/check_listing.cmake")
endif()
