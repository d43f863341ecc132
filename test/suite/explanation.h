#pragma once

#include "record.h"

// Runs the solution again, to make a failure as simple as it can be and to find its cause.
namespace kata {

struct Effort {
    bool first_only = false;  // Skips the work after the first failure of a run.
    bool smallest = false;    // Seeks the smallest failing board, even if the test's own is small.
};
inline Effort effort;

// For a failure met in a probe that may have served other games before.
Finding explain(const Failure& failure);

// For a test that built games from these boards and failed. `seen` is how, if that is known.
std::optional<Finding> explain_test(const Boards& starts, const std::optional<Finding>& seen);

}  // namespace kata
