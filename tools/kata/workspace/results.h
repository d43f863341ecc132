#pragma once

// Runs a test program, and reads its records.

#include "kata/workspace/workspace.h"
#include "run/record.h"

namespace kata {

// `filter` is GoogleTest's. Each of `settings` is NAME=VALUE, for the program's environment.
Records run_tests(const Workspace& workspace, const fs::path& program,
                  const std::string& filter = "*", const Words& settings = {});

// Our tests run from the project's copy of their file. If the student's copy differs, a line
// number may mislead, and this removes it from the record.
void forget_moved_lines(Records& tests, const Sources& sources, const fs::path& our_file);

}  // namespace kata
