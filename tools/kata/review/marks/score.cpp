#include <cmath>

#include "explain/text.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// To pass what an idle solution passes earns nothing, but to fail it costs.
Mark mark_by_groups(const Scheme& scheme, const Records& tests) {
    Mark mark;
    Words failing;
    double earned = 0;
    double possible = 0;
    for (const auto& [group, weight] : scheme.weights) {
        int passed = 0;
        int failed = 0;
        for (std::size_t at = 0; at < tests.size(); ++at) {
            if (group_of(tests[at]) != group) continue;
            const bool passes = exit_code_for({tests[at]}) == 0;
            passed += passes && scheme.idle[at].outcome != Record::passed ? 1 : 0;
            failed += passes ? 0 : 1;
        }
        if (passed + failed == 0) continue;
        const double points = weight * passed / (passed + failed);
        earned += points;
        possible += weight;
        if (failed > 0) failing.push_back(group);
        mark.working.push_back(group + ": " + std::to_string(passed) + " of " +
                               count_of(passed + failed, "test") + ", so " + score_text(points) +
                               " of " + score_text(weight) + " points.");
    }
    if (failing.empty()) return {100, "It passes every test that counts.", {}};
    mark.score = std::min(99.0, std::round(100 * earned / possible));
    mark.why = "It fails in " + joined_by(", ", failing) + ".";
    mark.working.push_back("That is " + score_text(earned) + " of " + score_text(possible) +
                           " points, or " + score_text(*mark.score) +
                           " of 100. A test that an empty tick() or an all-dead board passes is "
                           "counted only if it fails.");
    return mark;
}

}  // namespace

Records records_for(const Records& wanted, const Records& tests) {
    Records found;
    for (const Record& want : wanted) {
        found.push_back({want.name, Record::failed});
        for (const Record& test : tests) {
            if (test.name == want.name) found.back() = test;
        }
    }
    return found;
}

Mark mark_for(const Scheme& scheme, const Records& tests) {
    const Records counted = records_for(scheme.idle, tests);
    if (exit_code_for(counted) == 3)
        return {{}, "Flagged: nothing failed, but a test ran out of time.", {}};
    Mark mark = mark_by_groups(scheme, counted);
    if (*mark.score <= 10 && first(counted, Record::failed)->cause != Cause::none)
        return {{}, "Flagged: it crashes or hangs before the tests can see what is right.", {}};
    return mark;
}

void settle_marks(Reviews& reviews) {
    for (Review& review : reviews) {
        if (review.verdict == Review::not_started) review.mark = {0, "It is not started.", {}};
        if (!review.mark) review.mark = {{}, "Flagged: " + verdict_word(review) + ".", {}};
        Mark& mark = *review.mark;
        if (!review.is_one_of_several || !mark.score) continue;
        mark.why = "Flagged: one of several solutions. Alone it would score " +
                   score_text(*mark.score) + ". " + mark.why;
        mark.score.reset();
    }
}

}  // namespace kata
