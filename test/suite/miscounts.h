#pragma once

#include <vector>

#include "mistakes.h"
#include "trials.h"

namespace kata {

// The known wrong ways of counting neighbors, and of applying the rules, that together account for
// every cell of every step, if there are such. The steps must be proper, and the last is the one
// that the student is shown.
Mistakes explain_steps(const std::vector<Step>& steps);

}  // namespace kata
