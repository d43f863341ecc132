#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& start) : grid(start), width(start[0].length) {}
    Grid matrix() const { return grid; }
    void tick() { grid[0][width - 1] = 0; }

  private:
    Grid grid;
    int width;
};
