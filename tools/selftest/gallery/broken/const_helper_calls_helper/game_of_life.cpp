#include "game_of_life.h"

std::vector<int>& GameOfLife::row_at(int row) { return grid[row]; }

int GameOfLife::neighbors(int row, int column) const {
    const int right = row_at(row)[column + 1];
    return right;
}
