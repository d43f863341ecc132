// Scores a student's own tests by how many of the known mistakes my_test.cpp would notice.

#pragma once

#include <set>

#include "kata/workspace/workspace.h"
#include "run/record.h"

namespace kata {

struct OwnScore {
    std::string obstacle = {};  // If the file cannot be scored, these sentences say why.
    int caught = 0;
    Mistakes escaped = {};     // No test notices these. The plainest comes first.
    Records wrong_tests = {};  // These tests fail on a right solution.
    Words unscored = {};       // These tests use more of the solution than the exercise asks for.

    std::string figure() const;  // Returns a text such as "12 of 30", or "not scored".
};

// The workspace must hold my_test.cpp.
OwnScore score_own_tests(const Workspace& workspace);

// Returns the score in words, a paragraph at a time. It asks about the plainest mistake that
// escapes, or lists them all if `list_all` is set.
Words sentences_for(const OwnScore& score, bool list_all = false);

// Blanks each declaration outside any class or function that covers one of `lines`, and adds the
// tests among them to `test_names`. An #include on such a line becomes one of game_of_life.h. All
// other lines keep their numbers.
std::string without_code_at(const std::string& text, const std::set<int>& lines, Words& test_names);

// True if this is a my_test.cpp as `start` wrote it, apart from comments and layout.
bool is_untouched_example(const Sources::File& file);

}  // namespace kata
