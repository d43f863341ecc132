# game-of-life-kata, the program behind bin/kata, and the mentors' program in review/.

# A student waits while these are built, so each is compiled as one file and without optimizing.
# They are object libraries that link nothing, so that they can be compiled side by side.
function(kata_add_objects target)
    add_library(${target} OBJECT ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${target} PRIVATE -O0)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/tools" "${kata_test_dir}"
                                                "${PROJECT_BINARY_DIR}/tools/kata")
endfunction()

kata_add_objects(kata_commands
    cli/board_file.cpp cli/check.cpp cli/check_report.cpp cli/check_result.cpp
    cli/command_line.cpp cli/commands.cpp
    cli/console.cpp cli/debug.cpp cli/hint.cpp cli/next.cpp cli/own_tests.cpp cli/play.cpp
    cli/show.cpp cli/start.cpp cli/watch.cpp)
kata_add_objects(kata_trace
    trace/bug_warnings.cpp trace/code.cpp trace/count.cpp trace/counting.cpp trace/crash.cpp
    trace/deciding.cpp trace/evidence.cpp trace/recording.cpp trace/search.cpp trace/trace.cpp
    trace/wording.cpp)
kata_add_objects(kata_workspace
    workspace/builder.cpp workspace/installation.cpp workspace/results.cpp workspace/sandbox.cpp
    workspace/sources.cpp workspace/stages.cpp workspace/test_files.cpp workspace/workspace.cpp
    workspace/compiler_errors.cpp workspace/compiler_messages.cpp workspace/own_score.cpp
    workspace/tokens.cpp
    ../../test/boards/board.cpp ../../test/boards/generators.cpp ../../test/boards/rules.cpp
    ../../test/explain/fault_wording.cpp ../../test/explain/mistakes.cpp
    ../../test/explain/picture.cpp ../../test/explain/verdict.cpp ../../test/explain/wording.cpp
    ../../test/run/encoding.cpp ../../test/run/record.cpp)
add_library(kata_tool STATIC)
target_link_libraries(kata_tool PUBLIC kata_commands kata_trace kata_workspace game_of_life_matrix)

add_executable(game-of-life-kata cli/main.cpp)
target_link_libraries(game-of-life-kata PRIVATE kata_tool)
add_custom_target(kata DEPENDS game-of-life-kata)

add_subdirectory(review)

file(RELATIVE_PATH to_data "/${CMAKE_INSTALL_BINDIR}" "/${kata_data_destination}")
configure_file(configuration.h.in configuration.h @ONLY ESCAPE_QUOTES)
