#pragma once

#include <cstdint>

#include "lab/core/topology.h"

namespace life::detail {

// The length after which an axis repeats, or 0 if it never does.
inline std::int64_t wrap_width(const Topology& topology) {
    return topology.edges() == Edges::wrap ? topology.width() : 0;
}
inline std::int64_t wrap_height(const Topology& topology) {
    return topology.edges() == Edges::wrap ? topology.height() : 0;
}

inline std::int64_t wrap(std::int64_t coordinate, std::int64_t length) {
    return length == 0 ? coordinate : (coordinate % length + length) % length;
}

}  // namespace life::detail
