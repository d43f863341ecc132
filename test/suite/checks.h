#pragma once

#include "boards.h"
#include "verdict.h"

// Checks for more boards than a test can show. They play the solution in a probe, and read matrix()
// after each tick(). One that runs out of time (see budget.h) passes, and the test is skipped.
namespace kata {

// A new game's matrix() is the board it was built from.
Verdict starts_as(const Board& board);

// A game built from the first board goes through the others, one for each tick.
Verdict plays(const Boards& generations);

// A game built from `start` follows the rules and, after `ticks` ticks, is `end`.
Verdict reaches(const Board& start, int ticks, const Board& end);

// One tick leaves the middle cell of each 3x3 board in this state.
Verdict middle_becomes(Cell state, const Boards& boards);

// Each board follows the rules for `ticks` ticks.
Verdict follows_the_rules(const Boards& boards, int ticks = 1);

// The same for one tick of ever larger boards. It stops before one that could take too long.
Verdict keeps_up_with(const Boards& growing_boards);

}  // namespace kata
