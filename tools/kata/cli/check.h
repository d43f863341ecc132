#pragma once

// What `check` finds, as values, and the words for them. Finding prints nothing, and wording builds
// nothing, so each can be tested without the other.

#include "kata/workspace/results.h"
#include "kata/workspace/stages.h"

namespace kata {

struct CheckResult {
    Build solution = {};
    Records tests = {};
    std::vector<StageResult> stages = {};  // No stage after a failing one is run.
    bool has_sanitizers = true;

    int exit_code() const;

    // Returns the stage that does not pass, or null.
    const StageResult* failing_stage() const;

    // Returns the test to work on, from the kata or else from a stage. It is null if none needs
    // work.
    const Record* test_to_work_on() const;
};

struct OwnTestsResult {
    std::string file;
    Build built;
    Records tests = {};

    // The file builds only with the test/ folder of the release that it came with.
    bool needs_earlier_release = false;

    int exit_code() const;
};

// check_result.cpp

// Runs the kata's tests and then the stages', or else just the test of this name.
CheckResult check_solution(const Workspace& workspace, const std::string& test_name = "");

// Runs the tests that the student wrote. An example that is still as `start` wrote it is left out.
std::vector<OwnTestsResult> check_own_tests(const Workspace& workspace);

// Returns GoogleTest's filter for a name that may lack its group. An empty name lets every test
// through.
std::string filter_for(const std::string& test_name);

// A failure outweighs a test that ran out of time.
int worse_of(int exit_code, int other);

// check_report.cpp. With `list_all`, each test is listed with its result before the verdict.

std::string report_on(const CheckResult& result, bool list_all);
std::string report_on(const OwnTestsResult& result, bool list_all, bool kata_passes);
std::string why_not_built(const Build& built);

// Gives the first line the color of the verdict, and marks the hints.
std::string in_verdict_colors(const std::string& verdict, int exit_code);

}  // namespace kata
