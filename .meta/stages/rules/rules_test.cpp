// A later stage of the kata: other rules. STAGE_RULES.md has the task and the hints.
//
// The tests go from easy to hard. Work on the first one that fails.

#include <stdexcept>

#include "test/stage.h"

namespace kata::stage {

TEST(Lists, the_usual_rule_can_be_spelled_out) {
    const Boards boards = draw_generations(R"(
        101    010
        010 -> 101
        101    010
    )");
    GameOfLife game(boards[0], Edges::dead, "B3/S23");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Lists, a_count_after_the_b_gives_birth) {
    const Boards boards = draw_generations(R"(
        111    010
        000 -> 010
        111    010
    )");
    GameOfLife game(boards[0], Edges::dead, "B36/S23");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Lists, a_count_after_the_s_lets_a_cell_live_on) {
    const Boards boards = draw_generations(R"(
        101    010
        010 -> 111
        101    010
    )");
    GameOfLife game(boards[0], Edges::dead, "B3/S234");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Lists, the_digits_may_come_in_any_order) {
    const Boards boards = draw_generations(R"(
        111    010
        000 -> 010
        111    010
    )");
    GameOfLife game(boards[0], Edges::dead, "B63/S32");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Extremes, with_nothing_after_the_s_no_cell_lives_on) {
    const Boards boards = draw_generations(R"(
        0000    0110
        0110 -> 1000
        0100    1000
        0000    0000
    )");
    GameOfLife game(boards[0], Edges::dead, "B2/S");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Extremes, with_nothing_after_the_b_no_cell_is_born) {
    const Boards boards = draw_generations(R"(
        000    000
        111 -> 010
        000    000
    )");
    GameOfLife game(boards[0], Edges::dead, "B/S23");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Extremes, with_b0_cells_are_born_far_from_any_other) {
    const Boards boards = draw_generations(R"(
        1000    0011
        0000 -> 0011
        0000    1111
    )");
    GameOfLife game(boards[0], Edges::dead, "B0/S");
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Extremes, each_count_from_0_to_8_works_in_each_list) {
    for (int count = 0; count <= 8; ++count) {
        const std::string digit = std::to_string(count);
        for (const std::string& rule : {"B" + digit + "/S", "B/S" + digit}) {
            const World world{Edges::dead, rule};
            for (const Cell middle : {dead_cell, live_cell}) {
                const Board before = neighborhoods(middle, count, count).front();
                GameOfLife game(before, Edges::dead, rule);
                game.tick();
                ASSERT_EQ(game.matrix(), after_ticks(before, 1, world));
            }
        }
    }
}

TEST(Together, a_rule_holds_on_a_wrapping_board_for_several_ticks) {
    const Boards boards = draw_generations(R"(
        110001    100000    110001    001010
        000000    100000    110001    001010
        110001 -> 100000 -> 110001 -> 001010
        000000    100000    110001    001010
        000000    100000    110001    001010
    )");
    GameOfLife game(boards[0], Edges::wrap, "B36/S23");
    for (std::size_t tick = 1; tick < boards.size(); ++tick) {
        game.tick();
        ASSERT_EQ(game.matrix(), boards[tick]);
    }
}

TEST(Together, random_boards_under_several_rules) {
    unsigned seed = 0;
    for (const char* rule : {"B36/S23", "B2/S", "B3678/S34678", "B1357/S02468", "B0247/S1358"}) {
        for (const Edges edges : {Edges::dead, Edges::wrap}) {
            for (Board board : {random_board(5, 8, ++seed), random_board(17, 12, ++seed)}) {
                GameOfLife game(board, edges, rule);
                for (int tick = 0; tick < 20; ++tick) {
                    game.tick();
                    board = after_ticks(board, 1, {edges, rule});
                    ASSERT_EQ(game.matrix(), board);
                }
            }
        }
    }
}

TEST(Together, each_game_keeps_its_own_rule) {
    const Boards boards = draw_generations(R"(
        111    010
        000 -> 010
        111    010
    )");
    GameOfLife game(boards[0], Edges::dead, "B36/S23");
    GameOfLife other(boards[0], Edges::dead, "B2/S");
    other.tick();
    game.tick();
    ASSERT_EQ(game.matrix(), boards[1]);
    EXPECT_EQ(other.matrix(), after_ticks(boards[0], 1, {Edges::dead, "B2/S"}));
}

TEST(Spelling, a_rule_that_lacks_a_part_throws) {
    const Board board = draw("010");
    for (const char* rule : {"B3", "S23", "B3S23", "3/S23", "B3/23", "B3/", "/", ""}) {
        ASSERT_THROW(GameOfLife(board, Edges::dead, rule), std::invalid_argument)
            << "The rule was \"" << rule << "\".";
    }
}

TEST(Spelling, a_rule_with_anything_else_in_it_throws) {
    const Board board = draw("010");
    for (const char* rule : {"B39/S23", "B3/S239", "B3x/S23", "B3/S23/", "xB3/S23", "B3/B23"}) {
        ASSERT_THROW(GameOfLife(board, Edges::dead, rule), std::invalid_argument)
            << "The rule was \"" << rule << "\".";
    }
}

}  // namespace kata::stage

// Tests of your own can go below. One that calls another method of your class goes in my_test.cpp.
using namespace kata;
using namespace kata::stage;
