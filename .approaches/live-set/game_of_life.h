#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace game_of_life {

class GameOfLife {
  public:
    using Matrix = std::vector<std::vector<int>>;

    explicit GameOfLife(const Matrix& matrix)
        : height_(static_cast<int>(matrix.size())),
          width_(matrix.empty() ? 0 : static_cast<int>(matrix[0].size())) {
        for (int row = 0; row < height_; ++row) {
            for (int column = 0; column < width_; ++column) {
                if (matrix[row][column] == 1) live_.insert({row, column});
            }
        }
    }

    Matrix matrix() const {
        Matrix result(height_, std::vector<int>(width_));
        for (const auto& [row, column] : live_) result[row][column] = 1;
        return result;
    }

    void tick() {
        std::set<Cell> next;
        for (const auto& [cell, neighbors] : neighbor_counts()) {
            const bool lives = neighbors == 3 || (neighbors == 2 && live_.count(cell) == 1);
            if (lives && is_on_board(cell)) next.insert(next.end(), cell);
        }
        live_ = std::move(next);
    }

  private:
    using Cell = std::pair<int, int>;

    // Each live cell tells its neighbors. A cell that hears nothing cannot be alive next.
    std::map<Cell, int> neighbor_counts() const {
        std::map<Cell, int> counts;
        for (const auto& [row, column] : live_) {
            for (const int r : {row - 1, row, row + 1}) {
                for (const int c : {column - 1, column, column + 1}) {
                    if (r != row || c != column) ++counts[{r, c}];
                }
            }
        }
        return counts;
    }

    bool is_on_board(Cell cell) const {
        return cell.first >= 0 && cell.first < height_ && cell.second >= 0 && cell.second < width_;
    }

    int height_;
    int width_;
    std::set<Cell> live_;
};

}  // namespace game_of_life
