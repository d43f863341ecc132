#include "lab/core/extent.h"

#include <string>

#include "lab/core/detail/tree_walk.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"

namespace life {

void Extent::add_row(std::uint64_t row, std::int64_t y) {
    if (row == 0) return;
    cells += count_bits(row);
    patches = 1;
    left = std::min<std::int64_t>(left, lowest_bit(row));
    last_x = std::max<std::int64_t>(last_x, highest_bit(row));
    top = std::min(top, y);
    last_y = std::max(last_y, y);
}

std::uint64_t Extent::population() const {
    if (cells == countless) {
        throw InputError("there are too many cells to count: the limit is " +
                         std::to_string(countless - 1));
    }
    return cells;
}

Rect Extent::box(int level) const {
    if (cells == 0) return {};
    const auto x = detail::root_left(level);
    const auto y = detail::root_top(level);
    if (std::min(x + left, y + top) < -limits::max_coordinate ||
        std::max(x + last_x, y + last_y) > limits::max_coordinate) {
        detail::refuse_far_cell();
    }
    return {x + left, y + top, last_x - left + 1, last_y - top + 1};
}

}  // namespace life
