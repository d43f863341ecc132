#pragma once

#include <vector>

// Model-written. It counts nothing, so no hint may speak of its counts.
class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& board) : board_(board) {}

    std::vector<std::vector<int>> matrix() const { return board_; }

    void tick() {
        for (std::vector<int>& row : board_) {
            for (int& cell : row) cell = 1 - cell;
        }
    }

  private:
    std::vector<std::vector<int>> board_;
};
