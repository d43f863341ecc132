#include <utility>

#include "explain/text.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/trace/evidence.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

std::string what_next(const Workspace& workspace) {
    const std::string stage =
        all_stages.back().is_begun_in(workspace.sources())
            ? ""
            : "\n  Meet a new requirement:          " + command_for("next", workspace);
    return "\nTo try next:" + stage +
           "\n  A mentor's review of your code:  " + command_for("review", workspace) +
           "\n  Watch your class play:           " + command_for("play", workspace) +
           " glider\n  Compare five other solutions:    " +
           shown(installation().data / ".approaches/introduction.md") + "\n";
}

}  // namespace

std::string by_group(const Records& tests) {
    const std::string labels[] = {colored(Color::green, "pass"), colored(Color::red, "FAIL"),
                                  colored(Color::yellow, "skip"), colored(Color::yellow, "time")};
    std::string text;
    std::string group;
    for (const Record& test : tests) {
        const std::size_t dot = test.name.find('.');
        if (std::exchange(group, test.name.substr(0, dot)) != test.name.substr(0, dot)) {
            text += colored(Color::bold, group) + "\n";
        }
        text += "  " + labels[test.outcome] + "  " + test.name.substr(dot + 1) + "\n";
    }
    return text + "\n";
}

void say_evidence(const Workspace& workspace, const Checked& checked, bool search) {
    const Record* test = worst(checked.tests);
    if (test == nullptr) return;
    EvidenceList leads = {place_of_fault(workspace.sources(), *test)};
    if (test->outcome == Record::failed) leads = evidence_for(workspace, checked.solution, *test);
    for (const Evidence& lead : leads) {
        if (lead.line > 0) say(colored(Color::yellow, "look at: " + lead.text()) + "\n");
    }
    if (!leads.empty()) return;
    if (search) print("\nTo step through this board:\n  " + command_for("debug", workspace) + "\n");
}

Checked check(Workspace& workspace, const Arguments& arguments) {
    if (arguments.mine) return {check_mine(workspace, arguments)};
    Checked checked{0, build_or_explain(workspace)};
    if (checked.solution.program.empty()) return {1, checked.solution};
    if (arguments.test) check_stages(workspace, arguments, checked, true);
    if (checked.stage) return checked;
    checked.tests = run_chosen_tests(workspace, checked.solution, arguments);
    checked.exit_code = exit_code_for(checked.tests);
    if (arguments.all) print(by_group(checked.tests));
    // The picture goes out first, since lines take a while longer.
    say_verdict(short_verdict(checked.tests), checked.exit_code);
    say_evidence(workspace, checked, arguments.where);
    if (!workspace.has_sanitizers()) say(without_sanitizers);
    if (arguments.test) return checked;

    if (checked.exit_code != 1) check_stages(workspace, arguments, checked, true);
    const int own = check_own_tests(workspace, checked.exit_code == 0);
    if (own != 0 && checked.exit_code != 1) checked.exit_code = own;
    if (checked.exit_code == 0) print(what_next(workspace));
    return checked;
}

int check_command(const Arguments& arguments) {
    const fs::path folder = chosen_folder(arguments.operands);
    if (arguments.watch) return watch(folder, arguments);
    Workspace workspace(read_sources(folder), trust_for(arguments), arguments.standard);
    return check(workspace, arguments).exit_code;
}

}  // namespace kata
