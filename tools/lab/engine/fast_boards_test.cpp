// Every fast path against the plain reference. --gtest_random_seed=N tries other boards and rules.

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <random>

#include "lab/core/limits.h"
#include "selftest/lab/twins.h"

namespace life {
namespace {

using std::int64_t;

enum class Family { conway, life_like, generations, wireworld, lettered, history };

class FastBoards : public testing::TestWithParam<Family> {
  protected:
    int64_t pick(int64_t low, int64_t high) {
        return low + static_cast<int64_t>(random_() % (high - low + 1));
    }

    Rule pick_rule(bool allow_b0) {
        if (GetParam() == Family::conway) return {};
        if (GetParam() == Family::wireworld) return Rule::wireworld();
        if (GetParam() == Family::history) return Rule::life_history();
        if (GetParam() == Family::lettered) {
            return random_lettered_rule(random_, allow_b0, pick(0, 2) == 0 ? 4 : 2);
        }
        const std::vector<int> states{3, 3, 4, 5, 6, 9, 10, 33, 129, 130, 256};
        return {static_cast<Rule::Counts>(pick(0, 511) & (allow_b0 ? 511 : 510)),
                static_cast<Rule::Counts>(pick(0, 511)),
                GetParam() == Family::life_like ? 2 : states[pick(0, 10)]};
    }

    State pick_state(const Rule& rule) {
        // Walls are few, or nothing would live.
        if (GetParam() == Family::history) return pick(0, 30) == 0 ? Rule::wall : pick(1, 5);
        // Half are live; the oldest states come often enough to be seen to die.
        const auto last = rule.states() - 1;
        return pick(0, 1) == 0 ? 1 : pick(0, 1) == 0 ? last : pick(1, last);
    }

    Pattern scatter(const Rect& area, const Rule& rule) {
        PatternBuilder builder;
        const auto percent = pick(25, 80);
        for (auto y = area.y; y < area.bottom(); ++y) {
            for (auto x = area.x; x < area.right(); ++x) {
                if (pick(1, 100) <= percent) builder.add_cell(x, y, pick_state(rule));
            }
        }
        return builder.build();
    }

    void edit(Twins& twins, const Rect& area, const Rule& rule) {
        const auto x = pick(area.x, area.right() - 1);
        const auto y = pick(area.y, area.bottom() - 1);
        for (int i = 0; i < 3 && x + i < area.right(); ++i) {
            twins.set(x + i, y, pick(0, 5) == 0 ? 0 : pick_state(rule));
        }
    }

    // Everything that a user can do to a board, in a random order.
    void exercise(const Topology& topology, const Rect& area, int actions, int longest_advance) {
        const Rule rule = pick_rule(topology.finite());
        Twins twins(scatter(area, rule), {rule, topology});
        for (int i = 0; i < actions && !HasFailure(); ++i) {
            twins.advance(static_cast<int>(pick(i == 0 ? 2 : 1, longest_advance)));
            if (pick(0, 1) == 0) edit(twins, area, rule);
            if (pick(0, 3) == 0) twins.replace_with_clones();
            if (pick(0, 1) == 0) twins.step();
            twins.compare_window({pick(area.x - 5, area.right()), pick(area.y - 5, area.bottom()),
                                  pick(0, 100), pick(0, 100)});
        }
    }

    static constexpr std::array<int64_t, 7> awkward_sizes{1, 2, 63, 64, 65, 255, 257};

    void exercise_finite(Edges edges) {
        const auto exercise_size = [&](int64_t width, int64_t height, int actions, int advance) {
            exercise({edges, width, height}, {0, 0, width, height}, actions, advance);
        };
        for (const auto size : awkward_sizes) {
            for (const int64_t other : {1, 2, 5}) {
                exercise_size(size, other, 2, 5);
                exercise_size(other, size, 2, 5);
            }
        }
        exercise_size(63, 65, 2, 6);
        exercise_size(65, 64, 2, 6);
        exercise_size(256, 9, 2, 6);
        exercise_size(513, 7, 2, 6);
        for (const int64_t width : {4095, 4096, 4097, 8300}) exercise_size(width, 3, 1, 6);
        exercise_size(257, 255, 1, 2);
        exercise_size(7, 200, 2, 150);  // More generations than one pass takes.
    }

    void exercise_strips(Edges edges) {
        // Besides the awkward sizes, those round a tile and a tile plus its reach.
        for (const int64_t size : {1, 2, 7, 8, 47, 48, 49, 55, 56, 63, 64, 65, 255, 257}) {
            const auto start = pick(-60, 60);
            const int longest_advance = size < 100 ? 18 : 9;
            exercise({edges, size, 0}, {0, start, size, 6}, 1, longest_advance);
            exercise({edges, 0, size}, {start, 0, 6, size}, 1, longest_advance);
        }
    }

  private:
    std::mt19937_64 random_{static_cast<std::uint64_t>(GetParam()) + GTEST_FLAG_GET(random_seed)};
};

TEST_P(FastBoards, MatchTheReferenceWithDeadEdges) { exercise_finite(Edges::dead); }
TEST_P(FastBoards, MatchTheReferenceOnATorus) { exercise_finite(Edges::wrap); }
TEST_P(FastBoards, MatchTheReferenceOnATube) { exercise_strips(Edges::wrap); }
TEST_P(FastBoards, MatchTheReferenceOnAStrip) { exercise_strips(Edges::dead); }

TEST_P(FastBoards, MatchTheReferenceOnTheOpenPlane) {
    for (const auto size : awkward_sizes) {
        exercise({}, {pick(-100, 100), pick(-100, 100), size, 4}, 1, 18);
        exercise({}, {pick(-100, 100), pick(-100, 100), 4, size}, 1, 18);
    }
    exercise({}, {-30, -30, 65, 63}, 2, 18);
    exercise({}, {limits::max_coordinate - 200, 100 - limits::max_coordinate, 20, 20}, 2, 18);
}

std::string family_name(const testing::TestParamInfo<Family>& info) {
    const std::array names{"Conway", "LifeLike", "Generations", "WireWorld", "Lettered", "History"};
    return names.at(info.index);
}

INSTANTIATE_TEST_SUITE_P(Rules, FastBoards,
                         testing::Values(Family::conway, Family::life_like, Family::generations,
                                         Family::wireworld, Family::lettered, Family::history),
                         family_name);

TEST(Kernel, GetsEveryNeighborhoodRightForEachSingleCount) {
    PatternBuilder builder;
    for (int block = 0; block < 512; ++block) {
        for (int i = 0; i < 9; ++i) {
            builder.add_cell(block % 32 * 3 + i % 3, block / 32 * 3 + i / 3, block >> i & 1);
        }
    }
    const Pattern all = builder.build();
    const auto topology = Topology::dead(96, 48);
    Twins(all, {Rule(), topology}).advance(1);
    for (int count = 0; count <= 8; ++count) {
        Twins(all, {Rule(1 << count, 0), topology}).advance(1);
        Twins(all, {Rule(0, 1 << count), topology}).advance(1);
    }
}

TEST(Kernel, UsesTheInstructionSetsThatHighwayFinds) {
    int64_t ours = 0;
    for (const auto* kernels : detail::supported_kernels()) ours |= kernels->target;
    constexpr int64_t optional = HWY_SSSE3 | HWY_AVX2 | HWY_AVX3;
    EXPECT_EQ(ours & optional, hwy::SupportedTargets() & optional);
}

TEST(SleepingTiles, WakeForEditsGlidersAndChangesOfStride) {
    std::mt19937_64 random(1);
    for (const auto* rule : {"B3/S23", "B36/S23", "B3/S23:T0,68", "B3/S23:P60,0"}) {
        // Small soups across the corner of four tiles soon leave ash and gliders.
        Twins twins(Soup{12, 12, 0.4, random()}.pattern().translated(42, 42), under(rule));
        for (int round = 0; round < 12 && !HasFailure(); ++round) {
            twins.advance(round % 3 == 0 ? 67 : 64);
            for (int i = 0; i < round % 3 * 2 && round > 5; ++i) twins.step();
            const auto x = static_cast<int64_t>(38 + random() % 16);
            const auto y = static_cast<int64_t>(38 + random() % 20);
            for (int i = 0; i <= round % 4; ++i) twins.set(x + i, y, 1);
        }
    }
}

TEST(SleepingTiles, ForgetACellThatDiesAtOnce) {
    Twins twins(draw({"11", "11"}, 20, 20), {});
    for (int i = 0; i < 4; ++i) twins.step();
    twins.set(30, 30, 1);
    for (int i = 0; i < 4; ++i) twins.step();
}

TEST(Threads, ChangeNothingOnLargeBoards) {
    for (const auto* rule : {"B3/S23:T1000,700", "B36/S23:P1025,515", "/2/3:T640,640", "B3/S23"}) {
        auto options = under(rule);
        const auto run = [&](int threads) {
            options.threads = threads;
            const auto side = options.topology.finite() ? options.topology.height() : 900;
            const auto board = make_board(Soup{side, side, 0.3, 7}, options);
            board->advance(203);
            return board->snapshot();
        };
        EXPECT_TRUE(same_cells(run(1), run(4))) << rule;
    }
}

// Too large for the reference, and large enough for the tiles to be put in order between passes.
TEST(Threads, TakeTilesWhereADenseBoardWithRoomToSpareGoes) {
    constexpr int side = 1200;
    constexpr int generations = 75;
    const Pattern soup = Soup{side, side, 0.3, 7}.pattern().translated(generations, generations);
    const auto room = Topology::dead(side + 2 * generations, side + 2 * generations);
    const auto tiled = make_board(soup, {{}, Topology::open(), 0, 2});
    const auto dense = make_board(soup, {{}, room, 0, 2});
    tiled->advance(generations);
    dense->advance(generations);
    EXPECT_TRUE(same_cells(dense->snapshot(), tiled->snapshot()));
}

}  // namespace
}  // namespace life
