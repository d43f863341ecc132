#pragma once

#include <vector>

#include "board.h"
#include "mistakes.h"

namespace kata {

// What a solution made of one board in one tick: the same shape, and only 0 and 1.
struct Step {
    Board before;
    Board after;
};

// The known wrong way of counting neighbours, or of applying the rules, that accounts for every
// cell of every step. Mistake::none if there is no such way.
Mistake explain_steps(const std::vector<Step>& steps);

}  // namespace kata
