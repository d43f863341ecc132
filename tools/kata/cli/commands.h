#pragma once

#include <optional>
#include <string>

#include "kata/workspace/builder.h"
#include "kata/workspace/results.h"
#include "kata/workspace/stages.h"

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
    std::optional<std::string> test;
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

// The folder that holds the current one and a solution, or else the project's own if that solution
// was edited. Empty if there is neither.
fs::path folder_at_hand();

// The first operand, or else the folder at hand.
fs::path chosen_folder(const Words& operands);

// Confined wherever that works.
Trust trust_for(const Arguments& arguments);

// Builds the target, or prints why it cannot be built.
Build build_or_explain(const Workspace& workspace, const std::string& target = "game-of-life");
void say_why_not_built(const Build& built);

// GoogleTest's filter for --test.
std::string filter_for(const Arguments& arguments);

// The kata's tests, or the one that --test names.
Records run_chosen_tests(const Workspace& workspace, const Build& solution,
                         const Arguments& arguments);

// With the first line in the verdict's color, and the hints marked.
void say_verdict(const std::string& verdict, int exit_code);

// The command as the user would type it for this solution.
std::string command_for(const std::string& name, const Workspace& workspace);

// check.cpp
struct Checked {
    int exit_code = 1;
    Build solution = {};
    Records tests = {};
    std::optional<StageResult> stage = {};  // The last that was judged.
};
Checked check(Workspace& workspace, const Arguments& arguments);
std::string by_group(const Records& tests);
void say_evidence(const Workspace& workspace, const Checked& checked, bool search);

// check_stages.cpp: judges the stages that are begun, up to the first that does not pass.
void check_stages(const Workspace& workspace, const Arguments& arguments, Checked& checked,
                  bool aloud);

// own_tests.cpp: runs the folder's other tests, and returns the exit code.
int check_own_tests(Workspace& workspace, bool suite_passes);
int say_results(const Records& tests, bool suite_passes);

// own_tests.cpp: check --mine.
int check_mine(const Workspace& workspace, const Arguments& arguments);

// hint.cpp: the next hint for the step of the first failure.
void say_hint(const Workspace& workspace, const Checked& checked);
Checked check_quietly(const Workspace& workspace, const Arguments& arguments);

// start.cpp: overwrites nothing. `advice` is for a name that is taken.
void write_all_or_none(const fs::path& folder, const std::vector<Sources::File>& files,
                       const std::string& advice);

// watch.cpp
int watch(const fs::path& folder, const Arguments& arguments);

}  // namespace kata
