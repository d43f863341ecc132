#include <csignal>

#include "explain/wording.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "run/encoding.h"

namespace kata {
namespace {

// The last tick is the wrong one. With no tick at all, the fault lies in building or reading.
Words debugger_command(const std::string& debugger, const Workspace& workspace, int ticks) {
    const std::string function = ticks > 0 ? "GameOfLife::tick" : "GameOfLife::GameOfLife";
    const std::string earlier = std::to_string(ticks > 0 ? ticks - 1 : 0);
    if (debugger == "lldb") {
        return {debugger, "-o",  "breakpoint set -n " + function + " -i " + earlier,
                "-o",     "run", "--"};
    }
    Words command = {debugger, "-q", "--directory=" + (workspace.root() / "solution").string()};
    for (const std::string& line :
         Words{"set debuginfod enabled off", "set print thread-events off",
               "set filename-display basename", "skip -rfu ^std::", "break " + function,
               "ignore 1 " + earlier, "run"}) {
        command = command + Words{"-ex", line};
    }
    return command + Words{"--args"};
}

}  // namespace

int debug_command(const Arguments& arguments) {
    const std::string debugger = find_program("gdb").empty() ? "lldb" : "gdb";
    if (find_program(debugger).empty()) {
        throw UserError(
            "debug needs gdb or lldb. On Debian or Ubuntu, install the package gdb; on macOS, lldb "
            "comes with `xcode-select --install`.");
    }
    const Sources sources = read_sources(chosen_folder(arguments.operands));
    print_to_stderr("debug is not confined: the solution runs with your files and network.\n");
    const Workspace workspace(sources, Trust::unconfined, arguments.standard);
    const CheckResult result = check_solution(workspace, arguments.test);
    const Record* test = result.test_to_work_on();
    if (test == nullptr || test->outcome != Record::failed) {
        say(report_on(result, false) + "There is no failure to debug.\n");
        return result.exit_code();
    }
    // Where one game by itself does not show the failure, the whole test is debugged.
    const bool alone = test->ticks >= 0;
    const Build debugged = build_or_explain(workspace, alone ? "debug-game" : "debug-test");
    if (debugged.program.empty()) return 1;
    say(in_verdict_colors("Failure: " + test->name + "\n\n" + describe(*test), 1));
    const char* advice = was_stopped(test->cause)
                             ? "Type `continue`, then Ctrl-C to see where it is."
                         : test->cause != Cause::none
                             ? "Type `continue` to run to the fault, then `bt` to see the calls."
                             : "Watch for the moment when what is described above goes wrong.";
    say("\n" + colored(Color::yellow, advice) +
        "\nUse `next` for one line, `step` to enter a call, `print NAME` for a value, and "
        "`quit`.\n\n");
    const Words words =
        alone ? Words{test->board.text(), std::to_string(test->ticks), encode(test->world)}
              : Words{"--gtest_filter=" + test->name};
    fs::current_path(workspace.root() / "scratch");  // Whatever files the solution writes go there.
    std::signal(SIGINT, [](int) {});                 // Ctrl-C is for the debugger.
    run_in_foreground(debugger_command(debugger, workspace, alone ? test->ticks : 1) +
                      Words{debugged.program} + words);
    return 1;
}

}  // namespace kata
