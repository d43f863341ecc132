#include "explanation.h"

#include "diagnosis.h"
#include "picture.h"

namespace kata {
namespace {

// As long as any test that calls tick() itself.
constexpr int replayed_ticks = 30;

bool worth_explaining() {
    static int failures = 0;
    return ++failures == 1 || !effort.first_only;
}

Finding explain_single_game(const Failure& found) {
    Finding finding{last_tick_alone(found)};
    Failure& failure = finding.failure;
    if (failure.ticks != found.ticks) finding.test_tick = found.ticks;
    const Board unshrunk = failure.start;
    if (!fits_in_picture(failure.start)) failure = shrunk(failure);
    finding.diagnosis = diagnose(failure);
    if (effort.smallest) {
        failure = smallest(failure);
    } else if (failure.start != unshrunk) {
        finding.test_board = unshrunk;
    }
    return finding;
}

// In a new probe and no further than need be, so that what it prints belongs to the picture.
std::optional<Finding> explain_alone(const Board& start, int ticks) {
    const auto alone = find_failure(start, ticks);
    if (!alone) return std::nullopt;
    const bool exact = alone->ticks == ticks || alone->reply.fault;
    return explain_single_game(exact ? *alone : find_failure(start, alone->ticks).value_or(*alone));
}

}  // namespace

Finding explain(const Failure& failure) {
    Finding finding{failure};
    if (!worth_explaining()) return finding;
    // A second run would have a shorter time limit, and so could not be compared with the first.
    if (failure.reply.fault.costly()) {
        finding.diagnosis = diagnose(failure);
        return finding;
    }
    if (const auto alone = explain_alone(failure.start, failure.ticks)) return *alone;
    finding.setting = Finding::after_others;
    finding.diagnosis = diagnose_object();
    return finding;
}

std::optional<Finding> explain_test(const Boards& starts, const std::optional<Finding>& seen) {
    if (seen && seen->failure.reply.fault.costly()) return explain(seen->failure);
    if (starts.empty() || !worth_explaining()) return seen;
    for (const int ticks : {0, 1, replayed_ticks}) {
        for (const Board& start : starts) {
            if (auto alone = explain_alone(start, ticks)) return alone;
        }
    }
    std::optional<Finding> finding = seen;
    if (finding) finding->diagnosis = diagnose_object();
    return finding;
}

}  // namespace kata
