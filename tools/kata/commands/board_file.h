#pragma once

#include <string>

#include "suite/board.h"

namespace kata {

// A board written as JSON, as C++ braces or as rows of 0 and 1. Anything else throws Trouble with
// "name:line: cause".
Board parse_board(const std::string& bytes, const std::string& name);

}  // namespace kata
