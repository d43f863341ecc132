#pragma once

// A model of the ways in which a solution can count neighbors, rightly or wrongly. miscounts.cpp
// looks for the one that fits what the solution did.

#include "explain.h"

namespace kata {

// What a solution finds when it looks along one axis, at or past an edge.
enum class Edge {
    dead,
    wrap,
    wrap_low,   // Only the index -1 wraps.
    wrap_high,  // Only the index past the end wraps.
    flat,       // The column past the end is the start of the next row.
    clamp,
    clamp_but_not_self,
    mirror,
    alive,
    blind_low,  // The first row or column is never counted.
    blind_high,
    blind_both,
    wrap_unsigned,  // The index -1 becomes the largest unsigned number, and is then wrapped.
};

// The order in which cells are overwritten, if the solution keeps no second board.
enum class Order { at_once, by_rows, by_columns, backwards, after_each_row };

// What goes through the solution's bounds check.
enum class Checked {
    neighbors,
    itself_too,  // The cell's own state is read like a neighbor's.
    steps,       // Only an index that differs from the cell's own is checked, as in `row - 1 > 0`.
};

struct Counting {
    Edge row_edge = Edge::dead;
    Edge column_edge = Edge::dead;
    Order order = Order::at_once;
    Directions directions = all_directions;
    Directions doubled = 0;
    bool swapped = false;  // The count is that of the cell at (column, row).
    Checked checked = Checked::neighbors;
};

Counting right_counting(const World& world);

// The simpler ones come first.
std::vector<Counting> wrong_countings(const World& world);

// Whether a solution would take this cell itself for alive.
bool state_at(const Counting& counting, const Trial& trial, int row, int column);

// The count that a solution would get for this cell. It is at most 9.
int count_at(const Counting& counting, const Trial& trial, int row, int column);

}  // namespace kata
