#include "lab/core/quadtree.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "lab/core/detail/tree_walk.h"
#include "lab/core/memory.h"

namespace life {
namespace {

using std::int64_t;
using std::uint64_t;

// A square of some level, with its place counted in such squares.
struct Placed {
    uint64_t y;
    uint64_t x;
    Quadtree::Id id;
};

// Places are counted from the corner of the largest root, so that none is negative.
uint64_t column_of(int64_t x) { return x - detail::root_left(detail::max_root_level); }
uint64_t row_of(int64_t y) { return y - detail::root_top(detail::max_root_level); }

std::vector<Placed> smallest_squares(Quadtree& tree, const Pattern& cells, int level) {
    std::vector<Placed> squares;
    std::map<uint64_t, uint64_t> band;  // By column: a bitmap, or four states of a byte each.
    uint64_t band_row = 0;
    const auto finish_band = [&] {
        require_memory(2 * band.size() * sizeof(Placed));
        for (const auto& [column, bits] : band) {
            Quadtree::Parts states{};
            for (int i = 0; i < 4; ++i) states[i] = bits >> 8 * i & 0xff;
            const auto id = level == 1 ? tree.join(1, states) : tree.add_bitmap(bits);
            squares.push_back({band_row, column, id});
        }
        band.clear();
    };
    cells.for_each_word([&](const Word& word) {
        const auto y = row_of(word.y);
        if (y >> level != band_row) finish_band();
        band_row = y >> level;
        for (auto rest = word.cells; rest != 0;) {
            const int bit = level == 1 ? lowest_bit(rest) : lowest_bit(rest) & -8;
            band[column_of(word.x + bit) >> level] |=
                level == 1 ? uint64_t{word.state} << 8 * (y % 2 * 2 + bit % 2)
                           : (rest >> bit & 0xff) << 8 * (y % 8);
            rest &= ~low_bits(bit + (level == 1 ? 1 : 8));
        }
    });
    finish_band();
    return squares;
}

}  // namespace

Quadtree::Quadtree(const Pattern& cells, bool bitmaps) {
    int level = bitmaps ? bitmap_level : 1;
    std::vector<Placed> squares = smallest_squares(*this, cells, level);
    const auto parent_is_earlier = [](const Placed& a, const Placed& b) {
        return std::pair(a.y / 2, a.x / 2) < std::pair(b.y / 2, b.x / 2);
    };
    while (level++ < detail::max_root_level) {
        std::stable_sort(squares.begin(), squares.end(), parent_is_earlier);
        auto parent = squares.begin();
        for (auto next = squares.begin(); next != squares.end();) {
            const Placed first = *next;
            Parts quarters{};
            for (; next != squares.end() && !parent_is_earlier(first, *next); ++next) {
                quarters[next->y % 2 * 2 + next->x % 2] = next->id;
            }
            *parent++ = {first.y / 2, first.x / 2, join(level, quarters)};
        }
        squares.erase(parent, squares.end());
    }
    if (!squares.empty()) set_root(squares[0].id);
}

Quadtree::Id& Quadtree::slot_for(const Square& square) {
    uint64_t hash = square.bits + square.level;
    for (const Id part : square.parts) hash = mix_bits(hash) + part;
    for (hash = mix_bits(hash);; ++hash) {
        Id& slot = slots_[hash & (slots_.size() - 1)];
        const Square& other = squares_[slot];
        if (slot == 0 || std::tie(other.bits, other.level, other.parts) ==
                             std::tie(square.bits, square.level, square.parts)) {
            return slot;
        }
    }
}

Quadtree::Id Quadtree::add(const Square& square) {
    if (2 * squares_.size() >= slots_.size()) {
        const auto room = std::max<std::size_t>(slots_.size(), 64);
        require_memory(room * (sizeof(Square) + 2 * sizeof(Id)));
        squares_.reserve(room);
        slots_.assign(2 * room, 0);
        for (Id id = 1; id < squares_.size(); ++id) slot_for(squares_[id]) = id;
    }
    Id& slot = slot_for(square);
    if (slot == 0) {
        slot = static_cast<Id>(squares_.size());
        squares_.push_back(square);
    }
    return slot;
}

Quadtree::Id Quadtree::add_bitmap(uint64_t bits) {
    if (bits == 0) return 0;
    Square square{bitmap_level, 1, {}, bits, {}};
    for (int y = 0; y < 8; ++y) square.extent.add_row(bits >> 8 * y & 0xff, y);
    return add(square);
}

Quadtree::Id Quadtree::join(int level, const Parts& parts) {
    if (parts == Parts{}) return 0;
    Square square{level, 0, parts, 0, {}};
    for (int i = 0; i < 4; ++i) {
        if (parts[i] == 0) continue;
        const Square cell{0, static_cast<State>(parts[i]), {}, 1, {1, 1, 0, 0, 0, 0}};
        const Square& part = level == 1 ? cell : squares_[parts[i]];
        square.max_state = std::max(square.max_state, part.max_state);
        if (level <= bitmap_level) square.bits |= part.bits << ((i / 2 * 8 + i % 2) << (level - 1));
        // A larger square can only be margin, which set_root drops.
        if (level <= detail::max_root_level) square.extent.add(part.extent, i, level);
    }
    return add(square);
}

void Quadtree::set_root(Id id) {
    int level = id == 0 ? bitmap_level + 1 : square(id).level;
    if (const auto bits = square(id).bits; bits != 0 && parts(id) == Parts{}) {
        // A bitmap has no quarters to pad, so each of its corners moves to the opposite one.
        constexpr uint64_t west = 0x0f0f0f0f0f0f0f0f;
        id =
            join(++level, {add_bitmap((bits & west) << 36), add_bitmap((bits & ~west) << 32 >> 4),
                           add_bitmap((bits & west) >> 32 << 4), add_bitmap((bits & ~west) >> 36)});
    }
    for (; level <= bitmap_level; ++level) id = detail::padded(*this, id, level);
    detail::trim(*this, id, level, bitmap_level + 1);
    if (level > detail::max_root_level) detail::refuse_far_cell();
    square(id).extent.box(level);  // Checks the limits.
    root_ = id;
    level_ = level;
}

State Quadtree::state_at(Id bitmap, int x, int y) const {
    Id id = bitmap;
    for (int bit = bitmap_level - 1; bit >= 0; --bit) {
        id = parts(id)[(y >> bit & 1) * 2 + (x >> bit & 1)];
    }
    return static_cast<State>(id);
}

Pattern Quadtree::flattened() const {
    require_memory(extent().cells / 8);
    PatternBuilder builder;
    const auto add_band = [&](const detail::Band& band, int64_t top) {
        for (int y = 0; y < 8; ++y) {
            for (const auto& [left, id] : band) {
                auto row = square(id).bits >> 8 * y & 0xff;
                if (square(id).max_state == 1) builder.add_word({left, top + y, row, 1});
                for (; square(id).max_state > 1 && row != 0; row &= row - 1) {
                    const int x = lowest_bit(row);
                    builder.add_cell(left + x, top + y, state_at(id, x, y));
                }
            }
        }
    };
    detail::for_each_band(*this, {{detail::root_left(level_), root_}}, detail::root_top(level_),
                          level_, bitmap_level, bounding_box(), add_band);
    return builder.build();
}

}  // namespace life
