#pragma once

#include <cstdint>
#include <ostream>

#include "lab/engine/board.h"

namespace life::cli {

// Writes [[x, y, [true, false, ...]], ...] for generations 0 to `generations`, a cell to a line.
void write_history(std::ostream& out, const Board& board, std::uint64_t generations);

}  // namespace life::cli
