#pragma once
#include <vector>

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& start) : grid(start) {}
    Grid matrix() const { return grid; }
    void tick();

  private:
    Grid grid;
};

#include "game_of_life.cpp"
