#include <unistd.h>

#include <utility>

#include "kata/commands/commands.h"
#include "kata/console.h"
#include "kata/installation.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

std::string command_for(const std::string& name, const fs::path& folder) {
    return shell_word(installation().command) + " " + name + " " + shell_word(folder.string());
}

std::string failure_text(const TestResult& test, const fs::path& folder) {
    std::string text = "First failure: " + colored(Color::bold, test.name);
    if (test.line > 0) text += " (game_of_life_test.cpp, line " + std::to_string(test.line) + ")";
    text += "\n\n";
    for (const std::string& line : split(test.explanation, '\n')) {
        text += (starts_with(line, "likely mistake:") ? colored(Color::yellow, line) : line) + "\n";
    }
    if (contains(test.explanation, " crashed")) {
        text += "To find the line that crashes: " + command_for("review", folder) + "\n";
    }
    return text;
}

std::string next_steps(const fs::path& folder) {
    return "To try next:\n  Sanitizers, speed and style:   " + command_for("review", folder) +
           "\n  Watch your class play:         " + command_for("play", folder) +
           " glider\n  Compare five other solutions:  " +
           shown(installation().data / ".approaches/introduction.md") + "\n";
}

int judge(const Sources& sources, const fs::path& folder) {
    const Workspace workspace(sources, Trust::own_code);
    const Build probe = build_or_explain(workspace);
    if (probe.program.empty()) return 1;
    const Results results = run_suite(workspace, probe.program, processor_count() > 1 ? 2 : 1);
    if (results.all_pass()) {
        print(colored(Color::green, results.score() + " pass. Your Game of Life is right.") +
              "\n\n" + next_steps(folder));
    } else {
        print(colored(Color::red, results.score() + " pass.") + "\n\n" +
              failure_text(*results.first_failure(), folder));
    }
    const std::vector<Finding> points = weightiest_points(probe.warnings, sources);
    if (!points.empty()) print("\nAlso look at " + points[0].place + ". " + points[0].text + "\n");
    return results.all_pass() ? 0 : 1;
}

// Comparing contents works with every editor and file system, and two small files are cheap to
// read. A change must hold still for one look, since some editors empty a file before writing it.
[[noreturn]] void watch(const fs::path& folder) {
    std::string judged;
    for (std::string seen = read_sources(folder).whole_text;; usleep(100'000)) {
        stop_if_interrupted();
        Sources sources;
        std::string problem;
        try {
            sources = read_sources(folder);
        } catch (const Trouble& trouble) {
            problem = trouble.what();
        }
        const std::string now = problem + sources.whole_text;
        if (std::exchange(seen, now) != now || now == judged) continue;
        print(output_is_terminal() ? "\033[H\033[2J" : judged.empty() ? "" : "\n");
        judged = now;
        if (problem.empty()) {
            judge(sources, folder);
        } else {
            print(problem + "\n");
        }
        print("\nWatching " + shown(folder) + ": save to check again, Ctrl-C to stop.\n");
    }
}

}  // namespace

int check_command(const Arguments& arguments) {
    const fs::path folder = chosen_folder(arguments.operands);
    if (arguments.operands.empty() && folder != ".") {
        print("There is no game_of_life.h here, so this checks the project's own solution.\n");
    }
    if (arguments.watch) watch(folder);
    return judge(read_sources(folder), folder);
}

}  // namespace kata
