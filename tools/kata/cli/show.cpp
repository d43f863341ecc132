// `show`: runs a solution on one board, and prints each generation.

#include "explain/wording.h"
#include "kata/cli/board_file.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"
#include "run/encoding.h"

namespace kata {
namespace {

// An unoptimized solution takes some seconds for one tick of this many cells.
constexpr int most_cells_shown = 1'000'000;

Board chosen_board(const std::optional<std::string>& file) {
    if (!file) return Board("101/010/101/");
    const bool spelled_out = is_spelled_out(*file);
    const std::string name = spelled_out    ? "--board"
                             : *file == "-" ? "standard input"
                                            : shown(*file);
    Board board = parse_board(spelled_out ? *file : read_file(*file, 16), name);
    if (board.cells() > most_cells_shown) {
        throw UserError(name + ": " + shape_in_words(board) +
                        " is over the limit of a million cells; `life run` takes larger boards");
    }
    return board;
}

}  // namespace

int show_command(const Arguments& arguments) {
    const Board start = chosen_board(arguments.board);
    const bool is_ours = arguments.operands.empty() && default_folder().empty();
    if (is_ours)
        print_to_stderr(
            "This is the project's reference solution. Name a folder to see your own.\n");
    const Workspace workspace(
        is_ours ? reference_sources() : read_sources(chosen_folder(arguments.operands)),
        trust_for(arguments), arguments.standard);
    const Build game = build_or_explain(workspace, "one-game");
    if (game.program.empty()) return 1;
    workspace.place("scratch/board", start.text());
    fs::current_path(workspace.root() / "scratch");  // Whatever files the solution writes go there.
    const int status = run_in_foreground(
        workspace.command_for({game.program, "show", "board", std::to_string(arguments.generations),
                               encode(arguments.world)}));
    stop_if_interrupted();
    return status;
}

}  // namespace kata
