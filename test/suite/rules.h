#pragma once

#include "board.h"

// The suite's right answers. They never come from game_of_life.h, which students overwrite.
namespace kata {

int live_neighbors(const Board& board, int row, int column);
bool lives_next(bool alive, int neighbors);
Board after_ticks(Board board, int ticks);

}  // namespace kata
