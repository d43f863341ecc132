#pragma once

#include "kata/plumbing.h"

namespace kata {

// `command` under bubblewrap: no network, nothing to see but the system's programs, and nothing
// to write to but `writable`.
Words sandboxed(const Words& command, const fs::path& writable, const Words& settings);

}  // namespace kata
