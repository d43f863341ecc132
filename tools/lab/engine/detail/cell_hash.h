#pragma once

#include <cstdint>

// The hash of an endless board is the sum of 2^x * K^y over its cells, modulo a prime. Moving cells
// multiplies their hash by a factor, so tiles and quadtrees reach the same sum from their own
// parts.
namespace life::detail::cell_hash {

__extension__ using Wide = unsigned __int128;

constexpr std::uint64_t prime = 0x4f1bbcdcbfa53e57;
constexpr std::uint64_t plane_factor = 0x3c6ef372fe94f82b;  // For the planes of further states.

constexpr std::uint64_t reduced(Wide sum) { return static_cast<std::uint64_t>(sum % prime); }

// What a row, taken as a number, adds to the hash of a square. y is less than 64.
Wide of_row(std::uint64_t cells, int y);

// The factor for quarter 0 to 3 of a square that is 2^level cells a side.
std::uint64_t quarter_factor(int quarter, int level);

// The factor for a square with its top-left cell at x, y.
std::uint64_t place_factor(std::int64_t x, std::int64_t y);

}  // namespace life::detail::cell_hash
