#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <unistd.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/core/memory.h"
#include "lab/core/pattern.h"
#include "lab/core/rule.h"
#include "lab/core/soup.h"

namespace life {
namespace {

using std::int64_t;
using Cells = std::map<std::pair<int64_t, int64_t>, State>;  // By y, then x.

// RapidCheck would otherwise draw a new seed for each run.
[[maybe_unused]] const int seeded = setenv("RC_PARAMS", "seed=1 max_success=300", 0);

int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

// Overlapping runs in any order, and the cells that they should leave.
std::pair<Pattern, Cells> random_runs() {
    PatternBuilder builder;
    Cells cells;
    const int last_state = *rc::gen::element(1, 3, 255);
    for (int runs = pick(0, 12); runs > 0; --runs) {
        const int x = pick(-140, 140);
        const int y = pick(-1, 1);
        const int length = pick(0, 140);
        const auto state = static_cast<State>(pick(0, last_state));
        builder.add_run(x, y, length, state);
        for (int i = 0; i < length && state != 0; ++i) cells[{y, x + i}] = state;
    }
    return {builder.build(), cells};
}

RC_GTEST_PROP(Pattern, HoldsTheLastStateGivenToEachCell, ()) {
    const auto [pattern, cells] = random_runs();
    PatternBuilder in_order;
    Rect box;
    State most = 0;
    for (const auto& [place, state] : cells) {
        in_order.add_cell(place.second, place.first, state);
        box = box.united({place.second, place.first, 1, 1});
        most = std::max(most, state);
    }
    const Pattern twin = in_order.build();
    RC_ASSERT(pattern == twin && pattern.hash() == twin.hash());
    RC_ASSERT(pattern.population() == cells.size());
    RC_ASSERT(pattern.bounding_box() == box && pattern.max_state() == most);
    for (int x = -200; x < 350; ++x) {
        const auto found = cells.find({0, x});
        RC_ASSERT(pattern.get(x, 0) == (found == cells.end() ? 0 : found->second));
    }
}

RC_GTEST_PROP(Pattern, GivesTheSameCellsByWordByRunAndOneByOne, ()) {
    const auto [pattern, cells] = random_runs();
    Cells by_word;
    Cells by_run;
    Cells by_cell;
    pattern.for_each_word([&](const Word& word) {
        for (int i = 0; i < word_cells; ++i) {
            if ((word.cells >> i & 1) != 0) by_word[{word.y, word.x + i}] = word.state;
        }
    });
    pattern.for_each_run([&](int64_t x, int64_t y, int64_t length, State state) {
        const auto before = by_run.find({y, x - 1});
        if (before != by_run.end()) RC_ASSERT(before->second != state);
        RC_ASSERT(by_run.lower_bound({y, x}) == by_run.end());
        for (int i = 0; i < length; ++i) by_run[{y, x + i}] = state;
    });
    pattern.for_each_cell([&](int64_t x, int64_t y, State state) { by_cell[{y, x}] = state; });
    RC_ASSERT(by_word == cells && by_run == cells && by_cell == cells);
}

RC_GTEST_PROP(Pattern, TranslatesThereAndBack, ()) {
    const Pattern pattern = random_runs().first;
    const int dx = pick(1, 200);
    const Pattern moved = pattern.translated(dx, -7);
    pattern.for_each_cell(
        [&](int64_t x, int64_t y, State state) { RC_ASSERT(moved.get(x + dx, y - 7) == state); });
    RC_ASSERT(pattern.empty() || (moved != pattern && moved.hash() != pattern.hash()));
    RC_ASSERT(moved.translated(-dx, 7) == pattern);
}

TEST(Pattern, ReachesTheCoordinateLimitAndNoFurther) {
    constexpr auto far = limits::max_coordinate;
    constexpr auto most = std::numeric_limits<int64_t>::max();
    PatternBuilder builder;
    builder.add_cell(far, far);
    builder.add_cell(-far, -far);
    EXPECT_THROW(builder.add_cell(far + 1, 0), InputError);
    EXPECT_THROW(builder.add_cell(0, -most - 1), InputError);
    EXPECT_THROW(builder.add_run(2, 0, most), InputError);
    EXPECT_THROW(builder.add_word({most, 0, 2, 1}), InputError);
    const Pattern pattern = builder.build();
    EXPECT_EQ(pattern.bounding_box(), (Rect{-far, -far, 2 * far + 1, 2 * far + 1}));
    EXPECT_EQ(pattern.get(most, -far), 0);
    EXPECT_THROW(pattern.translated(most, 0), InputError);
}

TEST(Rule, ReadsEverySpelling) {
    const std::map<std::string, std::vector<std::string>> spellings{
        {"B3/S23", {"b3/s23", "b3s23", "S23/B3", "s23b3", "23/3", "LIFE", " B3 / S32 ", "23/3/2"}},
        {"B2/S", {"B2", "/2", "Seeds", "S/B2"}},
        {"B3678/S34678", {"day-and-night", "DayAndNight", "Day & Night"}},
        {"B36/S23", {"HighLife"}},
        {"B/S", {"/"}},
        {"/2/3", {"B2/S/3", "B2/S/C3", "BriansBrain", "Brian's Brain", "brians-brain", "g3b2s"}},
        {"345/2/256", {"B2/S345/256", "g256b2s345"}},
        {"345/2/4", {"g4b2s345", "G4/B2/S345"}},
        {"12/2-a/3", {"g3b2-as12"}},
        {"WireWorld", {"wireworld"}},
    };
    for (const auto& [canonical, others] : spellings) {
        EXPECT_EQ(parse_rule(canonical).rule.text(), canonical);
        for (const auto& other : others)
            EXPECT_EQ(parse_rule(other).rule.text(), canonical) << other;
    }
    EXPECT_EQ(parse_rule("23/36").rule.name(), "highlife");
    EXPECT_EQ(parse_rule("B35/S").rule.name(), "");
}

TEST(Rule, SpellsLettersAsGollyDoes) {
    const std::map<std::string, std::string> spellings{
        {"B2nic/S", "B2cin/S"},
        {"B2ceikn/S12", "B2-a/S12"},
        {"B4-qjrtwz/S", "B4aceikny/S"},
        {"B2aceikn3/S", "B23/S"},
        {"B2-3/S", "B23/S"},
        {"B2-aceikn3/S", "B3/S"},
        {"b3_s23-A4ei6", "B3/S23-a4ei6"},
        {"b2cs12", "B2c/S12"},
        {"B34c/S12/C3", "12/34c/3"},
        {"life history", "LifeHistory"},
        {"B3/S23History", "LifeHistory"},
    };
    for (const auto& [text, canonical] : spellings) {
        EXPECT_EQ(parse_rule(text).rule.text(), canonical);
        EXPECT_EQ(parse_rule(text).rule, parse_rule(canonical).rule);
    }
    EXPECT_EQ(parse_rule("B3-/S2aceikn3").rule, Rule());
    EXPECT_NE(parse_rule("B2a/S").rule, parse_rule("B2c/S").rule);
}

TEST(Rule, WithLettersAnswersNoBareCount) {
    const Rule rule = parse_rule("B2-a/S12").rule;
    EXPECT_THROW(rule.next(0, 2), Error);
    EXPECT_EQ(rule.next_among(0, rule.view_of(1, -1, -1) | rule.view_of(1, 0, -1)), 0);
    EXPECT_EQ(rule.next_among(0, rule.view_of(1, -1, -1) | rule.view_of(1, 1, -1)), 1);
}

TEST(Rule, ReadsGridSuffixes) {
    EXPECT_FALSE(parse_rule("life").topology);
    EXPECT_EQ(parse_rule("B3/S23:P10,8").topology, Topology::dead(10, 8));
    EXPECT_EQ(parse_rule("wireworld:t10").topology, Topology::wrap(10, 10));
    EXPECT_EQ(parse_rule("/2/3:T0,68").topology, Topology::wrap(0, 68));
    EXPECT_EQ(parse_rule("life:T0,0").topology, Topology::open());
}

RC_GTEST_PROP(Rule, ReadsWhatItWrites, ()) {
    const Rule rule(pick(0, 511), pick(0, 511), *rc::gen::element(2, 3, 256));
    const Topology topology(*rc::gen::element(Edges::dead, Edges::wrap), pick(0, 3), pick(0, 3));
    const auto parsed = parse_rule(rule.text() + topology.suffix());
    RC_ASSERT(parsed.rule == rule && parsed.topology.value_or(Topology::open()) == topology);
}

TEST(Rule, RefusesByName) {
    const std::map<std::string, std::string> causes{
        {"B3/S23V", "von Neumann"},
        {"B2/S34H", "hexagonal"},
        {"g4b2s34h", "hexagonal"},
        {"g1b2s3", "2 to 256 states"},
        {"g4b2s3/4", "unknown"},
        {"B2o/S2m34H", "hexagonal"},
        {"B1a/S", "1a is no neighborhood: 1 takes the letters ce"},
        {"B3/S8c", "8 takes no letters"},
        {"B2a-e/S", "0 to 8"},
        {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
        {"B36/S23History", "only LifeHistory"},
        {"W110", "Wolfram"},
        {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAA", "MAP"},
        {"Langtons-Loops", "'Langtons-Loops': unknown"},
        {"23", "unknown"},
        {"B3/B3", "unknown"},
        {"B3/23", "both lists"},
        {"B2/3", "both lists"},
        {"", "empty"},
        {"B9/S", "0 to 8"},
        {"/2/1", "2 to 256 states"},
        {"/2/257", "2 to 256 states"},
        {"/2/99999999999999999999", "too large"},
        {"life:K10*,10", "Klein bottle"},
        {"life:C10,10", "cross-surface"},
        {"life:S10", "sphere"},
        {"life:T30+5,20", "shifted torus"},
        {"life:T-3,4", "width must be a whole number"},
        {"life:P3,", "height must be a whole number"},
        {"life:", ":Pwidth,height"},
        {"life:T20000000,1", "cells a side"},
        {"life:T200000,200000", "too large"},
        {"\x1b[2J", "'?[2J'"},
    };
    for (const auto& [text, cause] : causes) {
        try {
            ADD_FAILURE() << text << " was read as " << parse_rule(text).rule.text();
        } catch (const InputError& error) {
            EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, error.what());
        }
    }
}

TEST(Soup, IsTheSameOnEveryPlatform) {
    std::vector<std::uint64_t> words;
    Soup{70, 2, 1.0 / 3, 1}.for_each_word({},
                                          [&](const Word& word) { words.push_back(word.cells); });
    EXPECT_EQ(words,
              (std::vector<std::uint64_t>{0x40102ccc223c280d, 0x6, 0xc8580b0100a10384, 0x1}));
    EXPECT_NE((Soup{70, 2, 1.0 / 3, 1}.pattern()), (Soup{70, 2, 1.0 / 3, 2}.pattern()));
}

TEST(Soup, HasTheDensityAskedFor) {
    for (const double density : {0.0, 0.001, 1.0 / 3, 0.5, 0.9, 1.0}) {
        const double five_deviations = 5 * std::sqrt(1e6 * density * (1 - density));
        EXPECT_NEAR((Soup{1000, 1000, density, 5}.pattern().population()), 1e6 * density,
                    five_deviations);
    }
    for (const double density : {-0.1, 1.1, std::nan("")}) {
        EXPECT_THROW((Soup{1, 1, density, 0}.pattern()), InputError);
    }
}

TEST(Memory, TheTightestLimitCounts) {
    const auto root = testing::TempDir() + "life-memory-" + std::to_string(getpid());
    const auto after_writing = [&](const std::string& name, const std::string& text) {
        std::filesystem::create_directories(std::filesystem::path(root + name).parent_path());
        std::ofstream(root + name) << text;
        return available_memory(root);
    };
    EXPECT_EQ(available_memory(root), std::numeric_limits<std::uint64_t>::max());
    EXPECT_EQ(after_writing("/proc/meminfo", "MemFree: 1 kB\nMemAvailable:  100 kB\n"), 102400U);

    after_writing("/proc/self/status", "VmSize:\t 10 kB\n");
    EXPECT_EQ(after_writing("/proc/self/limits",
                            "Max data size  unlimited  unlimited  bytes\n"
                            "Max address space  90240  unlimited  bytes\n"),
              80000U);

    after_writing("/proc/self/cgroup", "4:memory:/old\n0::/outer/inner\n");
    EXPECT_EQ(after_writing("/sys/fs/cgroup/outer/inner/memory.max", "max\n"), 80000U);
    EXPECT_EQ(after_writing("/sys/fs/cgroup/outer/memory.max", "70000\n"), 70000U);
    EXPECT_EQ(after_writing("/sys/fs/cgroup/outer/memory.current", "30000\n"), 40000U);
    EXPECT_EQ(after_writing("/sys/fs/cgroup/outer/memory.stat", "inactive_file 5000\n"), 45000U);
    EXPECT_EQ(after_writing("/sys/fs/cgroup/memory/memory.limit_in_bytes", "900\n"), 900U);
    std::filesystem::remove_all(root);
}

#ifdef __linux__
TEST(Memory, RefusesMoreThanTheMachineHas) {
    EXPECT_NO_THROW(require_memory(10 << 20));
    EXPECT_THROW(require_memory(std::uint64_t{1} << 60), MemoryError);
}
#endif

}  // namespace
}  // namespace life
