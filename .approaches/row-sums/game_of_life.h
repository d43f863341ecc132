#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace game_of_life {

class GameOfLife {
  public:
    using Row = std::vector<int>;

    explicit GameOfLife(std::vector<Row> rows) : rows_(std::move(rows)) {}

    const std::vector<Row>& matrix() const { return rows_; }

    // A row's sums are taken before it changes, so no second board is needed.
    void tick() {
        Row above = sums_of_three(rows_.size());
        Row level = sums_of_three(0);
        for (std::size_t y = 0; y < rows_.size(); ++y) {
            Row below = sums_of_three(y + 1);
            for (std::size_t x = 0; x < level.size(); ++x) {
                const int block = above[x] + level[x] + below[x];  // Includes the cell itself.
                rows_[y][x] = block == 3 || (block == 4 && rows_[y][x] == 1);
            }
            above = std::exchange(level, std::move(below));
        }
    }

  private:
    // Each cell plus those to its left and right. A row past the last is all dead.
    Row sums_of_three(std::size_t y) const {
        Row sums(rows_.empty() ? 0 : rows_[0].size());
        if (y >= rows_.size() || sums.empty()) return sums;
        const Row& cells = rows_[y];
        int running = cells[0];
        for (std::size_t x = 0; x < cells.size(); ++x) {
            if (x + 1 < cells.size()) running += cells[x + 1];
            sums[x] = running;
            if (x > 0) running -= cells[x - 1];
        }
        return sums;
    }

    std::vector<Row> rows_;
};

}  // namespace game_of_life
