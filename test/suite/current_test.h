#pragma once

#include "record.h"

// What the suite knows of the test that is running, whichever framework runs it.
namespace kata {

void begin_test(const std::string& name);
Record& current_test();

// Only the first of each is kept.
void note_failure(int line);
void note_skip(const std::string& why);
void note_printed(const std::string& printed);
void note_fault(const Failure& failure);

// The time that the solution has taken in this test's batches.
double& seconds_spent();

// For guard.h: told of each board that a constructor is handed, and of each batch that begins.
inline void (*on_new_board)(const Board&) = nullptr;
inline void (*on_batch)() = nullptr;

// Explains a failure that no check has explained yet.
const Record& end_test();

}  // namespace kata
