#pragma once

#include <memory>

#include "lab/engine/board.h"
#include "lab/engine/detail/kernels.h"

namespace life::detail {

// Lets tests and benchmarks reach every path on any board.
struct Tuning {
    const Kernels* kernels = supported_kernels().front();
    bool treat_as_large = false;  // Use threads, deep passes and interleaving at any size.
};

std::unique_ptr<Board> make_tuned_board(const Pattern& pattern, const BoardOptions& options,
                                        const Tuning& tuning);

std::unique_ptr<Board> empty_reference_board(const BoardOptions& options);

// For finite surfaces.
std::unique_ptr<Board> empty_dense_board(const BoardOptions& options, const Tuning& tuning);

// For surfaces with an endless axis.
std::unique_ptr<Board> empty_tiled_board(const BoardOptions& options, const Tuning& tuning);

}  // namespace life::detail
