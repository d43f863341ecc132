#include "kata/cli/commands.h"

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {

fs::path folder_at_hand() {
    const fs::path& project = installation().data;
    for (fs::path folder = "."; !fs::equivalent(folder, project);
         folder = (folder / "..").lexically_normal()) {
        // With only the source file here, its author wants to hear that the header is missing.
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
    fs::path folder = operands.empty() ? folder_at_hand() : fs::path(operands[0]);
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

void say_why_not_built(const Build& built) {
    say(colored(Color::red, built.sentence) + "\n\n");
    print(built.first_error + "\nNo test can run until this compiles.\n");
}

std::string filter_for(const Arguments& arguments) {
    return arguments.test ? *arguments.test + ":*." + *arguments.test : "*";
}

Build build_or_explain(const Workspace& workspace, const std::string& target) {
    Build built = build(workspace, target);
    if (built.program.empty()) say_why_not_built(built);
    return built;
}

Records run_chosen_tests(const Workspace& workspace, const Build& solution,
                         const Arguments& arguments) {
    Records tests = run_tests(workspace, solution.program, filter_for(arguments));
    if (tests.empty()) {
        throw UserError("there is no test named " + shown(arguments.test.value_or("")) +
                        "; check --all lists them, and check --mine runs your own");
    }
    // A line of our test file means nothing in another.
    const Sources::File* theirs = workspace.sources().find(test_file_name);
    if (theirs != nullptr && theirs->text != read_file(installation().data / test_file_name)) {
        for (Record& test : tests) test.check.clear();
    }
    return tests;
}

void say_verdict(const std::string& verdict, int exit_code) {
    std::string text;
    for (const std::string& line : split(verdict, '\n')) {
        const bool is_hint = starts_with(line, "likely mistake:") ||
                             starts_with(line, "observed:") || starts_with(line, "look at:");
        const Color color = is_hint || exit_code == 3 ? Color::yellow
                            : exit_code == 0          ? Color::green
                                                      : Color::red;
        text += (text.empty() || is_hint ? colored(color, line) : line) + "\n";
    }
    say(text);
}

std::string command_for(const std::string& name, const Workspace& workspace) {
    return shell_word(installation().command) + " " + name + " " +
           shell_word(workspace.sources().folder.string()) +
           (workspace.standard() == "17" ? "" : " --std " + workspace.standard());
}

}  // namespace kata
