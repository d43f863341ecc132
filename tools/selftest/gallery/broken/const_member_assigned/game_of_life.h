#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& grid) { board = grid; }
    Grid matrix() const { return board; }
    void tick() {}

  private:
    const Grid board;
};
