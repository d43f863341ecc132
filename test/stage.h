#pragma once

// What a stage's test file includes. Its GameOfLife passes each call on to your class. So the tests
// compile before your class has the new constructor, and can say what it lacks.

#include "suite.h"

namespace kata::stage {

inline const bool uses_solution = use_solution();

using Edges = World::Edges;

class GameOfLife : public Game {
  public:
    explicit GameOfLife(const Matrix& cells) : GameOfLife(cells, World()) {}
    GameOfLife(const Matrix& cells, Edges edges) : GameOfLife(cells, {edges, conways_rule, 2}) {}
    GameOfLife(const Matrix& cells, Edges edges, const std::string& rule)
        : GameOfLife(cells, {edges, rule, 3}) {}

  private:
    GameOfLife(const Matrix& cells, const World& world) : Game(cells, reported_to_judge(world)) {}
};

}  // namespace kata::stage
