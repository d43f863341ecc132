// Chooses the folder that a command works on, and how far its solution is trusted.

#include "kata/cli/commands.h"

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {

fs::path default_folder() {
    const fs::path& project = installation().data;
    for (fs::path folder = "."; !fs::equivalent(folder, project);
         folder = (folder / "..").lexically_normal()) {
        // A folder with only the .cpp file counts too, so that its author is told what is missing.
        if (folder == "." && (holds_solution(folder) || is_file(source_name))) return folder;
        const bool has_tests = is_file(folder / test_file_name) || is_file(folder / own_tests_name);
        if (holds_solution(folder) && has_tests) return folder;
        if (fs::equivalent(folder, folder / "..")) break;
    }
    for (const Sources::File& file : reference_sources().files) {
        if (!is_file(project / file.name) || decoded(read_file(project / file.name)) != file.text)
            return project;
    }
    return {};
}

fs::path chosen_folder(const Words& operands) {
    fs::path folder = operands.empty() ? default_folder() : fs::path(operands[0]);
    if (folder.empty()) {
        throw UserError("there is no solution of yours here. Name its folder, or make one with: " +
                        shell_word(installation().command) + " start my-life");
    }
    if (operands.empty() && folder != ".")
        print_to_stderr("Using the solution in " + shown(fs::canonical(folder)) + "\n");
    return folder;
}

Trust trust_for(const Arguments& arguments) {
    return arguments.unconfined || !obstacle_to_confinement().empty() ? Trust::unconfined
                                                                      : Trust::confined;
}

Build build_or_explain(const Workspace& workspace, const std::string& target) {
    Build built = build(workspace, target);
    if (built.program.empty()) say(why_not_built(built));
    return built;
}

std::string command_for(const std::string& name, const Workspace& workspace) {
    return shell_word(installation().command) + " " + name + " " +
           shell_word(workspace.sources().folder.string()) +
           (workspace.standard() == "17" ? "" : " --std " + workspace.standard());
}

}  // namespace kata
