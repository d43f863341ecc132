#pragma once

// The searches for the lines behind each kind of fault.

#include "kata/trace/trace.h"

namespace kata::trace {

// One search through one game, and the clues that it has found.
struct Inquiry {
    const Trace& trace;
    const Recording& game;
    const Record& test;
    const Steps steps = game.all_steps();
    Clues clues = {};

    // These add a clue, unless there is no such line or it has a clue already. A step also gives
    // the values that its line names.
    void blame(const Line* line, Reason reason, const Variable& subject = {},
               const Line* other_line = nullptr);
    void blame(const Step* step, Reason reason, const Variable& subject = {},
               const Line* other_line = nullptr);

    // Blames the lines that last set the variables which the line of `user` reads.
    void blame_origins(const Step* user, bool with_loops = false);

    // This is the most that a line does with the count, under any of its names.
    Role role_of_count(const Step& step) const;
};

// A subject for a reason that speaks only of a cell.
Variable at(Position cell);

// counting.cpp: the cell's count is wrong.
void blame_counting(Inquiry& inquiry, const Cell& cell);

// deciding.cpp: the cell has no count, or its count does not explain its next state.
void blame_loops(Inquiry& inquiry, const Cell& cell, const Cells& cells);
void blame_lines_that_never_ran(Inquiry& inquiry, const Steps::Test& is_suspect);
Part blame_rules_or_storing(Inquiry& inquiry, const Cell& cell, const Cells& cells);
void blame_storing(Inquiry& inquiry, const Cell& cell, const Cells& cells);
void blame_start(Inquiry& inquiry);

// crash.cpp
void blame_crash(Inquiry& inquiry);
void blame_endless_loop(Inquiry& inquiry);

}  // namespace kata::trace
