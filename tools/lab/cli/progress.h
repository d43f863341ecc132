#pragma once

#include <chrono>
#include <cstdint>

#include "lab/engine/board.h"

namespace life::cli {

// A line on standard error, if that is a terminal, once the work has taken half a second.
// It is wiped when the object goes.
class Progress {
  public:
    explicit Progress(std::uint64_t generations);
    ~Progress() { wipe(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    // Cheap enough to call every generation. Only a steady pace gets a guess at the time left.
    void update(std::uint64_t done, bool steady = true);

    // Advances a board that has `done` of the generations behind it.
    void advance(Board& board, std::uint64_t done, std::uint64_t generations);

    void wipe();

  private:
    using Clock = std::chrono::steady_clock;

    std::uint64_t generations_;
    bool enabled_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_update_;
    std::size_t shown_length_ = 0;
};

// Board::advance with a Progress.
void advance_with_progress(Board& board, std::uint64_t generations);

}  // namespace life::cli
