#pragma once

#include <memory>

#include "board.h"
#include "verdict.h"

namespace kata {

// Stands in for one GameOfLife object. Building, copying, assigning and destroying a Game do the
// same to an object in a probe, where no crash can end the tests.
class Game {
  public:
    explicit Game(const Board& board);
    Game(const Game& original);
    Game& operator=(const Game& original);
    ~Game();

    void tick();

    // After a fault, which fails the test, this equals no board.
    Board matrix() const;

    // Calls matrix() and compares.
    Verdict shows(const Board& expected);

    // These act on the caller's matrix: the one that was handed to the constructor.
    Board callers_matrix() const;
    void set_callers_cells(const Board& cells);
    void flip_callers_cells();
    void destroy_callers_matrix();
    Verdict callers_matrix_is(const Board& expected);

  private:
    struct Shared;
    static std::shared_ptr<Shared> shared_probe();
    Board ask(const std::string& verb, const std::string& rest = "") const;
    Verdict compare(const Board& actual, const Board& expected) const;

    std::shared_ptr<Shared> shared_ = shared_probe();
    int id_;
    Board start_;
    int ticks_ = 0;
};

bool solution_can_be_copied();
bool solution_can_be_assigned();

}  // namespace kata
