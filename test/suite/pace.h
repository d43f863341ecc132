#pragma once

#include <cstddef>

#include "board.h"
#include "fault.h"

namespace kata {

// Holds a run of ticks to budget.h.
class Pace {
  public:
    // Goes on until the time is spent.
    Pace() = default;

    // Stops as soon as it is clear that the rest will not fit. With no ticks planned, it never
    // does.
    Pace(std::size_t planned_ticks, double seconds_spent)
        : planned_(planned_ticks), spent_before_(seconds_spent) {}

    // A fault if the solution has shown itself too slow.
    Fault count(const Board& board, double seconds);

    bool out_of_time() const;
    std::size_t ticks() const { return ticks_; }
    double seconds() const { return seconds_; }
    double last_tick() const { return last_; }

  private:
    static constexpr std::size_t open_ended = -1;

    std::size_t planned_ = open_ended;
    double spent_before_ = 0;
    std::size_t ticks_ = 0;
    int slow_in_a_row_ = 0;
    double seconds_ = 0;
    double longest_ = 0;
    double last_ = 0;
};

}  // namespace kata
