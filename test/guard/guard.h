#pragma once

#include <string>

#include "../suite/record.h"

namespace kata {

struct GuardedTest {
    Record record;       // With a finding only if the program did not live to explain itself.
    std::string output;  // GoogleTest's, with whatever the solution printed.
};

// Runs one test of a program that links gtest_main.cpp, and stops it if it hangs or eats memory.
// The program reports on the channel, so nothing that is printed can decide the outcome:
//
//   board BOARD    a constructor has been handed this board
//   batch          the test now waits for probes, which have limits of their own
//   end OUTCOME    the test is over
GuardedTest run_guarded(const std::string& program, const std::string& test);

}  // namespace kata
