#pragma once

#include <string>
#include <vector>

#include "failure.h"

namespace kata {

// Measures what shape a board comes back in, and which neighbors sway a cell in the interior, along
// each edge and in each corner. It guesses at no cause, and says nothing if it finds nothing.
std::vector<std::string> observe(const Failure& failure);

}  // namespace kata
