#pragma once

#include <optional>
#include <string>

#include "board.h"
#include "pace.h"
#include "solution.h"

namespace kata {

// A game that went wrong: built from `start`, it gave `reply` after `ticks` ticks.
struct Failure {
    Board start;
    int ticks = 0;
    Reply reply;
    std::string printed;
};

// Plays one game, reading after each tick (or just once, for no ticks), up to the first thing
// wrong. If `pace` runs out of time the game is left unfinished, and `solution` is of no more use.
std::optional<Failure> find_failure(Solution& solution, const Board& start, int ticks,
                                    Pace* pace = nullptr);

// The same in a new probe, where nothing can be left over from earlier games.
std::optional<Failure> find_failure(const Board& start, int ticks);

// If the last tick also fails as the first tick of a new game, that simpler failure.
Failure last_tick_alone(const Failure& failure);

// The same kind of failure with fewer rows, columns and live cells, as far as time allows.
Failure shrunk(const Failure& failure);

// Like shrunk(), but it also tries every board of up to nine cells, smallest first.
Failure smallest(const Failure& failure);

}  // namespace kata
