#pragma once

// Runs one test in isolation and makes its record, whichever framework the test is written for.

#include "isolate.h"

namespace kata {

struct Judgment {
    Record record;
    std::vector<Message> reports;  // The test's failed checks, skips and properties.
    std::string printed;           // All that the test printed. The record has one game's part.
};

// To explain a failure, the solution is tried on many more boards, so that is done only on request.
Judgment judge(const std::string& name, bool explain_failure);

// The tools read the records from the file that $GAME_OF_LIFE_RECORDS names. The file is made at
// once, so that they can tell a program that could not start from one that found a fault.
void begin_records();
void store(const Record& record);

}  // namespace kata
