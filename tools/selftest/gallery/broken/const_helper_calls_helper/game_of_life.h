#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& start) : grid(start) {}
    Grid matrix() const { return grid; }
    void tick() { grid[0][0] = neighbors(0, 0) == 3; }

  private:
    int neighbors(int row, int column) const;
    std::vector<int>& row_at(int row);
    Grid grid;
};
