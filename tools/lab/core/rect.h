#pragma once

#include <algorithm>
#include <cstdint>

namespace life {

// A rectangle of cells. x grows to the right and y downwards.
struct Rect {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    // One past the last column, and one past the last row.
    std::int64_t right() const { return x + width; }
    std::int64_t bottom() const { return y + height; }

    bool empty() const { return width <= 0 || height <= 0; }

    bool contains(std::int64_t cell_x, std::int64_t cell_y) const {
        return cell_x >= x && cell_x < right() && cell_y >= y && cell_y < bottom();
    }

    bool contains(const Rect& other) const {
        return other.empty() || (contains(other.x, other.y) && other.right() <= right() &&
                                 other.bottom() <= bottom());
    }

    // The smallest rectangle that holds both.
    Rect united(const Rect& other) const {
        if (other.empty()) return *this;
        if (empty()) return other;
        const auto left = std::min(x, other.x);
        const auto top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    // The cells in both, or Rect{} if there are none.
    Rect intersected(const Rect& other) const {
        const auto left = std::max(x, other.x);
        const auto top = std::max(y, other.y);
        const auto end_x = std::min(right(), other.right());
        const auto end_y = std::min(bottom(), other.bottom());
        return left < end_x && top < end_y ? Rect{left, top, end_x - left, end_y - top} : Rect{};
    }

    bool operator==(const Rect& other) const {
        return x == other.x && y == other.y && width == other.width && height == other.height;
    }
    bool operator!=(const Rect& other) const { return !(*this == other); }
};

}  // namespace life
