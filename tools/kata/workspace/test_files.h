#pragma once

// Tells the tests that a student wrote from the solution, and from the tests that we handed out.

#include "kata/workspace/sources.h"

namespace kata {

inline constexpr const char* test_file_name = "game_of_life_test.cpp";

// True for a file beside the header whose name ends in _test.cpp, or that has a test in it.
// test/kata.cmake has the same rule.
bool holds_tests(const Sources::File& file);

// Returns the files that have tests of the student's own. In a file of ours that they added to, our
// tests are blanked out, since those always run from the project's copy.
std::vector<Sources::File> own_test_files(const Sources& sources);

// Returns the program of a test file, as test/kata.cmake names it.
std::string target_for(const std::string& test_file);

}  // namespace kata
