#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace game_of_life {

class GameOfLife {
  public:
    using Matrix = std::vector<std::vector<int>>;

    explicit GameOfLife(Matrix matrix) : matrix_(std::move(matrix)) {}

    const Matrix& matrix() const { return matrix_; }

    void tick() {
        const Matrix old = padded();
        for (std::size_t row = 0; row < matrix_.size(); ++row) {
            const auto& above = old[row];
            const auto& level = old[row + 1];
            const auto& below = old[row + 2];
            for (std::size_t x = 1; x + 1 < level.size(); ++x) {
                const int neighbors = above[x - 1] + above[x] + above[x + 1] + level[x - 1] +
                                      level[x + 1] + below[x - 1] + below[x] + below[x + 1];
                matrix_[row][x - 1] = neighbors == 3 || (neighbors == 2 && level[x] == 1);
            }
        }
    }

  private:
    // The board inside a ring of dead cells, so that every real cell has eight neighbors.
    Matrix padded() const {
        const std::size_t width = matrix_.empty() ? 0 : matrix_[0].size();
        Matrix result(matrix_.size() + 2, std::vector<int>(width + 2));
        for (std::size_t row = 0; row < matrix_.size(); ++row) {
            std::copy(matrix_[row].begin(), matrix_[row].end(), result[row + 1].begin() + 1);
        }
        return result;
    }

    Matrix matrix_;
};

}  // namespace game_of_life
