// `check`: prints the verdict as soon as there is one, and then what takes longer to find.

#include "kata/cli/commands.h"
#include "kata/cli/console.h"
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

trace::Trace say_trace(const Workspace& workspace, const CheckResult& result) {
    const Record* test = result.test_to_work_on();
    if (test == nullptr) return {};
    trace::Trace trace = trace::trace_of(workspace, result.solution, *test);
    say(trace::describe_counts(trace));
    for (const Evidence& line : trace::lines_to_look_at(trace))
        say(colored(Color::yellow, "look at: " + line.text()) + "\n");
    return trace;
}

void say_where(const Workspace& workspace, const trace::Trace& trace) {
    print(trace::describe_visits(trace) +
          "\nTo step through them:  " + command_for("debug", workspace) + "\n");
}

int check_and_say(const Workspace& workspace, const Arguments& arguments, CheckResult& result,
                  trace::Trace& trace) {
    if (arguments.mine) return check_mine(workspace, arguments);
    result = check_solution(workspace, arguments.test);
    say(report_on(result, arguments.all));
    trace = say_trace(workspace, result);
    if (arguments.where && !trace.visits.empty()) say_where(workspace, trace);
    int exit_code = result.exit_code();
    if (result.solution.program.empty() || !arguments.test.empty()) return exit_code;
    for (const OwnTestsResult& own : check_own_tests(workspace)) {
        say("\n" + report_on(own, false, result.exit_code() == 0));
        exit_code = worse_of(exit_code, own.exit_code());
    }
    if (exit_code == 0) print(what_next(workspace));
    return exit_code;
}

int check_command(const Arguments& arguments) {
    const fs::path folder = chosen_folder(arguments.operands);
    if (arguments.watch) return watch(folder, arguments);
    const Workspace workspace(read_sources(folder), trust_for(arguments), arguments.standard);
    CheckResult result;
    trace::Trace trace;
    return check_and_say(workspace, arguments, result, trace);
}

}  // namespace kata
