#include "lab/engine/hashlife/detail/block_table.h"

#include <cstring>

namespace life::detail::hashlife {

using std::uint64_t;

BlockTable::BlockTable(const Rule& rule) : middles_(1 << 16), recent_(1 << 14) {
    // First the middle of the 3x3 cells at the top left of a block.
    constexpr unsigned corner = 0x777;
    std::array<std::uint8_t, corner + 1> next{};
    for (unsigned block = 0; block <= corner; ++block) {
        const auto view =
            (block & 7) | (block >> 4 & 1) << 3 | (block >> 6 & 1) << 4 | block >> 8 << 5;
        next[block] = rule.next_among(block >> 5 & 1, view);
    }
    for (unsigned block = 0; block < middles_.size(); ++block) {
        middles_[block] = next[block & corner] | next[block >> 1 & corner] << 1 |
                          next[block >> 4 & corner] << 2 | next[block >> 5 & corner] << 3;
    }
}

// Each generation loses a cell on every side, and moves what is left back to the top left.
void BlockTable::step_rows(uint64_t* rows, int side, int generations) {
    for (; generations > 0; --generations) {
        side -= 2;
        const uint64_t places = low_bits(side) & 0x5555555555555555;
        for (int y = 0; y < side; y += 2) {
            const uint64_t a = rows[y], b = rows[y + 1], c = rows[y + 2], d = rows[y + 3];
            uint64_t any = a | b | c | d;
            any |= any >> 1;
            uint64_t upper = 0;
            uint64_t lower = 0;
            for (auto rest = (any | any >> 2) & places; rest != 0; rest &= rest - 1, ++look_ups_) {
                const int x = lowest_bit(rest);
                const uint64_t cells = middles_[(a >> x & 15) | (b >> x & 15) << 4 |
                                                (c >> x & 15) << 8 | (d >> x & 15) << 12];
                upper |= (cells & 3) << x;
                lower |= cells >> 2 << x;
            }
            rows[y] = upper;
            rows[y + 1] = lower;
        }
    }
}

uint64_t BlockTable::four_generations_on(const Bitmaps& block) {
    if ((block[0] | block[1] | block[2] | block[3]) == 0) return 0;
    const auto hash =
        mix_bits(mix_bits(block[0] + 3 * block[3]) + block[1] * 0x9e3779b97f4a7c15 + block[2]);
    Recent& recent = recent_[hash & (recent_.size() - 1)];
    ++look_ups_;
    if (std::memcmp(&recent.block, &block, sizeof block) == 0) return recent.middle;
    std::array<uint64_t, 16> rows;
    for (int y = 0; y < 8; ++y) {
        rows[y] = (block[0] >> 8 * y & 0xff) | (block[1] >> 8 * y & 0xff) << 8;
        rows[y + 8] = (block[2] >> 8 * y & 0xff) | (block[3] >> 8 * y & 0xff) << 8;
    }
    step_rows(rows.data(), 16, 4);
    recent = {block, 0};
    for (int y = 0; y < 8; ++y) recent.middle |= rows[y] << 8 * y;
    return recent.middle;
}

void BlockTable::step_leaves(const std::array<const Leaf*, 4>& leaves, int generations,
                             Leaf& middle) {
    auto rows = joined_rows(leaves);
    const int skipped = leaf_side / 2 - generations;
    for (int y = 0; y < leaf_side + 2 * generations; ++y) rows[y] = rows[y + skipped] >> skipped;
    step_rows(rows.data(), leaf_side + 2 * generations, generations % 4);

    int side = leaf_side / 8 + generations / 4;  // In bitmaps.
    uint64_t grid[8][8]{};
    for (int y = 0; y < 8 * side; ++y) {
        if (rows[y] == 0) continue;
        for (int x = 0; x < side; ++x) grid[y / 8][x] |= (rows[y] >> 8 * x & 0xff) << y % 8 * 8;
    }
    while (--side >= leaf_side / 8) {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                grid[y][x] = four_generations_on(
                    {grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]});
            }
        }
    }
    middle = {};
    for (int y = 0; y < leaf_side; ++y) {
        for (int x = 0; x < leaf_side / 8; ++x)
            middle[y] |= (grid[y / 8][x] >> y % 8 * 8 & 0xff) << 8 * x;
    }
}

}  // namespace life::detail::hashlife
