// A later stage of the kata: wrapping. STAGE_WRAP.md has the task and the hints.
//
// The tests go from easy to hard. Work on the first one that fails.

#include "test/stage.h"

namespace kata::stage {

TEST(Choice, dead_edges_are_as_before) {
    const Boards boards = draw_generations(R"(
        00000    00000
        00001    00000
        00001 -> 00011
        00001    00000
        00000    00000
    )");
    GameOfLife game(boards[0], Edges::dead);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, life_far_from_the_edges_is_as_before) {
    const Boards boards = draw_generations(R"(
        00000    00000
        00000    00100
        01110 -> 00100
        00000    00100
        00000    00000
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, the_right_edge_sees_the_left_edge) {
    const Boards boards = draw_generations(R"(
        00000    00000
        10000    00000
        10000 -> 11001
        10000    00000
        00000    00000
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, the_left_edge_sees_the_right_edge) {
    const Boards boards = draw_generations(R"(
        00000    00000
        00001    00000
        00001 -> 10011
        00001    00000
        00000    00000
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, the_top_and_the_bottom_see_each_other) {
    const Boards boards = draw_generations(R"(
        01110    00100
        00000    00100
        00000 -> 00000
        00000    00000
        00000    00100
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, the_four_corners_touch) {
    const Boards boards = draw_generations(R"(
        00001    10001
        00000    00000
        00000 -> 00000
        00000    00000
        10001    10001
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Seams, a_glider_crosses_the_corner_of_a_wide_board) {
    const Boards boards = draw_generations(R"(
        0000000    0000010    0000011    0000011    1000011    1000001    1000010
        0000000    0000000    0000000    0000000    0000000    0000001    1000001
        0000010 -> 0000000 -> 0000000 -> 0000000 -> 0000000 -> 0000000 -> 0000000
        0000001    0000101    0000001    0000010    0000001    0000000    0000000
        0000111    0000011    0000101    1000001    1000000    1000010    1000000
    )");
    GameOfLife game(boards[0], Edges::wrap);
    for (std::size_t tick = 1; tick < boards.size(); ++tick) {
        game.tick();
        ASSERT_EQ(game.matrix(), boards[tick]);
    }
}

TEST(Games, each_keeps_its_own_edges) {
    const Boards boards = draw_generations(R"(
        00000    00000
        10000    00000
        10000 -> 11001
        10000    00000
        00000    00000
    )");
    GameOfLife game(boards[0], Edges::wrap);
    GameOfLife other(boards[0], Edges::dead);
    other.tick();
    game.tick();
    ASSERT_EQ(game.matrix(), boards[1]);
    EXPECT_EQ(other.matrix(), after_ticks(boards[0], 1));
}

// Each live cell finds the other twice, and so lives on.
TEST(Narrow, with_two_rows_the_other_is_both_above_and_below) {
    const Boards boards = draw_generations(R"(
        001000 -> 001100
        000100    001100
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

// The live cell finds itself above and below, and the cells beside it find it three times.
TEST(Narrow, with_one_row_a_cell_is_its_own_neighbor) {
    const Boards boards = draw_generations(R"(
        00100 -> 01110
    )");
    GameOfLife game(boards[0], Edges::wrap);
    game.tick();
    EXPECT_EQ(game.matrix(), boards[1]);
}

TEST(Narrow, every_board_of_up_to_six_cells) {
    const World torus{Edges::wrap};
    for (const Board& before : every_board_with_cells(1, 6)) {
        GameOfLife game(before, Edges::wrap);
        game.tick();
        ASSERT_EQ(game.matrix(), after_ticks(before, 1, torus));
    }
}

TEST(Whole, boards_without_cells_stay_as_they_are) {
    for (const Board& empty : {Board(0, 0), Board(1, 0)}) {
        GameOfLife game(empty, Edges::wrap);
        game.tick();
        ASSERT_EQ(game.matrix(), empty);
    }
}

TEST(Whole, random_boards_of_several_shapes) {
    for (const Edges edges : {Edges::wrap, Edges::dead}) {
        for (Board board : {random_board(3, 3, /*seed=*/1), random_board(4, 9, /*seed=*/2),
                            random_board(11, 6, /*seed=*/3), random_board(16, 16, /*seed=*/4),
                            random_board(13, 35, /*seed=*/5), random_board(70, 5, /*seed=*/6)}) {
            GameOfLife game(board, edges);
            for (int tick = 0; tick < 30; ++tick) {
                game.tick();
                board = after_ticks(board, 1, {edges});
                ASSERT_EQ(game.matrix(), board);
            }
        }
    }
}

}  // namespace kata::stage

// Tests of your own can go below. One that calls another method of your class goes in my_test.cpp.
using namespace kata;
using namespace kata::stage;
