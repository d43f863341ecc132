#pragma once

#include <cstdint>
#include <vector>

#include "lab/engine/detail/kernels.h"

namespace life::detail::hashlife {

// Advances leaves under a rule with letters, which costs the vector code some twenty times what
// Conway's does, in empty space too. This looks blocks up instead: 16x16 cells four generations on
// if it has seen them lately, and else 4x4 cells one generation on.
class BlockTable {
  public:
    explicit BlockTable(const Rule& rule);

    // As Kernels::step_leaves.
    void step_leaves(const std::array<const Leaf*, 4>& leaves, int generations, Leaf& middle);

    std::uint64_t look_ups() const { return look_ups_; }

  private:
    using Bitmaps = std::array<std::uint64_t, 4>;  // Four squares of 8x8 cells, a byte to a row.

    struct Recent {
        Bitmaps block;
        std::uint64_t middle;
    };

    std::uint64_t four_generations_on(const Bitmaps& block);
    void step_rows(std::uint64_t* rows, int side, int generations);

    std::vector<std::uint8_t> middles_;  // A block has four bits a row, and its middle two.
    std::vector<Recent> recent_;
    std::uint64_t look_ups_ = 0;
};

}  // namespace life::detail::hashlife
