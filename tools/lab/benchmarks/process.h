#pragma once

#include <string>
#include <vector>

namespace life::benchmarks {

using Command = std::vector<std::string>;

// Runs a command with its output discarded, and returns the most memory that it held, in bytes.
// Throws if it cannot start or if it fails.
double run_process(const Command& command);

}  // namespace life::benchmarks
