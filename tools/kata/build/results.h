#pragma once

#include <string>
#include <vector>

#include "kata/build/workspace.h"

namespace kata {

struct TestResult {
    std::string name;
    bool passed = false;
    int line = 0;  // Of the failed check, in game_of_life_test.cpp.
    std::string explanation;
};

struct Results {
    std::vector<TestResult> tests;  // From easy to hard.
    int total = 0;                  // More than tests.size() if the run was cut short.

    int passed() const;
    bool all_pass() const { return first_failure() == nullptr; }
    const TestResult* first_failure() const;
    std::string score() const;  // "14 of 61"
};

// Runs the suite on a probe, split over `shards` processes.
Results run_suite(const Workspace& workspace, const fs::path& probe, int shards,
                  const Words& settings = {});

}  // namespace kata
