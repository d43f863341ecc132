// Each rule costs a compilation, so the rules are few and the sizes many.

#include <random>

#include "lab/core/error.h"
#include "selftest/lab/patterns.h"

namespace life {
namespace {

class Gpu : public testing::Test {
  protected:
    void SetUp() override {
        try {
            gpu_device();
        } catch (const Error& error) {
            GTEST_SKIP() << error.what();
        }
    }

    static BoardOptions on_gpu(BoardOptions options) {
        options.engine = Engine::gpu;
        return options;
    }

    Pattern random_cells(const BoardOptions& options) {
        PatternBuilder builder;
        for (std::int64_t y = 0; y < options.topology.height(); ++y) {
            for (std::int64_t x = 0; x < options.topology.width(); ++x) {
                const auto kind = random_() % 8;
                builder.add_cell(x, y, kind == 0 ? random_() % options.rule.states() : kind < 4);
            }
        }
        return builder.build();
    }

    // Takes both boards through runs of these lengths, with an edit, a step and a copy after each.
    void expect_twins(Board& expected, const std::vector<int>& runs) {
        const Topology topology = expected.topology();
        SCOPED_TRACE(expected.rule().text() + topology.suffix());
        auto actual = make_board(expected.snapshot(), on_gpu(expected.options()));
        for (const int generations : runs) {
            expected.advance(generations);
            actual->advance(generations);
            const Pattern cells = expected.snapshot();
            ASSERT_TRUE(same_cells(cells, actual->snapshot())) << expected.generation();
            ASSERT_EQ(actual->population(), cells.population());
            ASSERT_EQ(actual->bounding_box(), cells.bounding_box());
            const auto hash = actual->hash();
            ASSERT_EQ(hash, make_board(cells, actual->options())->hash());

            const std::int64_t x = random_() % topology.width();
            const std::int64_t y = random_() % topology.height();
            const State state = (cells.get(x, y) + 1) % expected.rule().states();
            for (Board* board : {&expected, actual.get()}) board->set(x, y, state);
            actual = actual->clone();
            ASSERT_NE(actual->hash(), hash);
            const Rect window{x - 40, y - 2, 70, 5};
            ASSERT_TRUE(same_cells(expected.snapshot(window), actual->snapshot(window)));

            const Changes right = expected.step();
            const Changes changes = actual->step();
            ASSERT_EQ(std::pair(changes.births, changes.deaths),
                      std::pair(right.births, right.deaths));
            ASSERT_EQ(actual->generation(), expected.generation());
        }
    }

    std::mt19937_64 random_{1};
};

class GpuRule : public Gpu, public testing::WithParamInterface<const char*> {};

// Words are 32 cells and tiles 960 wide; they are from 24 to 224 high, and go up to 16 generations.
TEST_P(GpuRule, MatchesTheReferenceAtAwkwardSizes) {
    const std::pair<int, int> sizes[] = {{1, 1},   {1, 7},   {2, 2},   {5, 1},   {31, 3},  {32, 25},
                                         {33, 49}, {63, 16}, {64, 17}, {65, 97}, {3, 224}, {9, 225},
                                         {2, 449}, {959, 2}, {960, 3}, {961, 4}, {1925, 1}};
    for (const auto& [width, height] : sizes) {
        for (const Edges edges : {Edges::dead, Edges::wrap}) {
            const BoardOptions options{parse_rule(GetParam()).rule, {edges, width, height}};
            expect_twins(*make_reference_board(random_cells(options), options),
                         {0, 2, 16, 17, int(random_() % 40)});
        }
    }
}

// The reference is too slow for this, and the direct engine is held to it elsewhere.
TEST_P(GpuRule, MatchesTheDirectEngineAcrossManyTiles) {
    for (const Edges edges : {Edges::dead, Edges::wrap}) {
        const BoardOptions options{parse_rule(GetParam()).rule, {edges, 2001, 555}};
        expect_twins(*make_board(Soup{2001, 555, 0.4, 1}, options), {33});
    }
}

// Between them, the second and third have each count both in and out of birth and survival.
INSTANTIATE_TEST_SUITE_P(Rules, GpuRule,
                         testing::Values("life", "B02468/S1357", "B1357/S02468", "/2/3", "345/2/5",
                                         "0348/028/256"));

TEST_F(Gpu, ALargeBoardTakesSeveralLaunchesAndSeveralBands) {
    const BoardOptions options = under("life:T33,600000");
    const Soup soup{33, 600'000, 0.4, 1};
    const auto expected = make_board(soup, options);
    const auto actual = make_board(soup, on_gpu(options));
    for (Board* board : {expected.get(), actual.get()}) board->advance(2);
    EXPECT_TRUE(same_cells(expected->snapshot(), actual->snapshot()));
    EXPECT_EQ(actual->population(), expected->population());
}

}  // namespace
}  // namespace life

// PoCL and its compiler free little of what they allocate.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libpocl\nleak:LLVM\nleak:clang";
}
