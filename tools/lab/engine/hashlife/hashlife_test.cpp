// HashLife where the tests of all fast boards do not reach: far, large, and short of memory.

#include <gtest/gtest.h>

#include <random>
#include <thread>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/engine/hashlife/detail/futures.h"
#include "selftest/lab/twins.h"

namespace life {
namespace {

using std::uint64_t;

BoardOptions on(Engine engine, const Rule& rule = {}, uint64_t memory = 1 << 28) {
    return {rule, {}, 0, 1, engine, memory};
}

Pattern gosper_gun() {
    return draw({
        "........................1...........",
        "......................1.1...........",
        "............11......11............11",
        "...........1...1....11............11",
        "11........1.....1...11..............",
        "11........1...1.11....1.1...........",
        "..........1.....1.......1...........",
        "...........1...1....................",
        "............11......................",
    });
}

// A square of 2^level cells a side with the same bitmap all over it.
Quadtree tiled_with(uint64_t bitmap, int level) {
    Quadtree tree;
    auto id = tree.add_bitmap(bitmap);
    for (int i = Quadtree::bitmap_level + 1; i <= level; ++i) id = tree.join(i, {id, id, id, id});
    tree.set_root(id);
    return tree;
}

constexpr uint64_t blinker_bitmap = uint64_t{0b11100} << 24;

TEST(HashLife, MatchesTheReferenceOverLongLeaps) {
    std::mt19937_64 random(GTEST_FLAG_GET(random_seed));
    for (const auto* rule : {"B3/S23", "B36/S23", "B3/S2-i34q", "B2-a/S12"}) {
        Twins twins(Soup{20, 20, 0.4, random()}.pattern().translated(-9, -40), under(rule));
        for (int round = 0; round < 3 && !HasFailure(); ++round) {
            twins.advance(static_cast<int>(1 + random() % 300));
            twins.step();
        }
    }
}

TEST(HashLife, KeepsUpWithCellsThatSpreadAtTheSpeedOfLight) {
    for (const auto* rule : {"B1/S", "B1c/S", "B1e/S0"}) {
        Twins twins(draw({"1"}, 31, -31), under(rule));
        for (const int generations : {16, 16, 32, 1}) twins.advance(generations);
    }
}

TEST(HashLife, CollectsGarbageAndGoesOn) {
    const Pattern start = Soup{100, 100, 0.35, 5}.pattern();
    const auto direct = make_board(start, on(Engine::direct));
    const auto cramped = make_board(start, on(Engine::hashlife, {}, 1 << 18));
    const auto clone = cramped->clone();
    direct->advance(3001);
    cramped->advance(3001);
    EXPECT_TRUE(same_cells(direct->snapshot(), cramped->snapshot()));
    EXPECT_TRUE(same_cells(start, clone->snapshot()));
}

// Shows that the small memory of the other tests does force collections, and within a leap.
TEST(HashLife, CollectsInTheMiddleOfALeap) {
    using namespace detail::hashlife;
    const auto middle_after_64 = [](uint64_t memory, uint64_t least_collections) {
        Futures futures(Rule(), *detail::supported_kernels().front(), memory);
        std::mt19937 random(1);
        std::vector<Id> squares;
        for (detail::Leaf leaf; squares.size() < 64;
             squares.push_back(futures.store.add_leaf(leaf))) {
            for (auto& row : leaf) row = random();
        }
        for (std::size_t i = 0; i + 1 < squares.size(); i += 4) {
            const detail::Quarters parts{squares[i], squares[i + 1], squares[i + 2],
                                         squares[i + 3]};
            squares.push_back(futures.store.join(0, parts));
        }
        const Id later = futures.middle_after(squares.back(), 8, 64, [](double) {});
        EXPECT_GE(futures.store.collections(), least_collections);
        const Id middle = futures.middle(futures.store.parts(later), 7);
        return futures.store.leaf(futures.middle(futures.store.parts(middle), 6));
    };
    EXPECT_EQ(middle_after_64(48 << 10, 1), middle_after_64(1 << 24, 0));
}

TEST(HashLife, SaysWhenThePatternItselfDoesNotFit) {
    const Pattern soup = Soup{1000, 1000, 0.35, 5}.pattern();
    EXPECT_THROW(make_board(soup, on(Engine::hashlife, {}, 1 << 16)), MemoryError);

    const auto board = make_board(Soup{8, 8, 0.5, 1}, on(Engine::hashlife, Rule(4, 0), 1 << 16));
    EXPECT_THROW(board->advance(100'000), MemoryError);
    const auto direct = make_board(Soup{8, 8, 0.5, 1}, on(Engine::direct, Rule(4, 0)));
    direct->advance(board->generation());
    EXPECT_TRUE(same_cells(direct->snapshot(), board->snapshot()));
}

TEST(HashLife, TakesTheGunToABillion) {
    for (const Engine engine : {Engine::automatic, Engine::hashlife}) {
        const auto board = make_board(gosper_gun(), on(engine));
        board->advance(1'000'000);
        EXPECT_EQ(board->population(), 166'713U);
        board->advance(999'000'000);
        EXPECT_EQ(board->population(), 166'666'713U);
    }
}

TEST(HashLife, RunsAndCountsATreeThatCouldNeverBeLaidOut) {
    const auto board = make_tree_board(tiled_with(blinker_bitmap, 28));
    constexpr uint64_t blinkers = uint64_t{1} << 50;
    board->advance(1'000'000);
    EXPECT_EQ(board->step().births, 2 * blinkers);
    EXPECT_EQ(board->population(), 3 * blinkers);
    EXPECT_EQ(board->tree().population(), 3 * blinkers);
    EXPECT_TRUE(same_cells(draw({"1", "1", "1"}, 3, 3), board->snapshot({0, 0, 8, 8})));
    EXPECT_EQ(board->overview({0, 1, 1 << 24, 1 << 24}, 20).population(), 256U);
    EXPECT_THROW(board->snapshot(), MemoryError);
}

TEST(HashLife, RefusesCountsAndPlacesPastTheLimits) {
    const auto crowd = make_tree_board(tiled_with(blinker_bitmap, 40));
    crowd->advance(5);
    EXPECT_THROW(crowd->population(), InputError);
    EXPECT_THROW(tiled_with(blinker_bitmap, 63), InputError);

    const auto board = make_board(glider());
    constexpr auto far = limits::max_coordinate - 2;
    board->advance(4 * static_cast<uint64_t>(far));
    EXPECT_TRUE(same_cells(glider(far, far), board->snapshot()));
    EXPECT_THROW(board->advance(4), InputError);
    EXPECT_TRUE(same_cells(glider(far, far), board->snapshot()));
}

TEST(HashLife, StaysWholeWhenAReportStopsIt) {
    const Pattern start = Soup{200, 200, 0.35, 5}.pattern();
    const auto board = make_board(start, on(Engine::hashlife));
    const auto stop = [](uint64_t done, bool /*steady*/) {
        if (done > 200) throw Error("enough");
    };
    EXPECT_THROW(board->advance_reporting(100'000, stop), Error);
    board->advance(1000 - board->generation());
    const auto direct = make_board(start, on(Engine::direct));
    direct->advance(1000);
    EXPECT_TRUE(same_cells(direct->snapshot(), board->snapshot()));
}

TEST(Threads, MayEachTakeACloneOfHashLife) {
    const auto board = make_board(gosper_gun(), on(Engine::hashlife, {}, 1 << 20));
    const auto clone = board->clone();
    std::thread other([&] { clone->advance(1'000'000); });
    board->advance(1'000'000);
    other.join();
    EXPECT_EQ(board->hash(), clone->hash());
}

TEST(Choice, RefusesHashLifeWhatItCannotRun) {
    EXPECT_THROW(make_board(glider(), on(Engine::hashlife, Rule::wireworld())), InputError);
    EXPECT_THROW(make_board(glider(), {{}, Topology::wrap(0, 9), 0, 1, Engine::hashlife}),
                 InputError);
    EXPECT_THROW(make_board(glider(), on(Engine::hashlife, Rule(1, 0))), InputError);
}

TEST(Choice, TakesHashLifeOnlyWhereItPays) {
    const auto gun = make_board(gosper_gun(), on(Engine::automatic));
    gun->advance(100);
    EXPECT_FALSE(gun->keeps_tree());
    gun->advance(100'000);
    EXPECT_TRUE(gun->keeps_tree());

    const auto direct = make_board(gosper_gun(), on(Engine::direct));
    direct->advance(10'000);
    EXPECT_FALSE(direct->keeps_tree());
}

TEST(Choice, LaysOutATreeThatHashLifeHasNoRoomFor) {
    PatternBuilder scattered;
    for (std::int64_t i = 0; i < 5000; ++i) scattered.add_word({64 * i, 0, mix_bits(i) | 1, 1});
    const Pattern cells = scattered.build();
    EXPECT_TRUE(make_tree_board(Quadtree(cells))->keeps_tree());
    const auto board = make_tree_board(Quadtree(cells), on(Engine::automatic, {}, 1 << 16));
    EXPECT_FALSE(board->keeps_tree());
    EXPECT_TRUE(same_cells(cells, board->snapshot()));
}

TEST(Choice, LeavesHashLifeWhenThePatternTurnsChaotic) {
    const Rule rule = parse_rule("B34/S34").rule;
    const auto board = make_board(Soup{30, 30, 0.4, 1}, on(Engine::automatic, rule));
    bool tried = false;
    const auto stop_once_left = [&](uint64_t done, bool /*steady*/) {
        if ((tried && !board->keeps_tree()) || done > 5000) throw Error("enough");
        tried = board->keeps_tree();
    };
    EXPECT_THROW(board->advance_reporting(1'000'000, stop_once_left), Error);
    EXPECT_TRUE(tried);
    EXPECT_FALSE(board->keeps_tree());
    const auto direct = make_board(Soup{30, 30, 0.4, 1}, on(Engine::direct, rule));
    direct->advance(board->generation());
    EXPECT_TRUE(same_cells(direct->snapshot(), board->snapshot()));
}

}  // namespace
}  // namespace life
