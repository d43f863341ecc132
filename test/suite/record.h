#pragma once

#include <optional>
#include <string>
#include <vector>

#include "failure.h"
#include "mistakes.h"

// What became of a test, as data. Every report is made from this, and none is ever read back.
namespace kata {

struct Diagnosis {
    Mistakes mistakes;                      // The one that explains the marked cell comes first.
    std::vector<std::string> observations;  // What was measured, where no known mistake fits.
};

struct Finding {
    enum Setting {
        alone,         // One game shows it.
        after_others,  // The same game is right in a new probe.
        in_test,       // It takes what the test did, and `expected` is what the test wanted.
    };

    Failure failure;
    Setting setting = alone;
    Board expected = {};
    int test_tick = 0;      // Where the test went wrong, if `failure` is that step by itself.
    Board test_board = {};  // The test's own board, if `failure` has a simpler one.
    Diagnosis diagnosis = {};
};

struct Record {
    enum Outcome { passed, failed, skipped };

    std::string name;
    Outcome outcome = passed;
    int line = 0;                         // Of the first check that failed.
    std::string note = {};                // Why it was skipped, or what is wrong with the test.
    std::optional<Finding> finding = {};  // What is wrong with the solution.
    std::string printed = {};             // By the solution, whatever the outcome.
};

}  // namespace kata
