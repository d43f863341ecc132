#pragma once

#include <utility>
#include <vector>

namespace game_of_life {

class GameOfLife {
  public:
    using Matrix = std::vector<std::vector<int>>;

    explicit GameOfLife(Matrix matrix) : matrix_(std::move(matrix)) {}

    const Matrix& matrix() const { return matrix_; }

    void tick() {
        Matrix next = matrix_;
        for (int row = 0; row < height(); ++row) {
            for (int column = 0; column < width(); ++column) {
                const int neighbors = live_neighbors(row, column);
                next[row][column] = neighbors == 3 || (neighbors == 2 && is_alive(row, column));
            }
        }
        matrix_ = std::move(next);
    }

  private:
    int height() const { return static_cast<int>(matrix_.size()); }
    int width() const { return matrix_.empty() ? 0 : static_cast<int>(matrix_[0].size()); }

    // The only place that knows about edges.
    bool is_alive(int row, int column) const {
        const bool inside = row >= 0 && row < height() && column >= 0 && column < width();
        return inside && matrix_[row][column] == 1;
    }

    int live_neighbors(int row, int column) const {
        int count = 0;
        for (int down = -1; down <= 1; ++down) {
            for (int right = -1; right <= 1; ++right) {
                if ((down != 0 || right != 0) && is_alive(row + down, column + right)) ++count;
            }
        }
        return count;
    }

    Matrix matrix_;
};

}  // namespace game_of_life
