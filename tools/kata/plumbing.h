#pragma once

#include "common/files.h"
#include "common/process.h"

namespace kata {

using namespace common;

}  // namespace kata
