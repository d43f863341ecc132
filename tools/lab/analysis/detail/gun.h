#pragma once

#include <cstdint>
#include <optional>

#include "lab/analysis/detail/object.h"

namespace life::detail {

struct Gun {
    std::uint64_t period;
    std::vector<Object> emits;
};

// Proves, if it can, that a board on the open plane is a core that repeats in place and sends out
// spaceships which never meet anything. `parts` is that board as a Tracker took it apart.
std::optional<Gun> find_gun(const Parts& parts, const Rule& rule, std::uint64_t max_period);

// Whether each cell of the pattern is on the board, in the same state.
bool holds(const Board& board, const Pattern& pattern);

}  // namespace life::detail
