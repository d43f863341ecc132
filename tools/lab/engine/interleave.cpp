#include "lab/engine/detail/interleave.h"

#include <algorithm>
#include <array>

#include "lab/core/bits.h"

namespace life::detail {
namespace {

using Square = std::array<std::uint64_t, word_cells>;

// Turns 64x64 bits about their diagonal, by swapping the off-diagonal quarters of ever smaller
// squares.
template <int side = word_cells / 2>
void transpose(Square& rows) {
    constexpr auto left_columns = ~std::uint64_t{0} / ((std::uint64_t{1} << side) + 1);
    for (int top = 0; top < word_cells; top += 2 * side) {
        for (int y = top; y < top + side; ++y) {
            const auto differences = ((rows[y] >> side) ^ rows[y + side]) & left_columns;
            rows[y] ^= differences << side;
            rows[y + side] ^= differences;
        }
    }
    if constexpr (side > 1) transpose<side / 2>(rows);
}

}  // namespace

// A shift by 64 is undefined, so those that may be that long are made in two steps.

void interleave(const std::uint64_t* from, std::uint64_t* to, std::int64_t words) {
    for (std::int64_t first = 0; first < words; first += word_cells) {
        Square square;
        for (std::uint64_t bit = 0, x = first; bit < word_cells; ++bit, x += words) {
            const std::uint64_t* word = from + x / word_cells;
            square[bit] = word[0] >> x % word_cells | word[1] << 1 << (63 - x % word_cells);
        }
        transpose(square);
        std::copy_n(square.begin(), std::min<std::int64_t>(word_cells, words - first), to + first);
    }
}

void deinterleave(const std::uint64_t* from, std::uint64_t* to, std::int64_t words) {
    std::fill_n(to, words, 0);
    for (std::int64_t first = 0; first < words; first += word_cells) {
        Square square{};
        std::copy_n(from + first, std::min<std::int64_t>(word_cells, words - first),
                    square.begin());
        transpose(square);
        for (std::uint64_t bit = 0, x = first; bit < word_cells; ++bit, x += words) {
            std::uint64_t* word = to + x / word_cells;
            word[0] |= square[bit] << x % word_cells;
            word[1] |= square[bit] >> 1 >> (63 - x % word_cells);
        }
    }
}

}  // namespace life::detail
