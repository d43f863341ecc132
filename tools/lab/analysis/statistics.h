#pragma once

#include <cstdint>

#include "lab/engine/board.h"

namespace life {

// One generation in figures. Births and deaths are those that led to it; width and height are
// those of the bounding box.
struct Statistics {
    std::uint64_t generation = 0;
    std::uint64_t population = 0;
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

// The board as it stands, with no births or deaths.
Statistics measure(const Board& board);

// Advances the board one generation, and measures that.
Statistics step_and_measure(Board& board);

}  // namespace life
