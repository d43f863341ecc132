#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lab/core/pattern.h"

// What any quadtree needs. Its squares are 2^level cells a side and have numbers, of which 0 is
// the empty square of every level. A `Tree` has parts(id), the quarters of a square in reading
// order, and join(level, parts), the square that has those quarters.
namespace life::detail {

using SquareId = std::uint32_t;
using Quarters = std::array<SquareId, 4>;

// A root of this level holds every cell within the limits.
constexpr int max_root_level = 63;

// A root lies where macrocell files have it, with its last quarter at 0,1.
constexpr std::int64_t root_left(int level) { return -(std::int64_t{1} << (level - 1)); }
constexpr std::int64_t root_top(int level) { return root_left(level) + 1; }

[[noreturn]] void refuse_far_cell();

// The same cells in the middle of a square of the next level.
template <class Tree>
SquareId padded(Tree& tree, SquareId id, int level) {
    Quarters parts = tree.parts(id);
    for (int i = 0; i < 4; ++i) {
        Quarters corner{};
        corner[3 - i] = parts[i];
        parts[i] = tree.join(level, corner);
    }
    return tree.join(level + 1, parts);
}

// Drops empty margins while the level is above `least`.
template <class Tree>
void trim(Tree& tree, SquareId& id, int& level, int least) {
    while (level > least) {
        Quarters middle{};
        for (int i = 0; i < 4; ++i) {
            Quarters rest = tree.parts(tree.parts(id)[i]);
            std::swap(middle[i], rest[3 - i]);
            if (rest != Quarters{}) return;
        }
        id = tree.join(level - 1, middle);
        --level;
    }
}

struct PlacedSquare {
    std::int64_t x;
    SquareId id;
};
using Band = std::vector<PlacedSquare>;

// Splits a band of squares, which lie side by side from row y on, down to those of level `least`
// that hold cells and touch the window. Calls visit(band, y) from top to bottom.
template <class Tree, class Visit>
void for_each_band(const Tree& tree, const Band& band, std::int64_t y, int level, int least,
                   const Rect& window, const Visit& visit) {
    if (band.empty()) return;
    if (level <= least) return visit(band, y);
    const auto half = std::int64_t{1} << (level - 1);
    Band smaller;
    for (int row = 0; row < 2; ++row) {
        const auto top = y + row * half;
        if (top >= window.bottom() || top + half <= window.y) continue;
        smaller.clear();
        for (const PlacedSquare& square : band) {
            for (int column = 0; column < 2; ++column) {
                const SquareId part = tree.parts(square.id)[2 * row + column];
                const auto x = square.x + column * half;
                if (part != 0 && x < window.right() && x + half > window.x) {
                    smaller.push_back({x, part});
                }
            }
        }
        for_each_band(tree, smaller, top, level - 1, least, window, visit);
    }
}

}  // namespace life::detail
