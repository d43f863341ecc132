// The tests, from easy to hard. Work on the first one that fails.
//
// 1 is alive and 0 is dead. A Board turns into the std::vector<std::vector<int>> that your
// constructor takes, and can be compared with the one that matrix() returns. If a test fails, its
// board is drawn beside yours.

#include "test/suite.h"

#include "game_of_life.h"

using namespace game_of_life;

// Inside this namespace, no global name of the solution can clash with a name of the tests.
namespace kata {

const bool explained = explain_failures_of<GameOfLife>();

// clang-format off

// TEST_CASES: the start. (Exercism's runner shows a test's code up to the next such heading.)

TEST(Start, matrix_gives_back_the_starting_board) {
    const Board start = {
        {1, 1, 0},
        {0, 0, 1},
        {0, 1, 0},
    };
    GameOfLife game(start);
    EXPECT_EQ(game.matrix(), start);
}

// TEST_CASES: the official ones, from Exercism's problem-specifications (MIT license), with UUIDs.

// 4ea5ccb7-7b73-4281-954a-bed1b0f139a5
TEST(Official, a_cell_alone_dies) {
    const Board before = {
        {0, 0, 0},
        {0, 1, 0},
        {0, 0, 0},
    };
    const Board after = {
        {0, 0, 0},
        {0, 0, 0},
        {0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// df245adc-14ff-4f9c-b2ae-f465ef5321b2
TEST(Official, cells_with_one_neighbor_die) {
    const Board before = {
        {0, 0, 0},
        {0, 1, 0},
        {0, 1, 0},
    };
    const Board after = {
        {0, 0, 0},
        {0, 0, 0},
        {0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// 2a713b56-283c-48c8-adae-1d21306c80ae
TEST(Official, cells_with_two_neighbors_live_on) {
    const Board before = {
        {1, 0, 1},
        {1, 0, 1},
        {1, 0, 1},
    };
    const Board after = {
        {0, 0, 0},
        {1, 0, 1},
        {0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// 86d5c5a5-ab7b-41a1-8907-c9b3fc5e9dae
TEST(Official, cells_with_three_neighbors_live_on) {
    const Board before = {
        {0, 1, 0},
        {1, 0, 0},
        {1, 1, 0},
    };
    const Board after = {
        {0, 0, 0},
        {1, 0, 0},
        {1, 1, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// 015f60ac-39d8-4c6c-8328-57f334fc9f89
TEST(Official, three_neighbors_bring_a_cell_to_life) {
    const Board before = {
        {1, 1, 0},
        {0, 0, 0},
        {1, 0, 0},
    };
    const Board after = {
        {0, 0, 0},
        {1, 1, 0},
        {0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// 2ee69c00-9d41-4b8b-89da-5832e735ccf1
TEST(Official, crowded_cells_die) {
    const Board before = {
        {1, 1, 1},
        {1, 1, 1},
        {1, 1, 1},
    };
    const Board after = {
        {1, 0, 1},
        {0, 0, 0},
        {1, 0, 1},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// a79b42be-ed6c-4e27-9206-43da08697ef6
TEST(Official, an_eight_by_eight_board) {
    const Board before = {
        {1, 1, 0, 1, 1, 0, 0, 0},
        {1, 0, 1, 1, 0, 0, 0, 0},
        {1, 1, 1, 0, 0, 1, 1, 1},
        {0, 0, 0, 0, 0, 1, 1, 0},
        {1, 0, 0, 0, 1, 1, 0, 0},
        {1, 1, 0, 0, 0, 1, 1, 1},
        {0, 0, 1, 0, 1, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 1, 1},
    };
    const Board after = {
        {1, 1, 0, 1, 1, 0, 0, 0},
        {0, 0, 0, 0, 0, 1, 1, 0},
        {1, 0, 1, 1, 1, 1, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 1},
        {1, 1, 0, 0, 1, 0, 0, 1},
        {1, 1, 0, 1, 0, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0, 1, 1},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Example, a_cross_becomes_a_diamond) {
    // The center dies, because it has four live neighbors.
    const Board before = {
        {1, 0, 1},
        {0, 1, 0},
        {1, 0, 1},
    };
    const Board after = {
        {0, 1, 0},
        {1, 0, 1},
        {0, 1, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// TEST_CASES: each rule, for every way to place that many neighbors around the middle of 3x3 cells.

TEST(Rules, live_with_zero_or_one_dies) {
    for (const Board& before : neighborhoods(live_cell, 0, 1)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), dead_cell);
    }
}

TEST(Rules, live_with_two_or_three_survives) {
    for (const Board& before : neighborhoods(live_cell, 2, 3)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), live_cell);
    }
}

TEST(Rules, live_with_four_to_eight_dies) {
    for (const Board& before : neighborhoods(live_cell, 4, 8)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), dead_cell);
    }
}

TEST(Rules, dead_with_zero_to_two_stays_dead) {
    for (const Board& before : neighborhoods(dead_cell, 0, 2)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), dead_cell);
    }
}

TEST(Rules, dead_with_three_is_born) {
    for (const Board& before : neighborhoods(dead_cell, 3, 3)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), live_cell);
    }
}

TEST(Rules, dead_with_four_to_eight_stays_dead) {
    for (const Board& before : neighborhoods(dead_cell, 4, 8)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(middle_of(game.matrix()), dead_cell);
    }
}

TEST(Rules, all_cells_change_at_once) {
    // A cell that has just been born or has just died must not affect the counts of this tick.
    const Board before = {
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 1, 1, 1, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
    };
    const Board after = {
        {0, 0, 0, 0, 0},
        {0, 0, 1, 0, 0},
        {0, 0, 1, 0, 0},
        {0, 0, 1, 0, 0},
        {0, 0, 0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// TEST_CASES: edges. Outside the board everything is dead, and nothing wraps around.

TEST(Edges, a_cell_is_born_in_each_corner) {
    const Board before = {
        {0, 1, 0, 0, 1, 0},
        {1, 1, 0, 0, 1, 1},
        {0, 0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0},
        {1, 1, 0, 0, 1, 1},
        {0, 1, 0, 0, 1, 0},
    };
    const Board after = {
        {1, 1, 0, 0, 1, 1},
        {1, 1, 0, 0, 1, 1},
        {0, 0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0, 0},
        {1, 1, 0, 0, 1, 1},
        {1, 1, 0, 0, 1, 1},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Edges, corners_do_not_see_each_other) {
    const Board before = {
        {1, 0, 0, 1},
        {0, 0, 0, 0},
        {0, 0, 0, 0},
        {1, 0, 0, 1},
    };
    const Board after = {
        {0, 0, 0, 0},
        {0, 0, 0, 0},
        {0, 0, 0, 0},
        {0, 0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Edges, top_and_bottom_do_not_touch) {
    const Board before = {
        {0, 1, 1, 1, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
    };
    const Board after = {
        {0, 0, 1, 0, 0},
        {0, 0, 1, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Edges, left_and_right_do_not_touch) {
    const Board before = {
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 1},
        {0, 0, 0, 0, 1},
        {0, 0, 0, 0, 1},
        {0, 0, 0, 0, 0},
    };
    const Board after = {
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 1, 1},
        {0, 0, 0, 0, 0},
        {0, 0, 0, 0, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Edges, a_full_board_keeps_only_its_corners) {
    const Board before = {
        {1, 1, 1, 1},
        {1, 1, 1, 1},
        {1, 1, 1, 1},
        {1, 1, 1, 1},
    };
    const Board after = {
        {1, 0, 0, 1},
        {0, 0, 0, 0},
        {0, 0, 0, 0},
        {1, 0, 0, 1},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// TEST_CASES: shapes. A board can be any rectangle.

TEST(Shapes, wider_than_tall) {
    const Board before = {
        {0, 1, 1, 0, 0, 1, 1},
        {1, 1, 0, 0, 1, 0, 1},
        {0, 1, 0, 0, 1, 1, 0},
    };
    const Board after = {
        {1, 1, 1, 0, 0, 1, 1},
        {1, 0, 0, 1, 1, 0, 1},
        {1, 1, 0, 0, 1, 1, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Shapes, taller_than_wide) {
    const Board before = {
        {0, 1, 0},
        {1, 1, 0},
        {1, 0, 1},
        {0, 0, 0},
        {0, 1, 1},
        {1, 0, 1},
        {1, 1, 0},
    };
    const Board after = {
        {1, 1, 0},
        {1, 0, 1},
        {1, 0, 0},
        {0, 0, 1},
        {0, 1, 1},
        {1, 0, 1},
        {1, 1, 0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Shapes, a_single_cell) {
    const Board before = {{1}};
    const Board after = {{0}};
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Shapes, a_single_row) {
    const Board before = {{1, 1, 1, 0, 1, 1, 1}};
    const Board after = {{0, 1, 0, 0, 0, 1, 0}};
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

TEST(Shapes, a_single_column) {
    const Board before = {
        {1},
        {1},
        {1},
        {0},
        {1},
        {1},
        {1},
    };
    const Board after = {
        {0},
        {1},
        {0},
        {0},
        {0},
        {1},
        {0},
    };
    GameOfLife game(before);
    game.tick();
    EXPECT_EQ(game.matrix(), after);
}

// This one is official too: ae86ea7d-bd07-4357-90b3-ac7d256bd5c5
TEST(Shapes, a_board_with_no_rows_stays_empty) {
    const Board empty = {};
    GameOfLife game(empty);
    game.tick();
    EXPECT_EQ(game.matrix(), empty);
}

TEST(Shapes, rows_with_no_cells_are_kept) {
    for (const int height : {1, 3}) {
        const Board no_columns(height, 0);
        GameOfLife game(no_columns);
        game.tick();
        ASSERT_EQ(game.matrix(), no_columns);
    }
}

TEST(Shapes, every_shape_reads_back_before_a_tick) {
    const Board wide = {
        {1, 0, 0, 1, 1, 0, 1},
        {0, 1, 0, 0, 1, 1, 0},
    };
    const Board tall = {
        {1, 0},
        {0, 0},
        {1, 1},
        {0, 1},
        {1, 0},
        {1, 1},
        {0, 0},
    };
    for (const Board& start : {Board(0, 0), Board(2, 0), wide, tall}) {
        GameOfLife game(start);
        ASSERT_EQ(game.matrix(), start);
    }
}

// TEST_CASES: well-known patterns, over more than one tick.

TEST(Patterns, a_blinker_flips_and_flips_back) {
    const Boards generations = draw_generations(R"(
        000      010      000      010
        111  ->  010  ->  111  ->  010
        000      010      000      010)");
    GameOfLife game(generations[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[1]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[2]);
    game.tick();
    EXPECT_EQ(game.matrix(), generations[3]);
}

TEST(Patterns, a_block_stays_still) {
    const Board block = {
        {0, 0, 0, 0},
        {0, 1, 1, 0},
        {0, 1, 1, 0},
        {0, 0, 0, 0},
    };
    GameOfLife game(block);
    game.tick();
    ASSERT_EQ(game.matrix(), block);
    game.tick();
    EXPECT_EQ(game.matrix(), block);
}

TEST(Patterns, a_beehive_stays_still) {
    const Board beehive = {
        {0, 0, 0, 0, 0, 0},
        {0, 0, 1, 1, 0, 0},
        {0, 1, 0, 0, 1, 0},
        {0, 0, 1, 1, 0, 0},
        {0, 0, 0, 0, 0, 0},
    };
    GameOfLife game(beehive);
    game.tick();
    ASSERT_EQ(game.matrix(), beehive);
    game.tick();
    EXPECT_EQ(game.matrix(), beehive);
}

TEST(Patterns, a_loaf_stays_still) {
    const Board loaf = {
        {0, 0, 0, 0, 0, 0},
        {0, 0, 1, 1, 0, 0},
        {0, 1, 0, 0, 1, 0},
        {0, 0, 1, 0, 1, 0},
        {0, 0, 0, 1, 0, 0},
        {0, 0, 0, 0, 0, 0},
    };
    GameOfLife game(loaf);
    game.tick();
    ASSERT_EQ(game.matrix(), loaf);
    game.tick();
    EXPECT_EQ(game.matrix(), loaf);
}

TEST(Patterns, a_toad_repeats_every_two_ticks) {
    const Boards generations = draw_generations(R"(
        000000      000000      000000
        000000      000100      000000
        001110  ->  010010  ->  001110
        011100      010010      011100
        000000      001000      000000
        000000      000000      000000)");
    GameOfLife game(generations[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[1]);
    game.tick();
    EXPECT_EQ(game.matrix(), generations[2]);
}

TEST(Patterns, a_dead_board_stays_dead) {
    const Boards generations = draw_generations(R"(
        0000      0000      0000      0000
        0110  ->  0000  ->  0000  ->  0000
        0000      0000      0000      0000)");
    GameOfLife game(generations[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[1]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[2]);
    game.tick();
    EXPECT_EQ(game.matrix(), generations[3]);
}

TEST(Patterns, a_pulsar_repeats_every_three_ticks) {
    const Board pulsar = draw(R"(
        0011100011100
        0000000000000
        1000010100001
        1000010100001
        1000010100001
        0011100011100
        0000000000000
        0011100011100
        1000010100001
        1000010100001
        1000010100001
        0000000000000
        0011100011100)");
    GameOfLife game(framed(pulsar, 2));
    for (int step = 0; step < 3; ++step) game.tick();
    EXPECT_EQ(game.matrix(), framed(pulsar, 2));
}

TEST(Patterns, a_glider_moves_one_cell_in_four_ticks) {
    const Boards generations = draw_generations(R"(
        01000      00000      00000      00000      00000
        00100      10100      00100      01000      00100
        11100  ->  01100  ->  10100  ->  00110  ->  00010
        00000      01000      01100      01100      01110
        00000      00000      00000      00000      00000)");
    GameOfLife game(generations[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[1]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[2]);
    game.tick();
    ASSERT_EQ(game.matrix(), generations[3]);
    game.tick();
    EXPECT_EQ(game.matrix(), generations[4]);
}

TEST(Patterns, a_glider_ends_as_a_block_in_the_corner) {
    const Board glider = draw(R"(
        010000
        001000
        111000
        000000
        000000
        000000)");
    const Board block = draw(R"(
        000000
        000000
        000000
        000000
        000011
        000011)");
    GameOfLife game(glider);
    for (int step = 1; step < 24; ++step) {
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(glider, step));
    }
    game.tick();
    EXPECT_EQ(game.matrix(), block);
}

TEST(Patterns, a_lightweight_spaceship_moves_two_cells_in_four_ticks) {
    const Board start = draw(R"(
        0000000000
        0100100000
        0000010000
        0100010000
        0011110000
        0000000000
        0000000000)");
    const Board end = draw(R"(
        0000000000
        0001001000
        0000000100
        0001000100
        0000111100
        0000000000
        0000000000)");
    GameOfLife game(start);
    for (int step = 0; step < 4; ++step) game.tick();
    EXPECT_EQ(game.matrix(), end);
}

TEST(Patterns, a_gosper_gun_fires_a_glider_in_thirty_ticks) {
    const Board gun = draw(R"(
        000000000000000000000000000000000000
        000000000000000000000000100000000000
        000000000000000000000010100000000000
        000000000000110000001100000000000011
        000000000001000100001100000000000011
        110000000010000010001100000000000000
        110000000010001011000010100000000000
        000000000010000010000000100000000000
        000000000001000100000000000000000000
        000000000000110000000000000000000000
        000000000000000000000000000000000000
        000000000000000000000000000000000000
        000000000000000000000000000000000000
        000000000000000000000000000000000000)");
    const Board gun_and_glider = draw(R"(
        000000000000000000000000000000000000
        000000000000000000000000100000000000
        000000000000000000000010100000000000
        000000000000110000001100000000000011
        000000000001000100001100000000000011
        110000000010000010001100000000000000
        110000000010001011000010100000000000
        000000000010000010000000100000000000
        000000000001000100000000000000000000
        000000000000110000000000000000000000
        000000000000000000000001000000000000
        000000000000000000000000110000000000
        000000000000000000000001100000000000
        000000000000000000000000000000000000)");
    GameOfLife game(framed(gun, 1));
    Board expected = framed(gun, 1);
    for (int step = 1; step < 30; ++step) {
        game.tick();
        expected = after_ticks(expected, 1);
        ASSERT_EQ(game.matrix(), expected);
    }
    game.tick();
    EXPECT_EQ(game.matrix(), framed(gun_and_glider, 1));
}

// TEST_CASES: the life of an object. A class that cannot be copied is fine.

// The tests below use these three generations: glider[0], glider[1] and glider[2].
const Boards glider = draw_generations(R"(
    01000      00000      00000
    00100      10100      00100
    11100  ->  01100  ->  10100
    00000      01000      01100
    00000      00000      00000)");

TEST(Object, reading_before_a_tick_changes_nothing) {
    GameOfLife game(glider[0]);
    ASSERT_EQ(game.matrix(), glider[0]);
    game.tick();
    EXPECT_EQ(game.matrix(), glider[1]);
}

TEST(Object, reading_twice_gives_the_same_board) {
    GameOfLife game(glider[0]);
    ASSERT_EQ(game.matrix(), glider[0]);
    ASSERT_EQ(game.matrix(), glider[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), glider[1]);
    EXPECT_EQ(game.matrix(), glider[1]);
}

TEST(Object, ticks_count_even_if_nobody_reads) {
    GameOfLife game(glider[0]);
    game.tick();
    game.tick();
    ASSERT_EQ(game.matrix(), glider[2]);
    game.tick();
    game.tick();
    game.tick();
    EXPECT_EQ(game.matrix(), after_ticks(glider[2], 3));
}

TEST(Object, several_games_run_side_by_side) {
    const Boards toad = draw_generations(R"(
        000000      000100
        001110  ->  010010
        011100      010010
        000000      001000)");
    GameOfLife first(glider[0]);
    GameOfLife second(toad[0]);
    GameOfLife third(glider[1]);
    first.tick();
    second.tick();
    third.tick();
    first.tick();
    third.tick();
    ASSERT_EQ(first.matrix(), glider[2]);
    ASSERT_EQ(second.matrix(), toad[1]);
    EXPECT_EQ(third.matrix(), after_ticks(glider[2], 1));
}

TEST(Object, the_callers_matrix_is_left_untouched) {
    Matrix mine = glider[0];
    GameOfLife game(mine);
    game.tick();
    ASSERT_EQ(mine, glider[0]);
    game.tick();
    ASSERT_EQ(game.matrix(), glider[2]);
    EXPECT_EQ(mine, glider[0]);
}

TEST(Object, the_caller_may_change_its_matrix_afterwards) {
    Matrix mine = glider[0];
    GameOfLife game(mine);
    flip(mine);
    ASSERT_EQ(game.matrix(), glider[0]);
    game.tick();
    EXPECT_EQ(game.matrix(), glider[1]);
}

TEST(Object, the_caller_may_destroy_its_matrix_afterwards) {
    const Matrix start = glider[0];
    auto mine = std::make_unique<Matrix>(start);
    GameOfLife game(*mine);
    flip(*mine);  // So that a dangling pointer cannot find the right cells by luck.
    mine.reset();
    game.tick();
    EXPECT_EQ(game.matrix(), glider[1]);
}

TEST(Object, a_copy_goes_its_own_way) {
    GameOfLife original(glider[0]);
    if (!view.copyable) GTEST_SKIP() << "the class cannot be copied";
    original.tick();
    {
        GameOfLife copy = copy_of(original);
        copy.tick();
        ASSERT_EQ(copy.matrix(), glider[2]);
        ASSERT_EQ(original.matrix(), glider[1]);
    }
    original.tick();
    EXPECT_EQ(original.matrix(), glider[2]);
}

TEST(Object, an_assigned_game_goes_its_own_way) {
    GameOfLife target(Board(4, 6));
    if (!view.assignable) GTEST_SKIP() << "the class cannot be assigned";
    {
        GameOfLife original(glider[0]);
        original.tick();
        assign(target, original);
        original.tick();
        ASSERT_EQ(target.matrix(), glider[1]);
    }
    target.tick();
    EXPECT_EQ(target.matrix(), glider[2]);
}

// clang-format on

// TEST_CASES: too many boards to draw. after_ticks() is the suite's own copy of the rules.

TEST(Thorough, all_512_neighborhoods_away_from_the_edges) {
    for (const Board& neighborhood : every_board(3, 3)) {
        const Board before = framed(neighborhood, 1);
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

// These two show a cell every neighborhood that it can have in a corner, on an edge or on a thin
// board.
TEST(Thorough, every_board_of_up_to_six_cells) {
    for (const Board& before : every_board_with_cells(1, 6)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

TEST(Thorough, every_board_of_three_by_three) {
    for (const Board& before : every_board(3, 3)) {
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

TEST(Thorough, every_size_up_to_twelve_by_twelve) {
    for (int rows = 1; rows <= 12; ++rows) {
        for (int columns = 1; columns <= 12; ++columns) {
            Board board = random_board(rows, columns, /*seed=*/100 * rows + columns);
            GameOfLife game(board);
            for (int step = 1; step <= 2; ++step) {
                game.tick();
                board = after_ticks(board, 1);
                ASSERT_EQ(game.matrix(), board);
            }
        }
    }
}

TEST(Thorough, sparse_and_crowded_random_boards) {
    for (int percent_alive = 0; percent_alive <= 100; percent_alive += 10) {
        Board board = random_board(17, 19, /*seed=*/percent_alive, percent_alive);
        GameOfLife game(board);
        for (int step = 1; step <= 2; ++step) {
            game.tick();
            board = after_ticks(board, 1);
            ASSERT_EQ(game.matrix(), board);
        }
    }
}

TEST(Thorough, random_boards_over_many_ticks) {
    for (Board board : {random_board(9, 14, /*seed=*/3), random_board(15, 10, /*seed=*/4),
                        random_board(16, 16, /*seed=*/5)}) {
        GameOfLife game(board);
        for (int step = 1; step <= 40; ++step) {
            game.tick();
            board = after_ticks(board, 1);
            ASSERT_EQ(game.matrix(), board);
        }
    }
}

TEST(Thorough, over_a_thousand_ticks) {
    Board board = draw(R"(
        000
        111
        000)");
    GameOfLife game(board);
    for (int step = 1; step <= 1030; ++step) {
        game.tick();
        board = after_ticks(board, 1);
        ASSERT_EQ(game.matrix(), board);
    }
}

// TEST_CASES: past the limits that get built in by accident: arrays, small integers, machine words.

TEST(Sizes, sides_around_the_size_of_a_machine_word) {
    for (const int side : {15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
        for (const Board& before :
             {random_board(6, side, /*seed=*/side), random_board(side, 3, /*seed=*/side)}) {
            GameOfLife game(before);
            game.tick();
            ASSERT_EQ(game.matrix(), after_ticks(before, 1));
        }
    }
}

TEST(Sizes, blinkers_across_every_word_boundary) {
    for (const int boundary : {8, 16, 32, 64, 128}) {
        for (int middle = boundary - 2; middle <= boundary + 1; ++middle) {
            Board board(3, boundary + 4);
            for (int row = 0; row < 3; ++row) board.set(row, middle, live_cell);
            GameOfLife game(board);
            for (int step = 1; step <= 2; ++step) {
                game.tick();
                board = after_ticks(board, 1);
                ASSERT_EQ(game.matrix(), board);
            }
        }
    }
}

TEST(Sizes, very_wide_boards) {
    for (const int columns : {100, 256, 300, 600, 1100}) {
        const Board before = random_board(4, columns, /*seed=*/columns);
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

TEST(Sizes, very_tall_boards) {
    for (const int rows : {100, 256, 300, 600, 1100}) {
        const Board before = random_board(rows, 4, /*seed=*/rows);
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

TEST(Sizes, hundreds_of_cells_each_way) {
    for (const int side : {20, 40, 80, 160, 320}) {
        const Board before = random_board(side, side + 1, /*seed=*/side);
        GameOfLife game(before);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1));
    }
}

}  // namespace kata

// Tests of your own can go below, or in my_test.cpp.
using namespace kata;
