#include "pace.h"

#include "budget.h"
#include "solution.h"

namespace kata {
namespace {

// One slow tick may be a set-up that is done once, or a busy machine.
constexpr int ticks_for_proof = 3;

}  // namespace

Fault Pace::count(const Board& board, double seconds) {
    ++ticks_;
    last_ = seconds;
    seconds_ += seconds;
    if (seconds > longest_) longest_ = seconds;
    const double limit = budget::per_tick(board.cells());
    slow_in_a_row_ = seconds > limit ? slow_in_a_row_ + 1 : 0;
    if (slow_in_a_row_ < ticks_for_proof) return {};
    Fault fault{Cause::slow, "The solution", duration_in_words(limit), seconds};
    lose_patience(fault);
    return fault;
}

bool Pace::out_of_time() const {
    const double steady = seconds_ - longest_;
    if (planned_ == open_ended) return steady > budget::per_test;
    if (ticks_ <= ticks_for_proof || ticks_ >= planned_ || steady < 0.2) return false;
    const double share = static_cast<double>(ticks_) / static_cast<double>(planned_);
    return spent_before_ + steady / share > budget::per_test;
}

}  // namespace kata
