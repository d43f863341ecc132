#pragma once

// The searches for the lines behind each kind of fault.

#include "kata/trace/trace.h"

namespace kata::trace {

// One search through one game, and the clues that it has found.
struct Search {
    const Trace& trace;
    const Recording& game;
    const Record& test;
    const Events events = game.all_events();
    Clues clues = {};

    // These add a clue, unless there is no such line or it has a clue already. An event also gives
    // the values that its line names.
    void blame(const Line* line, Reason reason, const Variable& subject = {},
               const Line* other_line = nullptr);
    void blame(const Event* event, Reason reason, const Variable& subject = {},
               const Line* other_line = nullptr);

    // Blames the lines that last set the variables which the line of `user` reads.
    void blame_origins(const Event* user, bool with_loops = false);

    // This is the most that a line does with the count, under any of its names.
    Role role_of_count(const Event& event) const;
};

// A subject for a reason that speaks only of a cell.
Variable at(Position cell);

// counting.cpp: the cell's count is wrong.
void blame_counting(Search& search, const Cell& cell);

// deciding.cpp: the cell has no count, or its count does not explain its next state.
void blame_loops(Search& search, const Cell& cell, const Cells& cells);
void blame_lines_that_never_ran(Search& search, const Events::Test& is_suspect);
Part blame_rules_or_storing(Search& search, const Cell& cell, const Cells& cells);
void blame_storing(Search& search, const Cell& cell, const Cells& cells);
void blame_start(Search& search);

// crash.cpp
void blame_crash(Search& search);
void blame_endless_loop(Search& search);

}  // namespace kata::trace
