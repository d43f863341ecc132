#pragma once

// Finds the board and the count of neighbors among a solution's variables.

#include "kata/trace/recording.h"

namespace kata::trace {

// The work that a solution did on one cell.
struct Cell {
    Position position;
    bool is_alive = false;
    int true_count = 0;

    bool is_counted = false;
    bool is_compared = false;  // The count was compared with 2 or 3.
    long long count = 0;

    // The cell's events are split where its count is first put to use.
    Events counting = {};
    Events deciding = {};
};
using Cells = std::vector<Cell>;

// The variables that say which cell is being worked on.
struct Cursor {
    std::string row = {};  // It is empty if `column` is an index into all the cells, row after row.
    std::string column = {};
    int margin = 0;  // It is 1 if the variables count from a border of dead cells.
};

struct Count {
    Variable variable = {};
    Cursor cursor = {};
    std::vector<Cells> games = {};  // This is empty if no variable is clearly the count.
    Words names = {};  // These held the same numbers on their way, such as a helper's own variable.
    bool includes_cell = false;  // The rules are written for the sum of all nine cells.

    // This is what the variable should hold for a cell.
    int wanted(const Cell& cell) const {
        return cell.true_count + (includes_cell && cell.is_alive ? 1 : 0);
    }
};

// This also fills in `is_on_board` and `cell` for each element in the games.
Count find_count(std::vector<Recording>& games, const World& world);

}  // namespace kata::trace
