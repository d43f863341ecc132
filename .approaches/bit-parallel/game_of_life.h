#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace game_of_life {

class GameOfLife {
  public:
    using Matrix = std::vector<std::vector<int>>;

    // Bit b of word w holds column 64 w + b. A ring of zero words surrounds the board.
    explicit GameOfLife(const Matrix& matrix)
        : width_(matrix.empty() ? 0 : matrix[0].size()),
          words_(matrix.size() + 2, std::vector<Word>((width_ + 63) / 64 + 2)) {
        for (std::size_t y = 0; y < matrix.size(); ++y) {
            for (std::size_t x = 0; x < width_; ++x) {
                words_[y + 1][x / 64 + 1] |= static_cast<Word>(matrix[y][x]) << x % 64;
            }
        }
    }

    Matrix matrix() const {
        Matrix result(words_.size() - 2, std::vector<int>(width_));
        for (std::size_t y = 0; y < result.size(); ++y) {
            for (std::size_t x = 0; x < width_; ++x) {
                result[y][x] = static_cast<int>(words_[y + 1][x / 64 + 1] >> x % 64 & 1);
            }
        }
        return result;
    }

    void tick() {
        auto next = words_;
        for (std::size_t y = 1; y + 1 < next.size(); ++y) {
            for (std::size_t w = 1; w + 1 < next[y].size(); ++w) next[y][w] = next_word(y, w);
            // Bits past the right edge stay zero, so that they never count as neighbors.
            next[y][width_ / 64 + 1] &= (Word{1} << width_ % 64) - 1;
        }
        words_ = std::move(next);
    }

  private:
    using Word = std::uint64_t;

    // 64 counters side by side. Each has a bit for ones, a bit for twos, and one for "too many".
    struct Counters {
        Word ones = 0;
        Word twos = 0;
        Word crowded = 0;

        void add(Word neighbors) {
            const Word carry = ones & neighbors;
            ones ^= neighbors;
            crowded |= twos & carry;
            twos ^= carry;
        }
    };

    Word next_word(std::size_t y, std::size_t w) const {
        Counters count;
        for (const std::size_t row : {y - 1, y, y + 1}) {
            const std::vector<Word>& line = words_[row];
            count.add(line[w] << 1 | line[w - 1] >> 63);
            count.add(line[w] >> 1 | line[w + 1] << 63);
            if (row != y) count.add(line[w]);
        }
        return count.twos & ~count.crowded & (count.ones | words_[y][w]);
    }

    std::size_t width_;
    std::vector<std::vector<Word>> words_;
};

}  // namespace game_of_life
