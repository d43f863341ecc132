#pragma once

#include <cstdint>
#include <functional>

#include "lab/core/pattern.h"
#include "lab/core/rule.h"

namespace life {

// A random rectangle of cells with its top-left corner at (0, 0). The same seed gives the same
// cells on every platform. They are in state 1; under WireWorld they are wire, one in eight a head.
struct Soup {
    std::int64_t width = 30;
    std::int64_t height = 30;
    double density = 1.0 / 3;
    std::uint64_t seed = 0;

    // Makes the cells row by row, storing none. Throws InputError for a density outside 0..1 or a
    // size past the limits.
    void for_each_word(const Rule& rule, const std::function<void(const Word&)>& visit) const;

    Pattern pattern(const Rule& rule = {}) const;
};

}  // namespace life
