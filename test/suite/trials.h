#pragma once

#include <vector>

#include "board.h"

// Tries the solution on more boards, to find out about a failure.
namespace kata {

// How many boards it takes to confirm something.
inline constexpr int several = 3;

// What a solution made of one board.
struct Step {
    Board before;
    Board after;

    bool is_proper() const { return after.has_shape_of(before) && after.has_only_zeros_and_ones(); }
};

struct Trials {
    std::vector<Step> steps;  // Whatever came back, of any shape.
    int wrong = 0;
    int faults = 0;
    int reads_outside = 0;
    bool complete = true;  // False if the solution was too slow for them all.

    bool all_right() const { return complete && wrong == 0 && faults == 0; }
    bool several_fail() const { return wrong + faults >= several; }
    bool always(bool (*holds)(const Step&)) const;
};

// Stops after several faults, since each of them costs a new probe.
Trials try_boards(const Boards& boards, int ticks);

// From sparse to crowded.
Boards random_boards(int rows, int columns, int count);

}  // namespace kata
