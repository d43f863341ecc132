#pragma once

// Takes the place of the solution's header where the tests must outlive any crash, or are compiled
// once for many solutions. Every call goes on to the real class, in a probe.

#include "../suite/game.h"
#include "../suite/lifetime.h"

namespace kata {

class StandIn {
  public:
    explicit StandIn(const Matrix& matrix)
        : game_(Board::of(matrix)),
          callers_(is_lent(&matrix) ? const_cast<Matrix*>(&matrix) : nullptr) {
        after_call();
    }

    void tick() {
        before_call();
        game_.tick();
        after_call();
    }

    Matrix matrix() const {
        before_call();
        Matrix cells = game_.matrix().matrix();
        after_call();
        return cells;
    }

  private:
    // The probe has its own copy of a matrix that was lent, and these keep the two in step.
    void before_call() const {
        if (callers_ == nullptr) return;
        if (is_lent(callers_)) return game_.set_callers_cells(Board::of(*callers_));
        game_.destroy_callers_matrix();
        callers_ = nullptr;
    }
    void after_call() const {
        if (callers_ != nullptr) *callers_ = game_.callers_matrix().matrix();
    }

    mutable Game game_;
    mutable Matrix* callers_;
};

template <>
inline bool can_be_copied<StandIn>() {
    return solution_can_be_copied();
}

template <>
inline bool can_be_assigned<StandIn>() {
    return solution_can_be_assigned();
}

}  // namespace kata

namespace game_of_life {
using GameOfLife = kata::StandIn;
}
using game_of_life::GameOfLife;  // NOLINT(misc-unused-using-decls): for tests outside namespaces.
