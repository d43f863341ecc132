#pragma once

#include <cstdint>

namespace life::limits {

// How far from the origin a cell may be placed. Any two coordinates then differ by less than 2^63,
// with room left for a pattern to travel.
constexpr std::int64_t max_coordinate = 4'000'000'000'000'000'000;

// The longest side and the largest area of a bounded board or a soup.
constexpr std::int64_t max_board_side = std::int64_t{1} << 24;
constexpr std::int64_t max_board_cells = std::int64_t{1} << 34;

// Cell states run from 0 to max_states - 1.
constexpr int max_states = 256;

}  // namespace life::limits
