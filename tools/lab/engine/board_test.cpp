#include "lab/engine/board.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <fstream>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "model/game_of_life.h"
#include "selftest/lab/patterns.h"

namespace life {
namespace {

using std::int64_t;

std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

TEST(SleepingTiles, LetAshGoAnyNumberOfGenerations) {
    const auto board = make_board(draw({"111"}));
    board->advance(1'000'000'000'000'000'001);
    EXPECT_TRUE(same_cells(draw({"1", "1", "1"}, 1, -1), board->snapshot()));
}

TEST(DeadEdges, AgreeWithTheKatasModelSolution) {
    for (const auto& [width, height] :
         {std::pair{1, 1}, {2, 63}, {63, 2}, {64, 65}, {65, 64}, {255, 9}, {257, 9}, {9, 257}}) {
        const auto board =
            make_board(Soup{width, height, 0.4, 3}, {{}, Topology::dead(width, height)});
        const auto matrix = [&, width = width, height = height] {
            GameOfLife::Matrix cells(height, std::vector<int>(width));
            board->snapshot().for_each_cell([&](int64_t x, int64_t y, State) { cells[y][x] = 1; });
            return cells;
        };
        GameOfLife model(matrix());
        for (int generation = 1; generation <= 6; ++generation) {
            model.tick();
            board->advance();
            ASSERT_EQ(matrix(), model.matrix()) << width << "x" << height << " at " << generation;
        }
    }
}

TEST(KnownPatterns, ReachTheirPublishedPopulations) {
    const auto population = [](const Pattern& pattern, int generations, const char* rule = "life") {
        const auto board = make_board(pattern, under(rule));
        board->advance(generations);
        return board->population();
    };
    EXPECT_EQ(population(draw({".11", "11.", ".1."}), 1103), 116U);
    EXPECT_EQ(population(draw({".1.....", "...1...", "11..111"}), 5206), 633U);
    const Pattern diehard = draw({"......1.", "11......", ".1...111"});
    EXPECT_GT(population(diehard, 129), 0U);
    EXPECT_EQ(population(diehard, 130), 0U);
    EXPECT_EQ(population(draw({"11"}), 1, "brians-brain"), 6U);
    EXPECT_EQ(population(draw({"11"}), 2, "brians-brain"), 10U);
}

TEST(KnownPatterns, AGliderMovesACellInFourGenerations) {
    const auto board = make_board(glider());
    board->advance(2000);
    EXPECT_TRUE(same_cells(glider(500, 500), board->snapshot()));
}

TEST(KnownPatterns, ASignalMovesAlongAWire) {
    const auto board = make_board(draw({"21333"}), under("wireworld"));
    board->advance();
    EXPECT_TRUE(same_cells(draw({"32133"}), board->snapshot()));
}

TEST(KnownPatterns, ALoneCellIsItsOwnEightNeighborsOnTheSmallestTorus) {
    const auto board = make_board(draw({"1"}), under("B/S8:T1,1"));
    board->advance(3);
    EXPECT_EQ(board->population(), 1U);
}

TEST(Board, ComputesB0Truly) {
    const auto board = make_board(Pattern{}, under("B0/S:T70,3"));
    EXPECT_EQ(board->step().births, 210U);
    EXPECT_EQ(board->step().deaths, 210U);
}

TEST(Board, HoldsCellsThatAreFarApart) {
    constexpr auto far = limits::max_coordinate - 1000;
    const auto board = make_board(glider(-far, -far));
    glider(far, far).for_each_cell([&](int64_t x, int64_t y, State) { board->set(x, y, 1); });
    board->advance(400);
    EXPECT_EQ(board->bounding_box(), (Rect{100 - far, 100 - far, 2 * far + 3, 2 * far + 3}));
    EXPECT_TRUE(
        same_cells(glider(far + 100, far + 100), board->snapshot({0, 0, far + 999, far + 999})));
}

TEST(Board, HashTellsCellsAndPlacesApart) {
    for (const auto* rule : {"/2/4", "/2/4:T200,200"}) {
        const auto hash = [&](const Pattern& cells) {
            return make_board(cells, under(rule))->hash();
        };
        for (const auto& other : {glider(1, 0), glider(0, 1), glider(48, 0), glider(64, 0),
                                  glider(0, 48), draw({".2.", "..1", "111"}), Pattern{}}) {
            EXPECT_NE(hash(glider()), hash(other)) << rule;
        }
    }
}

TEST(Board, AClonesFutureIsItsOwn) {
    for (const auto* rule : {"life", "life:T20,20"}) {
        const auto board = make_board(glider(), under(rule));
        const auto clone = board->clone();
        clone->advance(4);
        EXPECT_TRUE(same_cells(glider(), board->snapshot()));
        EXPECT_TRUE(same_cells(glider(1, 1), clone->snapshot()));
    }
}

TEST(Board, ASoupIsTheSameWithOrWithoutAPattern) {
    const Soup soup{130, 70, 0.5, 9};
    for (const auto* rule : {"life", "life:P130,70", "wireworld:T200,70"}) {
        const auto options = under(rule);
        EXPECT_TRUE(same_cells(soup.pattern(options.rule), make_board(soup, options)->snapshot()));
    }
}

TEST(Board, RefusesWhatItCannotRun) {
    EXPECT_EQ(refusal([] { make_board(glider(1, 0), under("life:T3,0")); }),
              "a 3x3 pattern at 1,0 does not fit a board that is 3 by endless");
    EXPECT_EQ(refusal([] {
                  make_board(Soup{4, 3}, under("life:P3,3"));
              }),
              "a 4x3 pattern at 0,0 does not fit a board that is 3 by 3");
    EXPECT_EQ(refusal([] { make_board(draw({"2"})); }),
              "rule B3/S23 has no state 2: its states are 0 to 1");
    EXPECT_EQ(refusal([] { make_board(glider(), under("life:P3,3"))->set(3, 0, 1); }),
              "cell 3,0 is outside the board");
    for (const auto* rule : {"B03/S23", "B03/S23:T0,68"}) {
        EXPECT_NE(refusal([&] { make_board(glider(), under(rule)); }).find("B0"),
                  std::string::npos);
    }
    const auto old = make_board(glider(), {{}, {}, std::numeric_limits<std::uint64_t>::max() - 1});
    old->advance(1);
    EXPECT_THROW(old->advance(1), InputError);
}

// The sanitizers reserve terabytes of address space, and qemu ignores the limit.
#if defined(__linux__) && defined(__x86_64__) && !defined(LIFE_SANITIZED)
TEST(Board, GrowthPastTheMemoryLimitIsAnErrorThatLeavesTheBoardWhole) {
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    rlimit original{};
    ASSERT_EQ(getrlimit(RLIMIT_AS, &original), 0);
    rlimit tight = original;
    tight.rlim_cur = pages * 4096 + (48 << 20);

    // Cells on a wide grid that each grow into the tiles round them.
    PatternBuilder builder;
    for (int i = 0; i < 5000; ++i) builder.add_cell(i * 480, 0);
    auto options = under("B12345678/S012345678");
    options.threads = 1;
    const auto board = make_board(builder.build(), options);

    ASSERT_EQ(setrlimit(RLIMIT_AS, &tight), 0);
    EXPECT_THROW(make_board(Pattern{}, under("life:T30000,30000")), MemoryError);
    EXPECT_THROW(board->advance(200), MemoryError);
    ASSERT_EQ(setrlimit(RLIMIT_AS, &original), 0);

    board->advance(9);
    const auto side = 2 * board->generation() + 1;
    EXPECT_EQ(board->population(), 5000 * side * side);
}
#endif

}  // namespace
}  // namespace life
