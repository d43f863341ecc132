// Finders for the rules that no single pattern in the syntax tree can express. They read the tokens
// of a whole solution.

#pragma once

#include <set>
#include <string>
#include <tuple>

#include "kata/workspace/sources.h"

namespace kata {

// A place in the student's code.
struct Spot {
    std::string file;
    int line = 0;
    int column = 0;
    std::string text = {};  // The compiler's warning, or a name that was found.

    bool operator<(const Spot& other) const {
        return std::tie(file, line, column) < std::tie(other.file, other.line, other.column);
    }
};

using Spots = std::set<Spot>;
using Files = std::vector<Sources::File>;
using Measure = Spots(const Files&);

Measure twin_functions, dense_lines, unguarded_classes, unused_iostream;

// Finds the lines of code that match a POSIX extended regular expression, in either letter case.
// A line's indentation is removed first.
Spots lines_like(const std::string& pattern, const Files& files);

}  // namespace kata
