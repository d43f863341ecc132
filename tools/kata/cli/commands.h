#pragma once

// The students' commands, and what they share.

#include <optional>
#include <string>

#include "kata/cli/check.h"
#include "kata/trace/trace.h"

namespace kata {

struct Arguments {
    Words operands;
    Words player_options;
    std::optional<std::string> board;
    int generations = 1;
    bool watch = false;
    bool where = false;
    bool all = false;
    bool mine = false;
    bool tdd = false;
    bool unconfined = false;
    World world;
    std::string test;
    std::string standard = "17";
};

// Each returns the exit code: 0, 1 for a solution that is wrong or does not compile, or 3 for a
// verdict that is incomplete.
int show_command(const Arguments& arguments);
int start_command(const Arguments& arguments);
int check_command(const Arguments& arguments);
int hint_command(const Arguments& arguments);
int next_command(const Arguments& arguments);
int debug_command(const Arguments& arguments);
int play_command(const Arguments& arguments);

// commands.cpp

// Returns the exercise folder that the user is in, or else the project's own folder if its solution
// was edited. The result is empty if there is neither.
fs::path default_folder();

// Returns the first operand, or else the default folder.
fs::path chosen_folder(const Words& operands);

// A solution is confined wherever bubblewrap works, unless --unconfined was given.
Trust trust_for(const Arguments& arguments);

// Builds the target, or prints why it cannot be built.
Build build_or_explain(const Workspace& workspace, const std::string& target = "game-of-life");

// Returns the command as the user would type it for this solution.
std::string command_for(const std::string& name, const Workspace& workspace);

// check.cpp: checks once, prints all that is found, and returns the exit code.
int check_and_say(const Workspace& workspace, const Arguments& arguments, CheckResult& result,
                  trace::Trace& trace);

// check.cpp: these print the trace of the test to work on, and the list of lines for `--where`.
trace::Trace say_trace(const Workspace& workspace, const CheckResult& result);
void say_where(const Workspace& workspace, const trace::Trace& trace);

// own_tests.cpp: runs `check --mine`.
int check_mine(const Workspace& workspace, const Arguments& arguments);

// hint.cpp: returns a hint for the step of the first failure. Each call gives a stronger one.
std::string next_hint(const Sources& sources, const CheckResult& result);

// start.cpp: if one of the files exists, this writes none, and its error ends with `advice`.
void write_all_or_none(const fs::path& folder, const std::vector<Sources::File>& files,
                       const std::string& advice);

// watch.cpp: runs `check --watch`.
int watch(const fs::path& folder, const Arguments& arguments);

}  // namespace kata
