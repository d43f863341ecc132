// Tests of your own: anything that GoogleTest offers works here. They run after the exercise's
// tests. `bin/kata check` passes over this file until you have edited it.

#include <gtest/gtest.h>

#include <vector>

#include "game_of_life.h"

using namespace game_of_life;

TEST(Mine, a_row_of_three_turns_upright) {
    std::vector<std::vector<int>> before = {
        {0, 0, 0},
        {1, 1, 1},
        {0, 0, 0},
    };
    GameOfLife game(before);

    game.tick();

    const std::vector<std::vector<int>> after = {
        {0, 1, 0},
        {0, 1, 0},
        {0, 1, 0},
    };
    EXPECT_EQ(game.matrix(), after);
}
