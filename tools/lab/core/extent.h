#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "lab/core/rect.h"

namespace life {

// How many cells a square of a quadtree holds and where, counted from its top-left corner. The
// square has at most 2^63 cells a side.
struct Extent {
    static constexpr auto countless = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t cells = 0;    // Sums stop at `countless`.
    std::uint64_t patches = 0;  // The squares of 64x64 that hold cells: the cost of laying it out.
    std::int64_t left = std::numeric_limits<std::int64_t>::max();
    std::int64_t top = std::numeric_limits<std::int64_t>::max();
    std::int64_t last_x = -1;
    std::int64_t last_y = -1;

    // Adds quarter 0 to 3, in reading order, of a square that is 2^level cells a side.
    void add(const Extent& part, int quarter, int level) {
        if (part.cells == 0) return;
        const auto dx = std::int64_t{quarter % 2} << (level - 1);
        const auto dy = std::int64_t{quarter / 2} << (level - 1);
        cells += std::min(part.cells, countless - cells);
        patches = level <= 6 ? 1 : patches + std::min(part.patches, countless - patches);
        left = std::min(left, part.left + dx);
        top = std::min(top, part.top + dy);
        last_x = std::max(last_x, part.last_x + dx);
        last_y = std::max(last_y, part.last_y + dy);
    }

    // Adds row y of a square of at most 64 cells a side.
    void add_row(std::uint64_t row, std::int64_t y);

    // Throws InputError if there are too many to count.
    std::uint64_t population() const;

    // The cells' box, if this is the root of a tree. Throws InputError past the limits.
    Rect box(int level) const;
};

}  // namespace life
