// Helps the lab's tests compare each fast engine with the plain reference engine, cell by cell.

#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <random>

#include "lab/engine/detail/boards.h"
#include "selftest/lab/patterns.h"

namespace life {

inline Rule random_lettered_rule(std::mt19937_64& random, bool allow_b0, int states) {
    const std::array<std::string, 5> letters{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    const auto list = [&](int first) {
        std::string text;
        for (int count = first; count <= 8; ++count) {
            if (random() % 3 == 0) continue;
            text += std::to_string(count);
            for (const char letter : letters[std::min(count, 8 - count)]) {
                if (random() % 2 == 0) text += letter;
            }
        }
        return text;
    };
    const auto birth = list(allow_b0 ? 0 : 1);
    return parse_rule("B" + birth + "/S" + list(0) + "/" + std::to_string(states)).rule;
}

// Drives the reference and a fast board for each vector target and thread count in step. HashLife
// has no threads, so it gets each vector target with ample memory and with too little to keep all.
class Twins {
  public:
    Twins(const Pattern& start, BoardOptions options)
        : reference_(make_reference_board(start, options)) {
        const auto name = options.rule.text() + options.topology.suffix();
        for (const auto* kernels : detail::supported_kernels()) {
            for (const std::uint64_t memory : {1 << 26, 1 << 17}) {
                if (!detail::may_use_hashlife(options)) break;
                BoardOptions hashed = options;
                hashed.engine = Engine::hashlife;
                hashed.memory = memory;
                fast_.push_back({name + " in HashLife on " + hwy::TargetName(kernels->target) +
                                     " with " + std::to_string(memory) + " bytes",
                                 detail::make_tuned_board(start, hashed, {kernels})});
            }
            for (const int threads : {0, 1, 2, 3}) {  // 0 stands for the defaults.
                options.threads = threads;
                fast_.push_back({name + " on " + hwy::TargetName(kernels->target) + " with " +
                                     std::to_string(threads) + " threads",
                                 detail::make_tuned_board(start, options, {kernels, threads > 0})});
            }
        }
        compare();
    }

    void advance(int generations) {
        reference_->advance(generations);
        for (auto& twin : fast_) twin.board->advance(generations);
        compare();
    }

    void step() {
        const Changes expected = reference_->step();
        for (auto& twin : fast_) {
            const Changes actual = twin.board->step();
            EXPECT_EQ(actual.births, expected.births) << twin.name;
            EXPECT_EQ(actual.deaths, expected.deaths) << twin.name;
        }
        compare();
    }

    void set(std::int64_t x, std::int64_t y, State state) {
        reference_->set(x, y, state);
        for (auto& twin : fast_) {
            twin.board->set(x, y, state);
            EXPECT_EQ(twin.board->get(x, y), state) << twin.name;
        }
    }

    void replace_with_clones() {
        for (auto& twin : fast_) twin.board = twin.board->clone();
    }

    void compare_window(const Rect& window) const {
        const Pattern expected = reference_->snapshot(window);
        for (const auto& twin : fast_) {
            ASSERT_TRUE(same_cells(expected, twin.board->snapshot(window))) << twin.name;
        }
    }

  private:
    void compare() const {
        const Pattern expected = reference_->snapshot();
        const auto fresh = make_board(expected, {reference_->rule(), reference_->topology()});
        for (const auto& [name, board] : fast_) {
            SCOPED_TRACE(name + " at generation " + std::to_string(reference_->generation()));
            ASSERT_EQ(board->generation(), reference_->generation());
            ASSERT_TRUE(same_cells(expected, board->snapshot()));
            ASSERT_EQ(board->population(), expected.population());
            ASSERT_EQ(board->bounding_box(), expected.bounding_box());
            ASSERT_TRUE(board->keeps_tree() || board->hash() == fresh->hash());
        }
    }

    struct Twin {
        std::string name;
        std::unique_ptr<Board> board;
    };
    std::unique_ptr<Board> reference_;
    std::vector<Twin> fast_;
};

}  // namespace life
