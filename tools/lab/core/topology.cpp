#include "lab/core/topology.h"

#include "lab/core/error.h"
#include "lab/core/limits.h"

namespace life {

Topology::Topology(Edges edges, std::int64_t width, std::int64_t height) {
    if (edges == Edges::open || (width == 0 && height == 0)) return;
    const auto refuse = [&](const std::string& cause) {
        throw InputError("a board of " + std::to_string(width) + "x" + std::to_string(height) +
                         cause);
    };
    if (width < 0 || height < 0) refuse(" has a negative size");
    if (width > limits::max_board_side || height > limits::max_board_side) {
        refuse(" is too large: the limit is " + std::to_string(limits::max_board_side) +
               " cells a side");
    }
    if (width * height > limits::max_board_cells) {
        refuse(" is too large: the limit is " + std::to_string(limits::max_board_cells) + " cells");
    }
    edges_ = edges;
    width_ = width;
    height_ = height;
}

Rect Topology::bounds() const {
    constexpr std::int64_t reach = (std::int64_t{1} << 62) - 1024;
    return {width_ > 0 ? 0 : -reach, height_ > 0 ? 0 : -reach, width_ > 0 ? width_ : 2 * reach,
            height_ > 0 ? height_ : 2 * reach};
}

std::string Topology::suffix() const {
    if (edges_ == Edges::open) return "";
    return (edges_ == Edges::dead ? ":P" : ":T") + std::to_string(width_) + "," +
           std::to_string(height_);
}

}  // namespace life
