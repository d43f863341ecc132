// A later stage of the kata: no edges. STAGE_ENDLESS.md has the task and the hints.
//
// The tests go from easy to hard. Work on the first one that fails.

#include <stdexcept>

#include "test/stage.h"

namespace kata::stage {

TEST(Frame, matrix_leaves_out_the_dead_rows_and_columns_around) {
    const Board start = draw(R"(
        000000
        000000
        001100
        000010
        000000
    )");
    const Board smallest = draw(R"(
        110
        001
    )");
    GameOfLife game(start, Edges::endless);
    EXPECT_EQ(game.matrix(), smallest);
}

TEST(Frame, matrix_keeps_the_dead_rows_and_columns_between) {
    const Board start = draw(R"(
        0001
        0000
        1000
    )");
    GameOfLife game(start, Edges::endless);
    EXPECT_EQ(game.matrix(), start);
}

TEST(Frame, with_no_live_cell_there_are_no_rows) {
    for (const Board& start : {Board(2, 3), Board(1, 0), Board(0, 0)}) {
        GameOfLife game(start, Edges::endless);
        ASSERT_EQ(game.matrix(), Board(0, 0));
    }
}

TEST(Frame, after_the_last_cell_dies_there_are_no_rows) {
    GameOfLife game(draw("11"), Edges::endless);
    for (int tick = 0; tick < 2; ++tick) {
        game.tick();
        ASSERT_EQ(game.matrix(), Board(0, 0));
    }
}

TEST(Growth, a_blinker_turns_out_of_its_board) {
    const Board lying = {{1, 1, 1}};
    const Board upright = {{1}, {1}, {1}};
    GameOfLife game(lying, Edges::endless);
    game.tick();
    ASSERT_EQ(game.matrix(), upright);
    game.tick();
    EXPECT_EQ(game.matrix(), lying);
}

TEST(Growth, a_glider_flies_up_and_to_the_left) {
    const Boards boards = draw_generations(R"(
        111    010    110    011    111
        100 -> 110 -> 101 -> 110 -> 100
        010    101    100    001    010
    )");
    GameOfLife game(boards[0], Edges::endless);
    for (std::size_t tick = 1; tick < boards.size(); ++tick) {
        game.tick();
        ASSERT_EQ(game.matrix(), boards[tick]);
    }
}

// After four ticks the glider looks the same, so only the block shows that it has moved.
TEST(Growth, a_glider_leaves_a_block_behind) {
    const Board start = draw(R"(
        1110000
        1000000
        0100000
        0000011
        0000011
    )");
    const Board after_8_ticks = draw(R"(
        111000000
        100000000
        010000000
        000000000
        000000000
        000000011
        000000011
    )");
    GameOfLife game(start, Edges::endless);
    for (int tick = 0; tick < 8; ++tick) game.tick();
    EXPECT_EQ(game.matrix(), after_8_ticks);
}

TEST(Growth, a_lone_glider_leaves_its_board_in_each_direction) {
    const Boards gliders = draw_generations(R"(
        111    111    010    010
        100    001    100    001
        010    010    111    111
    )");
    for (Board board : gliders) {
        GameOfLife game(board, Edges::endless);
        for (int tick = 0; tick < 60; ++tick) {
            game.tick();
            board = after_ticks(board, 1, {Edges::endless});
            ASSERT_EQ(game.matrix(), board);
        }
    }
}

TEST(Growth, random_boards_over_many_ticks) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        Board board = random_board(6, 7, seed);
        GameOfLife game(board, Edges::endless);
        for (int tick = 0; tick < 30; ++tick) {
            game.tick();
            board = after_ticks(board, 1, {Edges::endless});
            ASSERT_EQ(game.matrix(), board);
        }
    }
}

TEST(Rule, under_b1_a_cell_spreads_to_every_side) {
    const Board one_cell = {{1}};
    const Board ring = {{1, 1, 1}, {1, 0, 1}, {1, 1, 1}};
    GameOfLife game(one_cell, Edges::endless, "B1/S");
    game.tick();
    EXPECT_EQ(game.matrix(), ring);
}

TEST(Rule, under_s0_a_cell_alone_lives_on) {
    const Board board = draw("10011");
    GameOfLife game(board, Edges::endless, "B3/S01");
    game.tick();
    EXPECT_EQ(game.matrix(), board);
}

TEST(Rule, random_boards_under_several_rules) {
    unsigned seed = 0;
    for (const char* rule : {"B36/S23", "B2/S", "B1357/S02468", "B3678/S34678"}) {
        Board board = random_board(5, 6, ++seed, /*percent_alive=*/50);
        GameOfLife game(board, Edges::endless, rule);
        for (int tick = 0; tick < 12; ++tick) {
            game.tick();
            board = after_ticks(board, 1, {Edges::endless, rule});
            ASSERT_EQ(game.matrix(), board);
        }
    }
}

TEST(Rule, b0_throws_since_it_would_fill_the_plane) {
    const Board board = draw("010");
    for (const char* rule : {"B0/S23", "B30/S23"}) {
        ASSERT_THROW(GameOfLife(board, Edges::endless, rule), std::invalid_argument)
            << "The rule was \"" << rule << "\".";
        ASSERT_NO_THROW(GameOfLife(board, Edges::wrap, rule)) << "With edges, B0 is a legal rule.";
    }
}

// A glider moves one cell in four ticks. The ten cells end up at the corners of a million.
TEST(Distance, two_gliders_fly_apart_for_2000_ticks) {
    const Board start = draw(R"(
        1110000
        1000000
        0100000
        0000000
        0000010
        0000001
        0000111
    )");
    Board far_apart(1007, 1007);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            far_apart.set(row, column, start.alive(row, column));
            far_apart.set(1004 + row, 1004 + column, start.alive(4 + row, 4 + column));
        }
    }
    GameOfLife game(start, Edges::endless);
    for (int tick = 0; tick < 2000; ++tick) game.tick();
    EXPECT_EQ(game.matrix(), far_apart);
}

}  // namespace kata::stage

// Tests of your own can go below. One that calls another method of your class goes in my_test.cpp.
using namespace kata;
using namespace kata::stage;
