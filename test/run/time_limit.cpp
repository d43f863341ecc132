// A job is stopped when its time is up. An endless loop is stopped sooner, to save the wait.

#include "time_limit.h"

#include "isolate.h"

namespace kata {

Cause TimeLimit::check(const Usage& usage) {
    if (usage.returns != last_return_.returns) last_return_ = usage;
    const Usage since{usage.processor_seconds - last_return_.processor_seconds,
                      usage.clock_seconds - last_return_.clock_seconds};

    // Even slow code needs far less than a second, and 2 ms a cell, for one small board. A pause
    // must be three times as long, since any process may have to wait for the disk.
    const double stuck_for = since.processor_seconds + since.waiting_seconds() / 3;
    const double too_long = 1 + 0.002 * usage.cells_ahead;
    const bool is_small = usage.cells_ahead != no_board && usage.cells_ahead <= small_board;
    if (stuck_for <= too_long / 2) halfway_mb_ = usage.memory_mb;

    if (usage.memory_mb > most_memory_mb) return Cause::memory;
    if (is_small && stuck_for > too_long)
        return usage.memory_mb > halfway_mb_ + 8 ? Cause::memory : Cause::hang;
    if (usage.seconds() <= seconds_) return Cause::none;

    // A student's own test may use no Board, and then nothing shows that it was getting anywhere.
    return usage.returns == 0 && seconds_ >= seconds_for_a_test ? Cause::hang : Cause::out_of_time;
}

}  // namespace kata
