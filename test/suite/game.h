#pragma once

#include <memory>

#include "board.h"
#include "verdict.h"

namespace kata {

// Stands in for one GameOfLife object, for the tests of an object's life. Building, copying,
// assigning and destroying a Game do the same to the solution's object.
class Game {
  public:
    explicit Game(const Board& board);
    Game(const Game& original);
    Game& operator=(const Game& original);
    ~Game();

    void tick();

    // Calls matrix() and compares.
    Verdict shows(const Board& expected);

    // These act on the caller's matrix: the one that was handed to the constructor.
    void flip_callers_cells();
    void destroy_callers_matrix();
    Verdict callers_matrix_is(const Board& expected);

  private:
    struct Story;
    static std::shared_ptr<Story> current_story();
    std::string name() const;
    Verdict compare(const std::string& verb, const std::string& code, const Board& expected);

    std::shared_ptr<Story> story_ = current_story();
    int id_;
    Board start_;
    int ticks_ = 0;
};

bool solution_can_be_copied();
bool solution_can_be_assigned();

}  // namespace kata
