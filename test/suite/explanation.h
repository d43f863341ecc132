#pragma once

#include <string>

#include "failure.h"
#include "verdict.h"

// Turns what went wrong into words and pictures. Two environment variables serve `kata`:
// GAME_OF_LIFE_FIRST_ONLY skips the work after the first failure of a run, and
// GAME_OF_LIFE_SMALLEST looks for the smallest failing board even if the test's own is small.
namespace kata {

// For a failure met in a probe that may have served other games before.
Verdict explain(const Failure& failure);

// For a test that did more than tick and read in turn. `story` is what it did, as lines of C++,
// and `expected` what it wanted instead of the failure's reply.
Verdict explain_story(const Failure& failure, const Board& expected, const std::string& story);

// The picture and sentences alone, with no further runs of the solution.
std::string describe(const Failure& failure);

// A line starting "likely mistake:", or nothing.
std::string hint_for(const Failure& failure);

}  // namespace kata
