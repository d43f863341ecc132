#pragma once

#include <cstdint>
#include <string>

namespace life::detail {

// The bytes this process can still take, going by the /proc and /sys folders under `root`.
// Where they say nothing, as on systems other than Linux, it is the largest number there is.
std::uint64_t available_memory(const std::string& root = "");

}  // namespace life::detail
