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

// A board that an automatic one can hold and judge.
class MeteredBoard : public Board {
  public:
    // All its work so far, in the nanoseconds that it takes on a typical core.
    virtual double cost() const = 0;

    void write(const Word& word) override = 0;
    std::uint64_t count_flips() const override = 0;

  protected:
    using Board::Board;
};

bool may_use_hashlife(const BoardOptions& options);

// The board that the options ask for. The tree must be empty unless may_use_hashlife(options).
std::unique_ptr<Board> choose_board(const Quadtree& tree, const BoardOptions& options,
                                    const Tuning& tuning);

std::unique_ptr<Board> make_auto_board(const Quadtree& tree, const BoardOptions& options,
                                       const Tuning& tuning);

std::unique_ptr<Board> make_tuned_board(const Pattern& pattern, const BoardOptions& options,
                                        const Tuning& tuning);

std::unique_ptr<Board> empty_reference_board(const BoardOptions& options);

// For finite surfaces.
std::unique_ptr<Board> empty_dense_board(const BoardOptions& options, const Tuning& tuning);
std::unique_ptr<Board> empty_gpu_board(const BoardOptions& options);

// For surfaces with an endless axis.
std::unique_ptr<MeteredBoard> empty_tiled_board(const BoardOptions& options, const Tuning& tuning);

}  // namespace life::detail
