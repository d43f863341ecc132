#pragma once

#include <cstdlib>
#include <vector>

// A model-written solution in a beginner's style.
namespace game_of_life {

using Grid = std::vector<std::vector<int>>;

class GameOfLife {
  public:
    explicit GameOfLife(const Grid& start) { grid_ = start; }

    Grid matrix() { return grid_; }

    void tick() {
        const int rows = static_cast<int>(grid_.size());
        const int columns = rows == 0 ? 0 : static_cast<int>(grid_[0].size());
        std::system("cls");
        Grid next = grid_;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const int n = count(row, column, rows, columns);
                const bool alive = grid_[row][column] == 1;
                const bool survives = n == 2 || n == 3;
                const bool born = n == 3;
                next[row][column] = (alive ? survives : born) ? 1 : 0;
            }
        }
        grid_ = next;
    }

  private:
    int count(int row, int column, int rows, int columns) const {
        int total = 0;
        for (int down = -1; down <= 1; ++down) {
            for (int right = -1; right <= 1; ++right) {
                if (down == 0 && right == 0) continue;
                int r = row + down;
                int c = column + right;
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                total += grid_[r][c];
            }
        }
        return total;
    }

    Grid grid_;
};

}  // namespace game_of_life
