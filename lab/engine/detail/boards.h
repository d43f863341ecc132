#pragma once

#include <memory>

#include "lab/engine/board.h"

namespace life::detail {

std::unique_ptr<Board> empty_reference_board(const BoardOptions& options);

}  // namespace life::detail
