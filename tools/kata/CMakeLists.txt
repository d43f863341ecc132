# game-of-life-kata, the program behind bin/kata.

# The suite again, but not tied to the top-level solution, which may not even compile.
add_executable(game-of-life-suite)
target_link_libraries(game-of-life-suite PRIVATE kata_tests kata_machinery)

# Compiled as one file, since a student is waiting for the first verdict.
file(GLOB sources CONFIGURE_DEPENDS build/*.cpp commands/*.cpp review/*.cpp)
list(FILTER sources EXCLUDE REGEX "timer.cpp$")
add_library(kata_tool OBJECT console.cpp installation.cpp ${sources})
set_target_properties(kata_tool PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(kata_tool PUBLIC game_of_life_matrix)
target_compile_options(kata_tool PRIVATE -O0)  # It spends its life waiting for the compiler.

file(RELATIVE_PATH to_suite "/${CMAKE_INSTALL_BINDIR}" "/${kata_suite_destination}")
file(RELATIVE_PATH to_data "/${CMAKE_INSTALL_BINDIR}" "/${kata_data_destination}")
list(JOIN kata_checked_mode " " checked_mode)
configure_file(configuration.h.in configuration.h @ONLY ESCAPE_QUOTES)
target_include_directories(kata_tool PUBLIC "${CMAKE_CURRENT_BINARY_DIR}" ../../test)

add_executable(game-of-life-kata main.cpp)
target_link_libraries(game-of-life-kata PRIVATE kata_tool kata_machinery)

add_custom_target(kata DEPENDS game-of-life-kata game-of-life-suite)
