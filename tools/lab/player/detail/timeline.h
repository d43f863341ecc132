#pragma once

#include <chrono>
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
        // Dropped at an edit or a leap, after which a match means nothing.
        std::optional<std::uint64_t> hash;
        std::size_t period;  // Generations since the same cells were seen, or 0.
        std::uint64_t generation;
    };

    // Stepping back and undoing each keep about `memory` bytes, and forget the oldest first.
    Timeline(std::unique_ptr<Board> board, std::size_t memory = 64 << 20);

    const Board& board() const { return *board_; }

    // The latest generations; the last is the present one.
    const std::deque<Moment>& trail() const { return trail_; }

    void advance();

    // Goes many generations as one moment, and returns how many: fewer if the deadline passes. If
    // this throws, the board is as it was.
    std::uint64_t leap(std::uint64_t generations, std::chrono::steady_clock::time_point deadline);

    void edit(const std::function<void(Board&)>& change);
    void restart(const Pattern& cells);  // An edit that leads to a new generation 0.

    // Both return false if there is nothing left to go back to.
    bool step_back();
    bool undo();

  private:
    struct Saved {
        Pattern cells;
        std::shared_ptr<const Board> tree;  // In place of the cells, if the board kept a tree.
        std::uint64_t generation;
        std::uint64_t serial;  // Rises with every save, so it orders saves of one generation.
        std::size_t bytes;
    };

    void save(std::deque<Saved>& saves);
    void load(const Pattern& cells, std::uint64_t generation);
    void load(const Saved& saved);
    void note_moment();

    std::unique_ptr<Board> board_;
    std::size_t memory_;
    std::uint64_t serial_ = 0;
    std::deque<Saved> checkpoints_;
    std::deque<Saved> before_edits_;
    std::deque<Moment> trail_;
};

}  // namespace life::player
