#pragma once

// Gives every file of the tools the helpers for files and processes in tools/common.

#include "common/files.h"
#include "common/process.h"

namespace kata {

using namespace common;

inline Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace kata
