#pragma once

// Decides when a child process is stopped. It reads no clock itself, so it is the same on every
// system, and can be tested with made-up figures.

#include "record.h"

namespace kata {

// What a child process has used since it started.
struct Usage {
    double processor_seconds = 0;
    double clock_seconds = 0;
    int memory_mb = 0;
    long returns = 0;     // This is how often the solution has returned.
    int cells_ahead = 0;  // The size of the board that it is working on, or no_board.

    // Clock time counts only so far as a busy machine cannot explain it. A process that gets a
    // fiftieth of a processor is thus never charged for the clock, but one that sleeps is.
    double waiting_seconds() const {
        const double unexplained = clock_seconds - 50 * processor_seconds;
        return unexplained > 0 ? unexplained : 0;
    }
    double seconds() const { return processor_seconds + waiting_seconds(); }
};

class TimeLimit {
  public:
    static constexpr int most_memory_mb = 1024;

    // Only on a board of up to this many cells can an endless loop be told from slow code.
    static constexpr int small_board = 1100;

    explicit TimeLimit(double seconds) : seconds_(seconds) {}

    // Call this often. It returns why the child must be stopped now, or Cause::none.
    Cause check(const Usage& usage);

  private:
    double seconds_;
    Usage last_return_;
    int halfway_mb_ = 0;
};

}  // namespace kata
