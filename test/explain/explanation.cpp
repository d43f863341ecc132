// Turns a failed test into one small game that goes wrong by itself, and fills in its record.

#include "../run/view.h"
#include "explain.h"

namespace kata {
namespace {

// No test makes more ticks than this without looking, apart from a stage's test of speed.
constexpr int replayed_ticks = 30;

// On a larger board, so many ticks would take too long.
constexpr int largest_replayed = 1000;

// Plays each game of the test by itself, and no longer than need be, so that what the solution
// prints belongs to the picture.
std::optional<Failure> replay_games(const TestHistory& history) {
    const int played = history.comparisons + (history.fault ? 1 : 0);
    for (const int ticks : {0, 1, replayed_ticks}) {
        for (const auto& [start, world] : history.games) {
            const bool as_tested = played > ticks || start.cells() > largest_replayed;
            auto failure =
                find_failure(start, ticks == replayed_ticks && as_tested ? played : ticks, world);
            if (!failure) continue;

            // A game that hangs is no explanation of a test that went wrong in another way.
            if (was_stopped(failure->fault.cause) && !was_stopped(history.fault.cause)) break;
            return failure;
        }
    }
    return std::nullopt;
}

void add_wrong_board(Record& record, const Board& expected, const Board& actual) {
    record.expected = expected;
    record.actual = actual;
    if (expected == actual || !actual.has_shape_of(expected)) return;
    const auto [row, column] = first_difference(expected, actual);
    record.row = row;
    record.column = column;
}

void add_diagnosis(Record& record, const Diagnosis& diagnosis) {
    record.mistakes = diagnosis.mistakes;
    record.missed = diagnosis.missed;
    record.doubled = diagnosis.doubled;
    record.skipped_sides = diagnosis.skipped_sides;
    record.mistakes_account_for_it = diagnosis.accounts_for_it && !diagnosis.mistakes.empty();
}

}  // namespace

void explain(Record& record, const Failure& failure) {
    Failure simple = failure;
    const bool is_quick = !was_stopped(failure.fault.cause);
    if (is_quick && failure.ticks > 1) {
        const Board before = after_ticks(failure.start, failure.ticks - 1, failure.world);
        simple = find_failure(before, 1, failure.world).value_or(failure);
    }
    if (simple.ticks != failure.ticks) record.original_ticks = failure.ticks;
    const Board unshrunk = simple.start;
    if (is_quick && !fits_in_picture(unshrunk)) simple = shrunk(simple);
    if (simple.start != unshrunk) {
        record.original_rows = unshrunk.rows();
        record.original_columns = unshrunk.columns();
    }
    record.world = simple.world;
    record.board = simple.start;
    record.ticks = simple.ticks;
    record.printed = simple.printed;
    add_fault(record, simple.fault);
    if (!simple.fault)
        add_wrong_board(record, after_ticks(simple.start, simple.ticks, simple.world),
                        simple.board);
    add_diagnosis(record, diagnose(simple));
    if (record.mistakes.empty()) record.observations = observe(simple);
}

void explain(Record& record, const TestHistory& history, bool replay) {
    // Under a debugger, more games would only stop at the student's breakpoints.
    const bool can_replay = replay && view.build != nullptr && !debugged && !history.games.empty();
    if (const auto failure = can_replay ? replay_games(history) : std::nullopt)
        return explain(record, *failure);
    if (!history.games.empty()) {
        record.world = history.games.back().world;
        record.board = history.games[0].start;
    }
    const bool mismatch = history.expected != history.actual;
    if (mismatch) add_wrong_board(record, history.expected, history.actual);
    if (!mismatch) add_fault(record, history.fault);
    if (can_replay && (mismatch || history.fault) && !was_stopped(history.fault.cause))
        add_diagnosis(record, diagnose_object(record.world));
}

}  // namespace kata
