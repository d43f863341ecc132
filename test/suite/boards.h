#pragma once

#include "board.h"

// Ways for a test to get boards.
namespace kata {

// The longer names are safe from a solution's macros.
enum Cell { dead = 0, alive = 1, dead_cell = 0, live_cell = 1 };

// Boards drawn side by side as rows of 0 and 1. Arrows between them are decoration.
Boards draw_generations(const std::string& drawing);
Board draw(const std::string& drawing);

// The same seed gives the same board on every system.
Board random_board(int rows, int columns, unsigned seed, int percent_alive = 40);

// `board` with a margin of dead cells on every side.
Board framed(const Board& board, int margin);

// Every board of one shape, those with the fewest live cells first.
Boards every_board(int rows, int columns);

// Every board of every shape with exactly this many cells.
Boards every_board_with_cells(int cells);

// Every 3x3 board with this middle cell and `fewest` to `most` live cells around it.
Boards neighborhoods(Cell middle, int fewest, int most);

}  // namespace kata
