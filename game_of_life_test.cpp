// The tests, from easy to hard. Work on the first one that fails.
//
// Boards are drawn as rows: 1 is alive and 0 is dead. Boards side by side are the generations of
// one game, with a tick() between each and the next. test/suite/checks.h describes the checks.
//
// The marker comment above each test tells Exercism's runner where the test before it ends.

#include "test/suite.h"

using namespace kata;

// TEST_CASE
TEST(Start, matrix_gives_back_the_starting_board) {
    const Board board = draw(R"(
        110
        001
        010)");
    EXPECT_TRUE(starts_as(board));
}

// TEST_CASES: The official cases, from Exercism's problem-specifications (MIT licence), with their
// UUIDs.

// TEST_CASE ae86ea7d-bd07-4357-90b3-ac7d256bd5c5
TEST(Official, a_board_with_no_rows_stays_empty) {
    const Board empty(0, 0);
    EXPECT_TRUE(plays({empty, empty}));
}

// TEST_CASE 4ea5ccb7-7b73-4281-954a-bed1b0f139a5
TEST(Official, a_cell_alone_dies) {
    const Boards generations = draw_generations(R"(
        000      000
        010  ->  000
        000      000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE df245adc-14ff-4f9c-b2ae-f465ef5321b2
TEST(Official, cells_with_one_neighbor_die) {
    const Boards generations = draw_generations(R"(
        000      000
        010  ->  000
        010      000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE 2a713b56-283c-48c8-adae-1d21306c80ae
TEST(Official, cells_with_two_neighbors_live_on) {
    const Boards generations = draw_generations(R"(
        101      000
        101  ->  101
        101      000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE 86d5c5a5-ab7b-41a1-8907-c9b3fc5e9dae
TEST(Official, cells_with_three_neighbors_live_on) {
    const Boards generations = draw_generations(R"(
        010      000
        100  ->  100
        110      110)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE 015f60ac-39d8-4c6c-8328-57f334fc9f89
TEST(Official, three_neighbors_bring_a_cell_to_life) {
    const Boards generations = draw_generations(R"(
        110      000
        000  ->  110
        100      000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE 2ee69c00-9d41-4b8b-89da-5832e735ccf1
TEST(Official, crowded_cells_die) {
    const Boards generations = draw_generations(R"(
        111      101
        111  ->  000
        111      101)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE a79b42be-ed6c-4e27-9206-43da08697ef6
TEST(Official, an_eight_by_eight_board) {
    const Boards generations = draw_generations(R"(
        11011000      11011000
        10110000      00000110
        11100111      10111101
        00000110  ->  10000001
        10001100      11001001
        11000111      11010001
        00101001      10000000
        10000011      00000011)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Example, a_cross_becomes_a_diamond) {
    // A published walkthrough keeps the centre alive. That is wrong: it has four neighbours.
    const Boards generations = draw_generations(R"(
        101      010
        010  ->  101
        101      010)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASES: Each rule, for every way to place that many neighbours around the middle of a 3x3
// board.

// TEST_CASE
TEST(Rules, live_with_zero_or_one_dies) {
    EXPECT_TRUE(middle_becomes(dead, neighborhoods(alive, 0, 1)));
}

// TEST_CASE
TEST(Rules, live_with_two_or_three_survives) {
    EXPECT_TRUE(middle_becomes(alive, neighborhoods(alive, 2, 3)));
}

// TEST_CASE
TEST(Rules, live_with_four_to_eight_dies) {
    EXPECT_TRUE(middle_becomes(dead, neighborhoods(alive, 4, 8)));
}

// TEST_CASE
TEST(Rules, dead_with_zero_to_two_stays_dead) {
    EXPECT_TRUE(middle_becomes(dead, neighborhoods(dead, 0, 2)));
}

// TEST_CASE
TEST(Rules, dead_with_three_is_born) {
    EXPECT_TRUE(middle_becomes(alive, neighborhoods(dead, 3, 3)));
}

// TEST_CASE
TEST(Rules, dead_with_four_to_eight_stays_dead) {
    EXPECT_TRUE(middle_becomes(dead, neighborhoods(dead, 4, 8)));
}

// TEST_CASE
TEST(Rules, all_cells_change_at_once) {
    // A cell that has just been born or has just died must not affect the counts of this tick.
    const Boards generations = draw_generations(R"(
        00000      00000
        00000      00100
        01110  ->  00100
        00000      00100
        00000      00000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASES: Outside the board everything is dead, and nothing wraps around.

// TEST_CASE
TEST(Edges, a_cell_is_born_in_each_corner) {
    const Boards generations = draw_generations(R"(
        010010      110011
        110011      110011
        000000  ->  000000
        000000      000000
        110011      110011
        010010      110011)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Edges, corners_do_not_see_each_other) {
    const Boards generations = draw_generations(R"(
        1001      0000
        0000  ->  0000
        0000      0000
        1001      0000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Edges, top_and_bottom_do_not_touch) {
    const Boards generations = draw_generations(R"(
        01110      00100
        00000      00100
        00000  ->  00000
        00000      00000
        00000      00000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Edges, left_and_right_do_not_touch) {
    const Boards generations = draw_generations(R"(
        00000      00000
        00001      00000
        00001  ->  00011
        00001      00000
        00000      00000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Edges, a_full_board_keeps_only_its_corners) {
    const Boards generations = draw_generations(R"(
        1111      1001
        1111  ->  0000
        1111      0000
        1111      1001)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASES: A board can be any rectangle.

// TEST_CASE
TEST(Shapes, wider_than_tall) {
    const Boards generations = draw_generations(R"(
        0110011      1110011
        1100101  ->  1001101
        0100110      1100110)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Shapes, taller_than_wide) {
    const Boards generations = draw_generations(R"(
        010      110
        110      101
        101      100
        000  ->  001
        011      011
        101      101
        110      110)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Shapes, a_single_cell) {
    const Boards generations = draw_generations(R"(
        1  ->  0)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Shapes, a_single_row) {
    const Boards generations = draw_generations(R"(
        1110111  ->  0100010)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Shapes, a_single_column) {
    const Boards generations = draw_generations(R"(
        1      0
        1      1
        1      0
        0  ->  0
        1      0
        1      1
        1      0)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Shapes, rows_with_no_cells_are_kept) {
    const Board one_empty_row(1, 0);  // {{}}
    ASSERT_TRUE(plays({one_empty_row, one_empty_row}));
    const Board three_empty_rows(3, 0);
    EXPECT_TRUE(plays({three_empty_rows, three_empty_rows}));
}

// TEST_CASE
TEST(Shapes, every_shape_reads_back_before_a_tick) {
    ASSERT_TRUE(starts_as(Board(0, 0)));
    ASSERT_TRUE(starts_as(Board(2, 0)));
    ASSERT_TRUE(starts_as(random_board(2, 7, /*seed=*/1)));
    EXPECT_TRUE(starts_as(random_board(7, 2, /*seed=*/2)));
}

// TEST_CASES: Well-known patterns, over more than one tick.

// TEST_CASE
TEST(Patterns, a_blinker_flips_and_flips_back) {
    const Boards generations = draw_generations(R"(
        000      010      000      010
        111  ->  010  ->  111  ->  010
        000      010      000      010)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Patterns, a_block_stays_still) {
    const Boards generations = draw_generations(R"(
        0000      0000      0000
        0110  ->  0110  ->  0110
        0110      0110      0110
        0000      0000      0000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Patterns, a_beehive_stays_still) {
    const Boards generations = draw_generations(R"(
        000000      000000      000000
        001100      001100      001100
        010010  ->  010010  ->  010010
        001100      001100      001100
        000000      000000      000000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Patterns, a_loaf_stays_still) {
    const Boards generations = draw_generations(R"(
        000000      000000      000000
        001100      001100      001100
        010010  ->  010010  ->  010010
        001010      001010      001010
        000100      000100      000100
        000000      000000      000000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Patterns, a_toad_repeats_every_two_ticks) {
    const Boards generations = draw_generations(R"(
        000000      000000      000000
        000000      000100      000000
        001110  ->  010010  ->  001110
        011100      010010      011100
        000000      001000      000000
        000000      000000      000000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
TEST(Patterns, a_dead_board_stays_dead) {
    const Boards generations = draw_generations(R"(
        0000      0000      0000      0000
        0110  ->  0000  ->  0000  ->  0000
        0000      0000      0000      0000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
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
    EXPECT_TRUE(reaches(framed(pulsar, 2), 3, framed(pulsar, 2)));
}

// TEST_CASE
TEST(Patterns, a_glider_moves_one_cell_in_four_ticks) {
    const Boards generations = draw_generations(R"(
        01000      00000      00000      00000      00000
        00100      10100      00100      01000      00100
        11100  ->  01100  ->  10100  ->  00110  ->  00010
        00000      01000      01100      01100      01110
        00000      00000      00000      00000      00000)");
    EXPECT_TRUE(plays(generations));
}

// TEST_CASE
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
    EXPECT_TRUE(reaches(glider, 24, block));
}

// TEST_CASE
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
    EXPECT_TRUE(reaches(start, 4, end));
}

// TEST_CASE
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
    EXPECT_TRUE(reaches(framed(gun, 1), 30, framed(gun_and_glider, 1)));
}

// TEST_CASES: The life of an object. A Game does to your GameOfLife whatever is done to it.

const Board glider = draw(R"(
        01000
        00100
        11100
        00000
        00000)");

const Board toad = draw(R"(
        000000
        001110
        011100
        000000)");

// TEST_CASE
TEST(Object, reading_before_a_tick_changes_nothing) {
    Game game(glider);
    ASSERT_TRUE(game.shows(glider));
    game.tick();
    EXPECT_TRUE(game.shows(after_ticks(glider, 1)));
}

// TEST_CASE
TEST(Object, reading_twice_gives_the_same_board) {
    Game game(glider);
    ASSERT_TRUE(game.shows(glider));
    ASSERT_TRUE(game.shows(glider));
    game.tick();
    ASSERT_TRUE(game.shows(after_ticks(glider, 1)));
    EXPECT_TRUE(game.shows(after_ticks(glider, 1)));
}

// TEST_CASE
TEST(Object, ticks_count_even_if_nobody_reads) {
    Game game(glider);
    game.tick();
    game.tick();
    ASSERT_TRUE(game.shows(after_ticks(glider, 2)));
    game.tick();
    game.tick();
    game.tick();
    EXPECT_TRUE(game.shows(after_ticks(glider, 5)));
}

// TEST_CASE
TEST(Object, several_games_run_side_by_side) {
    Game first(glider);
    Game second(toad);
    Game third(after_ticks(glider, 4));
    first.tick();
    second.tick();
    third.tick();
    first.tick();
    ASSERT_TRUE(first.shows(after_ticks(glider, 2)));
    ASSERT_TRUE(second.shows(after_ticks(toad, 1)));
    EXPECT_TRUE(third.shows(after_ticks(glider, 5)));
}

// TEST_CASE
TEST(Object, the_callers_matrix_is_left_untouched) {
    Game game(glider);
    game.tick();
    ASSERT_TRUE(game.callers_matrix_is(glider));
    game.tick();
    ASSERT_TRUE(game.shows(after_ticks(glider, 2)));
    EXPECT_TRUE(game.callers_matrix_is(glider));
}

// TEST_CASE
TEST(Object, the_caller_may_change_its_matrix_afterwards) {
    Game game(glider);
    game.flip_callers_cells();
    ASSERT_TRUE(game.shows(glider));
    game.tick();
    EXPECT_TRUE(game.shows(after_ticks(glider, 1)));
}

// TEST_CASE
TEST(Object, the_caller_may_destroy_its_matrix_afterwards) {
    Game game(glider);
    game.destroy_callers_matrix();
    game.tick();
    EXPECT_TRUE(game.shows(after_ticks(glider, 1)));
}

// TEST_CASE
TEST(Object, a_copy_goes_its_own_way) {
    if (!solution_can_be_copied()) return;  // A class that cannot be copied is fine.
    Game original(glider);
    original.tick();
    {
        Game copy = original;
        copy.tick();
        ASSERT_TRUE(copy.shows(after_ticks(glider, 2)));
        ASSERT_TRUE(original.shows(after_ticks(glider, 1)));
    }
    original.tick();
    EXPECT_TRUE(original.shows(after_ticks(glider, 2)));
}

// TEST_CASE
TEST(Object, an_assigned_game_goes_its_own_way) {
    if (!solution_can_be_assigned()) return;  // So is one that cannot be assigned.
    Game target(toad);
    {
        Game original(glider);
        original.tick();
        target = original;
        original.tick();
        ASSERT_TRUE(target.shows(after_ticks(glider, 1)));
    }
    target.tick();
    EXPECT_TRUE(target.shows(after_ticks(glider, 2)));
}

// TEST_CASES: Too many boards to draw. The right answers come from the suite's own copy of the
// rules.

// TEST_CASE
TEST(Thorough, all_512_neighborhoods_away_from_the_edges) {
    Boards boards;
    for (const Board& neighborhood : every_board(3, 3)) boards.push_back(framed(neighborhood, 1));
    EXPECT_TRUE(follows_the_rules(boards));
}

// TEST_CASE
TEST(Thorough, every_board_of_up_to_nine_cells) {
    for (int cells = 1; cells <= 9; ++cells) {
        ASSERT_TRUE(follows_the_rules(every_board_with_cells(cells)));
    }
}

// TEST_CASE
TEST(Thorough, every_board_of_ten_cells) {
    EXPECT_TRUE(follows_the_rules(every_board_with_cells(10)));
}

// TEST_CASE
TEST(Thorough, every_size_up_to_twelve_by_twelve) {
    Boards boards;
    for (int rows = 1; rows <= 12; ++rows) {
        for (int columns = 1; columns <= 12; ++columns) {
            boards.push_back(random_board(rows, columns, /*seed=*/100 * rows + columns));
        }
    }
    EXPECT_TRUE(follows_the_rules(boards, /*ticks=*/2));
}

// TEST_CASE
TEST(Thorough, sparse_and_crowded_random_boards) {
    Boards boards;
    for (int percent_alive = 0; percent_alive <= 100; percent_alive += 10) {
        boards.push_back(random_board(17, 19, /*seed=*/percent_alive, percent_alive));
    }
    EXPECT_TRUE(follows_the_rules(boards, /*ticks=*/2));
}

// TEST_CASE
TEST(Thorough, random_boards_over_many_ticks) {
    const Boards boards = {random_board(9, 14, /*seed=*/3), random_board(15, 10, /*seed=*/4),
                           random_board(16, 16, /*seed=*/5)};
    EXPECT_TRUE(follows_the_rules(boards, /*ticks=*/40));
}

// TEST_CASE
TEST(Thorough, over_a_thousand_ticks) {
    const Board blinker = draw(R"(
        000
        111
        000)");
    EXPECT_TRUE(reaches(blinker, 1030, blinker));
}

// TEST_CASES: Past the limits that get built in by accident: array sizes, small integers, machine
// words.

// TEST_CASE
TEST(Sizes, sides_around_the_size_of_a_machine_word) {
    Boards boards;
    for (const int side : {15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129}) {
        boards.push_back(random_board(6, side, /*seed=*/side));
        boards.push_back(random_board(side, 3, /*seed=*/side));
    }
    EXPECT_TRUE(follows_the_rules(boards));
}

// TEST_CASE
TEST(Sizes, blinkers_across_every_word_boundary) {
    Boards boards;
    for (const int boundary : {8, 16, 32, 64, 128}) {
        for (int middle = boundary - 2; middle <= boundary + 1; ++middle) {
            Board board(3, boundary + 4);
            for (int row = 0; row < 3; ++row) board.set(row, middle, alive);
            boards.push_back(board);
        }
    }
    EXPECT_TRUE(follows_the_rules(boards, /*ticks=*/2));
}

// TEST_CASE
TEST(Sizes, very_wide_boards) {
    Boards boards;
    for (const int columns : {100, 256, 300, 600, 1100}) {
        boards.push_back(random_board(4, columns, /*seed=*/columns));
    }
    EXPECT_TRUE(keeps_up_with(boards));
}

// TEST_CASE
TEST(Sizes, very_tall_boards) {
    Boards boards;
    for (const int rows : {100, 256, 300, 600, 1100}) {
        boards.push_back(random_board(rows, 4, /*seed=*/rows));
    }
    EXPECT_TRUE(keeps_up_with(boards));
}

// TEST_CASE
TEST(Sizes, hundreds_of_cells_each_way) {
    Boards boards;
    for (const int side : {20, 40, 80, 160, 320}) {
        boards.push_back(random_board(side, side + 1, /*seed=*/side));
    }
    EXPECT_TRUE(keeps_up_with(boards));
}
