#include "lab/engine/detail/cell_hash.h"

#include <array>

#include "lab/core/bits.h"

namespace life::detail::cell_hash {
namespace {

using std::uint64_t;
using Table = std::array<uint64_t, 64>;

constexpr uint64_t row_factor = 0x2545f4914f6cdd1d;

constexpr uint64_t times(uint64_t a, uint64_t b) { return reduced(Wide{a} * b); }

// Entry i is base^i, or with `squaring` base^(2^i).
constexpr Table powers(uint64_t base, bool squaring) {
    Table table{squaring ? base : 1};
    for (int i = 1; i < 64; ++i) table[i] = times(table[i - 1], squaring ? table[i - 1] : base);
    return table;
}

constexpr Table rows = powers(row_factor, false);
constexpr Table rightwards = powers(2, true);
constexpr Table downwards = powers(row_factor, true);

uint64_t power(const Table& squares, std::int64_t coordinate) {
    uint64_t product = 1;
    for (auto rest = coordinate + (uint64_t{1} << 63); rest != 0; rest &= rest - 1) {
        product = times(product, squares[lowest_bit(rest)]);
    }
    return product;
}

}  // namespace

Wide of_row(uint64_t cells, int y) { return Wide{cells} * rows[y]; }

uint64_t quarter_factor(int quarter, int level) {
    return times(quarter % 2 == 1 ? rightwards[level - 1] : 1,
                 quarter / 2 == 1 ? downwards[level - 1] : 1);
}

uint64_t place_factor(std::int64_t x, std::int64_t y) {
    return times(power(rightwards, x), power(downwards, y));
}

}  // namespace life::detail::cell_hash
