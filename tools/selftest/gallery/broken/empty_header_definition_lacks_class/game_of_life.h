#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& start) : grid(start) {}
    Grid matrix() const { return grid; }
    void tick() { grid[0][0] = lives(grid[0][0], 0); }

  private:
    static bool lives(int cell, int neighbors);
    Grid grid;
};

inline bool lives(int cell, int neighbors) { return neighbors == 3 || (cell && neighbors == 2); }
