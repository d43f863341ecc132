// Tests what our own class promises beyond the exercise. None of this grades a student.

#include <gtest/gtest.h>

#include <stdexcept>
#include <type_traits>

#include "game_of_life.h"

namespace {

static_assert(std::is_same_v<GameOfLife, game_of_life::GameOfLife>);
static_assert(std::is_same_v<decltype(std::declval<GameOfLife&>().matrix()),
                             const std::vector<std::vector<int>>&>);

std::string rejection_of(const GameOfLife::Matrix& matrix) {
    try {
        return "accepted " + std::to_string(GameOfLife(matrix).matrix().size()) + " rows";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

TEST(Reference, names_the_place_where_a_row_is_short) {
    EXPECT_EQ(rejection_of({{0, 1, 0}, {0, 1, 0}, {1}}), "row 2, column 1: rows differ in length");
}

TEST(Reference, names_the_place_where_a_row_is_long) {
    EXPECT_EQ(rejection_of({{0, 1}, {0, 1, 0}}), "row 1, column 2: rows differ in length");
    EXPECT_EQ(rejection_of({{}, {1}}), "row 1, column 0: rows differ in length");
}

TEST(Reference, names_a_value_that_is_no_cell) {
    EXPECT_EQ(rejection_of({{0, 1, 2}}), "row 0, column 2: 2 is not 0 or 1");
    EXPECT_EQ(rejection_of({{0}, {-1}}), "row 1, column 0: -1 is not 0 or 1");
}

TEST(Reference, is_built_straight_from_braces) {
    GameOfLife game({{1, 0, 1}, {0, 1, 0}, {1, 0, 1}});
    game.tick();
    EXPECT_EQ(game.matrix(), (GameOfLife::Matrix{{0, 1, 0}, {1, 0, 1}, {0, 1, 0}}));
}

}  // namespace
