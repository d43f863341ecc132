#pragma once

// Makes GoogleTest show a matrix as rows. The build has it read ahead of each test file.

#include <ostream>
#include <vector>

namespace kata {

inline void print_rows(const std::vector<std::vector<int>>& matrix, std::ostream& stream) {
    if (matrix.empty()) stream << "(no rows)";
    for (const std::vector<int>& row : matrix) {
        stream << (row.empty() ? "\n      (empty)" : "\n     ");
        for (const int cell : row) stream << ' ' << cell;
    }
}

}  // namespace kata

// GoogleTest looks here and in the type's own namespace, and std is not ours to add to. As a
// template, this gives way to any printer that a test defines.
namespace testing::internal {

template <class Allocator>
void PrintTo(const std::vector<std::vector<int>, Allocator>& matrix, std::ostream* stream) {
    kata::print_rows(matrix, *stream);
}

}  // namespace testing::internal
