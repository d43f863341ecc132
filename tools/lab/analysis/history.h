#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "lab/engine/board.h"

namespace life {

// A recorded game that can be asked about any cell at any generation, in constant time. It stores
// a bit per cell per generation. Generations count from 0, the board as it was given. Under a rule
// with more than two states, Rule::is_alive says which are alive.
class History {
  public:
    // One place on the board, through all generations. It refers to its History, so it sees later
    // changes and must not outlive it. A generation past the last throws InputError.
    class Cell {
      public:
        std::int64_t x() const { return x_; }
        std::int64_t y() const { return y_; }

        // Eight cells, or fewer at a dead edge. On a tiny torus one cell may come several times.
        std::vector<Cell> neighbors() const;

        bool alive(std::uint64_t generation) const;
        int live_neighbors(std::uint64_t generation) const;

        // Both play the later generations again, which undoes any change made in one of those.
        void kill(std::uint64_t generation) { history_->change({x_, y_, generation, 0}); }
        void resurrect(std::uint64_t generation) { history_->change({x_, y_, generation, 1}); }

      private:
        friend class History;
        Cell(History& history, std::int64_t x, std::int64_t y) : history_(&history), x_(x), y_(y) {}

        History* history_;
        std::int64_t x_;
        std::int64_t y_;
    };

    // Records generations 0 to `generations` of a copy of the board. Throws MemoryError if they
    // would not fit.
    History(const Board& start, std::uint64_t generations);
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    std::uint64_t last_generation() const { return last_generation_; }

    // The whole of a finite board; otherwise the smallest rectangle that holds every generation.
    Rect area() const { return area_; }

    // Throws InputError for a cell beyond the surface.
    Cell cell(std::int64_t x, std::int64_t y);

    // The live cells of one generation.
    Pattern pattern(std::uint64_t generation) const;

  private:
    struct Change {
        std::int64_t x;
        std::int64_t y;
        std::uint64_t generation;
        State state;
    };

    void check(std::uint64_t generation) const;
    std::size_t index(std::int64_t x, std::int64_t y, std::uint64_t generation) const;
    void change(const Change& change);
    void record(std::uint64_t first_generation, std::vector<Change> changes);

    std::unique_ptr<Board> start_;
    std::uint64_t last_generation_;
    std::vector<Change> changes_;  // In order of generation.
    Rect area_;
    std::vector<bool> alive_;
};

}  // namespace life
