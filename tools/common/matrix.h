// The one reader of matrices, which both `life` and `kata show --board` use.

#pragma once

#include <functional>
#include <vector>

#include "common/text.h"

namespace common {

// This many lines of title may stand above a matrix.
constexpr int max_title_lines = 20;

struct MatrixLimits {
    int states = 2;
    std::string rule = "the Game of Life";  // A message about a bad state names this rule.
    std::int64_t side = 1 << 24;
};

// A nested matrix has brackets or braces. A separated one has commas, semicolons or tabs between
// its cells, and a plain one has spaces or nothing.
enum class Notation { nested, separated, plain };

using MatrixRow = std::vector<std::uint8_t>;

// Returns the line on which a matrix starts, below any title and comments, or 0 if there is none.
std::int64_t find_matrix(const Lines& lines);

// Calls take(row) for each row, and all have one length. docs/files-and-rules.md lists the
// spellings. For bad input it throws UserError with only the cause, and leaves `lines` at the line
// to report.
Notation read_rows(Lines& lines, const MatrixLimits& limits,
                   const std::function<void(const MatrixRow&)>& take);

}  // namespace common
