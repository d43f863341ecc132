#pragma once

// The board that `show` is given, in a file or as an argument.

#include <string>

#include "boards/board.h"

namespace kata {

// Reads a matrix of 0 and 1, in any notation. Anything else throws UserError with "name:line:
// cause".
Board parse_board(const std::string& bytes, const std::string& name);

// True if an argument is itself a board, such as 101/010/101, and names no file.
bool is_spelled_out(const std::string& argument);

}  // namespace kata
