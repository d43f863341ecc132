#pragma once

#include <vector>

// Model-written. One bounds check serves the cell itself as well as its neighbors.
namespace game_of_life {

class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& board) : board_(board) {}

    std::vector<std::vector<int>> matrix() const { return board_; }

    void tick() {
        auto next = board_;
        for (int row = 0; row < static_cast<int>(board_.size()); ++row) {
            for (int column = 0; column < static_cast<int>(board_[row].size()); ++column) {
                int count = -at(row, column);
                for (int r = row - 1; r <= row + 1; ++r) {
                    for (int c = column - 1; c <= column + 1; ++c) count += at(r, c);
                }
                next[row][column] = count == 3 || (count == 2 && at(row, column) == 1);
            }
        }
        board_ = next;
    }

  private:
    int at(int row, int column) const {
        if (row <= 0 || row >= static_cast<int>(board_.size())) return 0;
        if (column < 0 || column >= static_cast<int>(board_[row].size())) return 0;
        return board_[row][column];
    }

    std::vector<std::vector<int>> board_;
};

}  // namespace game_of_life
