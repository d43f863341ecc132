// Small patterns and board options, which the tests of the lab's engines share.

#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "lab/engine/board.h"

namespace life {

// '.' is dead and a digit is a state.
inline Pattern draw(const std::vector<std::string>& rows, std::int64_t x = 0, std::int64_t y = 0) {
    PatternBuilder builder;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            builder.add_cell(x + static_cast<std::int64_t>(i), y, row[i] == '.' ? 0 : row[i] - '0');
        }
        ++y;
    }
    return builder.build();
}

inline Pattern glider(std::int64_t x = 0, std::int64_t y = 0) {
    return draw({".1.", "..1", "111"}, x, y);
}

inline BoardOptions under(const std::string& rule) {
    const auto parsed = parse_rule(rule);
    return {parsed.rule, parsed.topology.value_or(Topology::open())};
}

inline testing::AssertionResult same_cells(const Pattern& expected, const Pattern& actual) {
    if (expected == actual) return testing::AssertionSuccess();
    auto failure = testing::AssertionFailure();
    int shown = 0;
    const auto compare = [&](std::int64_t x, std::int64_t y, State /*state*/) {
        if (expected.get(x, y) == actual.get(x, y) || ++shown > 5) return;
        failure << "\n  cell " << x << "," << y << " is " << int{actual.get(x, y)} << ", not "
                << int{expected.get(x, y)};
    };
    expected.for_each_cell(compare);
    actual.for_each_cell(compare);
    return failure;
}

}  // namespace life
