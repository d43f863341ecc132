#pragma once

#include <functional>
#include <vector>

#include "common/text.h"

namespace common {

// How many lines of title may stand above a matrix.
constexpr int max_title_lines = 20;

struct MatrixLimits {
    int states = 2;
    std::string rule = "the Game of Life";  // What has only so many states, for a message.
    std::int64_t side = 1 << 24;
};

// [[0,1],[1,0]] or braces; 0,1 with commas, semicolons or tabs; 01 or 0 1.
enum class Notation { nested, separated, plain };

using MatrixRow = std::vector<std::uint8_t>;

// The number of the line on which a matrix starts, below any title and comments; 0 if none does.
std::int64_t find_matrix(const Lines& lines);

// Passes on each row, all of one length. docs/files-and-rules.md lists the spellings. Throws
// UserError with the bare cause, and leaves `lines` at the line to blame.
Notation read_rows(Lines& lines, const MatrixLimits& limits,
                   const std::function<void(const MatrixRow&)>& take);

}  // namespace common
