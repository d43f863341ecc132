#include "checks.h"

#include <cstddef>

#include "budget.h"
#include "current_test.h"
#include "explanation.h"
#include "picture.h"
#include "rules.h"
#include "text.h"
#include "wording.h"

namespace kata {
namespace {

Verdict wrong_test(const Board& before, const Board& right, const Board& drawn) {
    current_test().note =
        "The test itself is wrong: what it expects does not follow the rules.\n\n" +
        side_by_side({{"before", before}, {"by the rules", right}, {"drawn", drawn}}, 0);
    return {false, current_test().note};
}

bool is_next_generation(const Board& before, const Board& after) {
    return after == after_ticks(before, 1);
}

// One probe that plays boards for a test, as far as the test's time allows.
class Batch {
  public:
    explicit Batch(std::size_t ticks) : ticks_(ticks), pace_(ticks, seconds_spent()) {
        if (on_batch != nullptr) on_batch();
    }

    bool goes_on() const {
        return !failure_ && !pace_.out_of_time() && current_test().outcome != Record::skipped;
    }
    double last_tick() const { return pace_.last_tick(); }

    void play(const Board& board, int ticks) {
        if (goes_on()) failure_ = find_failure(solution_, board, ticks, &pace_);
    }

    // One tick of each board. `accepts` judges the board that came back.
    template <class Accepts>
    void step_each(const Boards& boards, const Accepts& accepts) {
        for (const Board& board : boards) solution_.send("step " + board.text());
        for (auto board = boards.begin(); board != boards.end() && goes_on(); ++board) {
            Reply reply = solution_.receive();
            const bool right = !reply.fault && accepts(*board, reply.board);
            if (right) reply.fault = pace_.count(*board, reply.seconds);
            if (!right || reply.fault) failure_ = {*board, 1, reply, solution_.printed()};
        }
    }

    Verdict verdict() {
        seconds_spent() += pace_.seconds();
        note_printed(solution_.printed());
        if (failure_) {
            const Finding finding = explain(*failure_);
            if (!current_test().finding) current_test().finding = finding;
            return {false, describe(finding)};
        }
        if (pace_.out_of_time()) {
            note_skip("too slow to try " + std::to_string(ticks_ - pace_.ticks()) + " of " +
                      std::to_string(ticks_) + " ticks; one took " +
                      duration_in_words(pace_.seconds() / static_cast<double>(pace_.ticks())));
        }
        return {};
    }

  private:
    std::size_t ticks_;
    Pace pace_;
    Solution solution_;
    std::optional<Failure> failure_;
};

}  // namespace

Verdict starts_as(const Board& board) { return follows_the_rules({board}, 0); }

Verdict plays(const Boards& generations) {
    if (generations.size() < 2) return {false, "The test must draw two or more generations.\n"};
    for (std::size_t tick = 1; tick < generations.size(); ++tick) {
        const Board& before = generations[tick - 1];
        const Board right = after_ticks(before, 1);
        if (right != generations[tick]) return wrong_test(before, right, generations[tick]);
    }
    return follows_the_rules({generations.front()}, static_cast<int>(generations.size()) - 1);
}

Verdict reaches(const Board& start, int ticks, const Board& end) {
    const Board right = after_ticks(start, ticks);
    return right == end ? follows_the_rules({start}, ticks) : wrong_test(start, right, end);
}

Verdict middle_becomes(Cell state, const Boards& boards) {
    const char wanted = state == alive ? '1' : '0';
    for (const Board& board : boards) {
        const Board right = after_ticks(board, 1);
        Board claimed = right;
        claimed.set(1, 1, state == alive);
        if (claimed != right) return wrong_test(board, right, claimed);
    }
    Batch batch(boards.size());
    batch.step_each(boards, [&](const Board& before, const Board& after) {
        return after.has_shape_of(before) && after.at(1, 1) == wanted;
    });
    return batch.verdict();
}

Verdict follows_the_rules(const Boards& boards, int ticks) {
    Batch batch(boards.size() * ticks);
    if (ticks == 1) {
        batch.step_each(boards, is_next_generation);
    } else {
        for (const Board& board : boards) batch.play(board, ticks);
    }
    return batch.verdict();
}

Verdict keeps_up_with(const Boards& growing_boards) {
    Batch batch(0);
    for (std::size_t index = 0; index < growing_boards.size() && batch.goes_on(); ++index) {
        const Board& board = growing_boards[index];
        // The first board's time may be the solution's one-off set-up, so it predicts nothing.
        if (index >= 2) {
            // Squared, for the common solution that copies the whole board for every cell.
            const Board& last = growing_boards[index - 1];
            const double growth = 1.0 * board.cells() / last.cells();
            if (batch.last_tick() * growth * growth > budget::per_test) {
                note_skip("too slow to try " + shape_in_words(board) + " or more; a tick of " +
                          shape_in_words(last) + " took " + duration_in_words(batch.last_tick()));
                break;
            }
        }
        batch.step_each({board}, is_next_generation);
    }
    return batch.verdict();
}

}  // namespace kata
