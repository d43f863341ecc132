#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const std::vector<std::vector<int>>& grid) {
        for (std::size_t row = 0; row < grid.size(); ++row) grid[row] = grid[row];
    }
    Grid matrix() const { return grid; }
    void tick() {}

  private:
    Grid grid;
};
