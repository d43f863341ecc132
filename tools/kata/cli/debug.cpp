// `debug`: starts a debugger on the game that fails.

#include <csignal>

#include "explain/wording.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"
#include "run/encoding.h"

namespace kata {
namespace {

// The last tick is the wrong one. With no tick at all, the fault lies in building or reading.
Words debugger_command(const std::string& debugger, int ticks, const trace::Trace& trace,
                       const Words& advice) {
    const std::string function = ticks > 0 ? "GameOfLife::tick" : "GameOfLife::GameOfLife";
    const std::string earlier = std::to_string(ticks > 0 ? ticks - 1 : 0);
    if (debugger == "lldb") {
        return {debugger, "-o",  "breakpoint set -n " + function + " -i " + earlier,
                "-o",     "run", "--"};
    }
    Words lines = {"set debuginfod enabled off",
                   "set print thread-events off",
                   "set confirm off",
                   "set filename-display basename",
                   "set environment ASAN_OPTIONS symbolize=0:print_legend=0",
                   "skip -rfu ^std::",
                   "break " + function,
                   "ignore 1 " + earlier,
                   "run"};
    if (trace.start != nullptr) {
        const std::string place =
            "'" + trace.start->file + "':" + std::to_string(trace.start->number);
        lines = lines +
                Words{"tbreak " + place, "ignore 2 " + std::to_string(trace.passes), "continue"};
    }
    // The advice comes last, so that gdb's own messages do not push it off the screen.
    for (const std::string& sentence : advice) lines.push_back("echo \\n" + sentence);
    lines.emplace_back("echo \\n\\n");
    Words command = {debugger, "-q", "-x", installation().data / "tools/kata/programs/debugger.py"};
    for (const std::string& line : lines) command = command + Words{"-ex", line};
    return command + Words{"--args"};
}

std::string advice_for(const Record& test, const trace::Trace& trace) {
    if (was_stopped(test.cause)) return "Type `continue`, and then Ctrl-C to see where it is.";
    if (test.cause != Cause::none) return "Type `continue` to run to the crash.";
    if (trace.start == nullptr)
        return "Watch for the moment when what is described above goes wrong.";
    return "The debugger stops where your code begins on row " + std::to_string(test.row) +
           ", column " + std::to_string(test.column) + ".";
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
    print_to_stderr(
        "In the debugger, the solution can reach your files and the network, like any program.\n");
    const Workspace workspace(sources, Trust::unconfined, arguments.standard);
    const CheckResult result = check_solution(workspace, arguments.test);
    const Record* test = result.test_to_work_on();
    if (test == nullptr || test->outcome != Record::failed) {
        say(report_on(result, false) + "There is no failure to debug.\n");
        return result.exit_code();
    }
    // Where one game by itself does not show the failure, the whole test is debugged.
    const bool alone = test->ticks >= 0;
    const StageResult* stage = result.failing_stage();
    const std::string tests = stage != nullptr && first(result.tests, Record::failed) == nullptr
                                  ? stage->stage.target()
                                  : "game-of-life";
    const Build debugged = build_or_explain(workspace, "debug-" + (alone ? "game" : tests));
    if (debugged.program.empty()) return 1;
    say(in_verdict_colors("Failure: " + test->name + "\n\n" + describe(*test), 1));
    const trace::Trace trace = say_trace(workspace, result);
    const Words advice = {advice_for(*test, trace),
                          "Use `next` for one line, `step` to enter a call, `print NAME` for a "
                          "value or a board, and `quit`."};
    say(debugger == "lldb" ? "\n" + advice[0] + "\n" + advice[1] + "\n\n" : "\n");
    const Words words =
        alone ? Words{test->board.text(), std::to_string(test->ticks), encode(test->world)}
              : Words{"--gtest_filter=" + test->name};
    fs::current_path(workspace.root() / "scratch");  // Whatever files the solution writes go there.
    std::signal(SIGINT, [](int) {});                 // Ctrl-C is for the debugger.
    run_in_foreground(debugger_command(debugger, alone ? test->ticks : 1, trace, advice) +
                      Words{debugged.program} + words);
    return 1;
}

}  // namespace kata
