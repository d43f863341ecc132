#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "lab/engine/board.h"

namespace life::player {

// A board that can go back: a generation at a time, or to just before an edit.
class Timeline {
  public:
    struct Moment {
        std::uint64_t population;
        // Dropped at an edit, after which a match means nothing.
        std::optional<std::uint64_t> hash;
        std::size_t period;  // Generations since the same cells were seen, or 0.
    };

    // Stepping back and undoing each keep about `memory` bytes, and forget the oldest first.
    Timeline(std::unique_ptr<Board> board, int threads, std::size_t memory = 64 << 20);

    const Board& board() const { return *board_; }

    // The latest generations; the last is the present one.
    const std::deque<Moment>& trail() const { return trail_; }

    void advance();
    void edit(const std::function<void(Board&)>& change);
    void restart(const Pattern& cells);  // An edit that leads to a new generation 0.

    // Both return false if there is nothing left to go back to.
    bool step_back();
    bool undo();

  private:
    struct Saved {
        Pattern cells;
        std::uint64_t generation;
        std::uint64_t serial;  // Rises with every save, so it orders saves of one generation.
        std::size_t bytes;
    };

    void save(std::deque<Saved>& saves);
    void load(const Pattern& cells, std::uint64_t generation);
    void note_moment();

    std::unique_ptr<Board> board_;
    int threads_;
    std::size_t memory_;
    std::uint64_t serial_ = 0;
    std::deque<Saved> checkpoints_;
    std::deque<Saved> before_edits_;
    std::deque<Moment> trail_;
};

}  // namespace life::player
