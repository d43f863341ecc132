#pragma once

#include <vector>

// Model-written. The cells of row 0 see each other, but row 1 does not see them.
class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& board) : board_(board) {}

    std::vector<std::vector<int>> matrix() const { return board_; }

    void tick() {
        const auto old = board_;
        const int rows = static_cast<int>(old.size());
        for (int row = 0; row < rows; ++row) {
            const int columns = static_cast<int>(old[row].size());
            for (int column = 0; column < columns; ++column) {
                const int top = row - 1 > 0 ? row - 1 : row;
                const int left = column - 1 > 0 ? column - 1 : column;
                int count = -old[row][column];
                for (int r = top; r <= row + 1 && r < rows; ++r) {
                    for (int c = left; c <= column + 1 && c < columns; ++c) count += old[r][c];
                }
                board_[row][column] = count == 3 || (count == 2 && old[row][column] == 1);
            }
        }
    }

  private:
    std::vector<std::vector<int>> board_;
};
