#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lab/core/extent.h"
#include "lab/core/pattern.h"

namespace life {

// Cells as squares made of four smaller ones, in which equal squares are stored once. A regular
// pattern is small in this form however many cells it has. It is what a macrocell file holds.
class Quadtree {
  public:
    using Id = std::uint32_t;  // 0 is the empty square of any size.
    using Parts = std::array<Id, 4>;

    static constexpr int bitmap_level = 3;

    struct Square {
        int level = 0;  // The side is 2^level.
        State max_state = 0;
        Parts parts{};           // In reading order. At level 1 they are states; a bitmap has none.
        std::uint64_t bits = 0;  // Up to bitmap_level: bit 8y + x is set for a cell that is not 0.
        Extent extent;
    };

    Quadtree() = default;

    // With `bitmaps` the smallest squares are 8x8 and every cell gets state 1; else they are 2x2.
    explicit Quadtree(const Pattern& cells, bool bitmaps = true);

    // Squares are added from the smallest up. The parts must be of the level below, or 0.
    Id add_bitmap(std::uint64_t bits);
    Id join(int level, const Parts& parts);

    // Puts the last quarter of the square at 0,1. Throws InputError past limits::max_coordinate.
    void set_root(Id id);

    Id root() const { return root_; }
    int level() const { return level_; }
    const Square& square(Id id) const { return squares_[id]; }
    const Parts& parts(Id id) const { return squares_[id].parts; }
    std::size_t size() const { return squares_.size(); }  // Every Id is less.

    const Extent& extent() const { return square(root_).extent; }

    // Throws InputError if there are too many cells to count.
    std::uint64_t population() const { return extent().population(); }
    Rect bounding_box() const { return extent().box(level_); }

    // Every cell on its own. Throws MemoryError.
    Pattern flattened() const;

  private:
    Id add(const Square& square);
    Id& slot_for(const Square& square);
    State state_at(Id bitmap, int x, int y) const;

    std::vector<Square> squares_{Square{}};
    std::vector<Id> slots_;  // A hash table of the squares.
    Id root_ = 0;
    int level_ = bitmap_level + 1;
};

}  // namespace life
