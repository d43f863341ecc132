add_executable(game-of-life-suite)
target_link_libraries(game-of-life-suite PRIVATE kata_tests kata_machinery)
