// `play`: starts the lab's player, and has it ask the solution for each generation.

#include "kata/cli/commands.h"
#include "kata/workspace/installation.h"

namespace kata {

int play_command(const Arguments& arguments) {
    // One operand is the solution if it is a folder, and else the pattern.
    const Words& operands = arguments.operands;
    const bool names_folder = operands.size() == 2 || (!operands.empty() && is_folder(operands[0]));
    const Sources sources = read_sources(chosen_folder(names_folder ? operands : Words()));
    const fs::path& player = installation().player;
    if (!is_file(player)) throw UserError("play needs the program life, at " + shown(player));

    const Workspace workspace(sources, trust_for(arguments), arguments.standard);
    const Build game = build_or_explain(workspace, "one-game");
    if (game.program.empty()) return 1;
    Words command = {player.string(), "play"};
    for (const std::string& word :
         workspace.command_for({game.program, "relay", workspace.root() / "scratch"})) {
        command.push_back((command.size() == 2 ? "--solution=" : "--solution-arg=") + word);
    }
    command = command + arguments.player_options;
    if (operands.size() > (names_folder ? 1U : 0U)) command.push_back(operands.back());
    return run_in_foreground(command);
}

}  // namespace kata
