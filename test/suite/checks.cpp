#include "checks.h"

#include "explanation.h"
#include "picture.h"
#include "rules.h"

namespace kata {
namespace {

Verdict judged(const std::optional<Failure>& failure) {
    return failure ? explain(*failure) : Verdict{};
}

Verdict wrong_test(const Board& before, const Board& right, const Board& drawn) {
    return {false,
            "The test itself is wrong: what it expects does not follow the rules.\n\n" +
                side_by_side({{"before", before}, {"by the rules", right}, {"drawn", drawn}}, 0)};
}

// One tick of each board. `accepts` judges the board that came back.
template <class Accepts>
Verdict step_each(Solution& solution, const Boards& boards, const Accepts& accepts) {
    for (const Board& board : boards) solution.send("step " + board.text());
    for (const Board& board : boards) {
        const Reply reply = solution.receive();
        if (reply.fault || !accepts(board, reply.board)) {
            return explain({board, 1, reply, solution.printed()});
        }
    }
    return {};
}

bool is_next_generation(const Board& before, const Board& after) {
    return after == after_ticks(before, 1);
}

}  // namespace

Verdict starts_as(const Board& board) { return judged(find_failure(board, 0)); }

Verdict plays(const Boards& generations) {
    if (generations.size() < 2) return {false, "The test must draw two or more generations.\n"};
    for (std::size_t tick = 1; tick < generations.size(); ++tick) {
        const Board& before = generations[tick - 1];
        const Board right = after_ticks(before, 1);
        if (right != generations[tick]) return wrong_test(before, right, generations[tick]);
    }
    return judged(find_failure(generations.front(), static_cast<int>(generations.size()) - 1));
}

Verdict reaches(const Board& start, int ticks, const Board& end) {
    const Board right = after_ticks(start, ticks);
    return right == end ? judged(find_failure(start, ticks)) : wrong_test(start, right, end);
}

Verdict middle_becomes(Cell state, const Boards& boards) {
    const char wanted = state == alive ? '1' : '0';
    for (const Board& board : boards) {
        const Board right = after_ticks(board, 1);
        Board claimed = right;
        claimed.set(1, 1, state == alive);
        if (claimed != right) return wrong_test(board, right, claimed);
    }
    Solution solution;
    return step_each(solution, boards, [&](const Board& before, const Board& after) {
        return after.has_shape_of(before) && after.at(1, 1) == wanted;
    });
}

Verdict follows_the_rules(const Boards& boards, int ticks) {
    Solution solution;
    if (ticks == 1) return step_each(solution, boards, is_next_generation);
    for (const Board& board : boards) {
        if (const auto failure = find_failure(solution, board, ticks)) return explain(*failure);
    }
    return {};
}

Verdict keeps_up_with(const Boards& growing_boards) {
    Solution solution;
    double seconds = 0;
    for (std::size_t index = 0; index < growing_boards.size(); ++index) {
        const Board& board = growing_boards[index];
        // The first board's time may be the solution's one-off set-up, so it predicts nothing.
        if (index >= 2) {
            // Squared, for the common solution that copies the whole board for every cell.
            const double growth = 1.0 * board.cells() / growing_boards[index - 1].cells();
            if (seconds * growth * growth > 2) break;
        }
        const double before = solution.seconds();
        Verdict verdict = step_each(solution, {board}, is_next_generation);
        if (!verdict.passed) return verdict;
        seconds = solution.seconds() - before;
    }
    return {};
}

}  // namespace kata
