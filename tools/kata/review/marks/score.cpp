// Works out a score in two ways, by the tests that fail and by the mistakes that were named, and
// takes the higher. Nothing here looks at the code, so its names and layout cannot matter.

#include <algorithm>
#include <cmath>

#include "explain/explain.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// A score below the first figure needs named mistakes that account for it. They may leave this
// many points unexplained. A score below the last figure is always left to the teacher.
constexpr double lowest_without_reason = 50;
constexpr double most_unexplained = 10;
constexpr double lowest_automatic = 25;

// A solution that does nothing passes some tests of most groups. So the group's points are shared
// among the other tests, and any test that fails costs one share.
GroupScore score_of_group(const std::string& group, double possible, const Scheme& scheme,
                          const Records& tests) {
    GroupScore score{group, possible};
    int shares = 0;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        if (tests[at].group() != group) continue;
        ++score.tests;
        score.failed += exit_code_for({tests[at]}) == 0 ? 0 : 1;
        shares += scheme.idle[at].outcome == Record::passed ? 0 : 1;
    }
    score.cost_of_a_test = possible / std::max(shares, 1);
    score.lost = std::min(possible, score.failed * score.cost_of_a_test);
    return score;
}

// Returns the price of each mistake behind the group's first failure, or nothing unless they all
// have a price.
std::map<Mistake, double> prices_for(const std::string& group, const Scheme& scheme,
                                     const Records& tests) {
    const auto failure = std::find_if(tests.begin(), tests.end(), [&group](const Record& test) {
        return test.group() == group && test.outcome == Record::failed;
    });
    std::map<Mistake, double> prices;
    for (const Mistake mistake : failure == tests.end() ? Mistakes() : failure->mistakes) {
        if (scheme.prices.count(mistake) == 0) return {};
        // Leaving out the whole border is a plan. A loop that stops one short is only a slip.
        const bool is_slip = mistake == Mistake::skips_border &&
                             failure->skipped_sides != all_sides &&
                             scheme.priced_by_teacher.count(mistake) == 0;
        prices[mistake] = is_slip ? scheme.slip_price : scheme.prices.at(mistake);
    }
    return prices;
}

Working working_for(const Scheme& scheme, const Records& tests) {
    double total = 0;
    for (const auto& [group, weight] : scheme.weights) total += weight;
    Working working;
    for (const auto& [group, weight] : scheme.weights) {
        working.groups.push_back(score_of_group(group, 100 * weight / total, scheme, tests));
        const double lost = working.groups.back().lost;
        std::map<Mistake, double> prices = prices_for(group, scheme, tests);
        working.by_tests -= lost;
        if (prices.empty()) working.unexplained += lost;
        working.prices.merge(prices);
    }
    // A crash, for example, keeps the judge from seeing whether the rest is right. That doubt costs
    // as much as one more slip, unless the teacher has said what the mistake costs.
    const Record* failure = first(tests, Record::failed);
    if (failure != nullptr && !failure->mistakes.empty() && !failure->mistakes_account_for_it &&
        working.prices.count(failure->mistakes[0]) != 0 &&
        scheme.priced_by_teacher.count(failure->mistakes[0]) == 0)
        working.doubt = scheme.slip_price;
    working.by_mistakes -= working.doubt + working.unexplained;
    for (const auto& [mistake, price] : working.prices) working.by_mistakes -= price;
    working.by_tests = std::max(0.0, working.by_tests);
    working.by_mistakes = std::max(0.0, working.by_mistakes);
    return working;
}

// Says what the judge saw, for a teacher who has to decide.
std::string evidence_in(const Record& failure) {
    std::string text = " The first test to fail is " + printable(failure.name) + ".";
    if (failure.cause != Cause::none)
        text += " " + split(sentence_for_fault(failure) + "\n", '\n')[0];
    for (const Mistake mistake : failure.mistakes)
        text += std::string(" Likely mistake: ") + about(mistake).name + ".";
    for (const Observation& observation : failure.observations)
        text += " Observed: " + sentence_for(observation, failure);
    return text;
}

std::string reason_for_score(const Working& working) {
    Words failing;
    for (const GroupScore& group : working.groups) {
        if (group.failed > 0) failing.push_back(group.name);
    }
    Words named;
    for (const auto& [mistake, price] : working.prices) named.push_back(about(mistake).name);
    if (working.by_mistakes > working.by_tests && !named.empty())
        return "It loses " + losses_in(working) + ".";
    return "It fails tests in " + joined_by(", ", failing) + "." +
           (named.empty() ? "" : " Likely mistake: " + joined_by("; ", named) + ".");
}

}  // namespace

std::string losses_in(const Working& working) {
    Words losses;
    for (const auto& [mistake, price] : working.prices)
        losses.push_back(score_text(price) + " for \"" + about(mistake).name + "\"");
    if (working.doubt > 0)
        losses.push_back(score_text(working.doubt) + " because that may hide other mistakes");
    if (working.unexplained > 0)
        losses.push_back(score_text(working.unexplained) +
                         " for failing tests that no priced mistake explains");
    return losses.empty() ? "nothing" : joined_by(", and ", losses);
}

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
    const Working working = working_for(scheme, counted);
    if (exit_code_for(counted) == 0) return {100, "It passes every test that counts.", working};
    const Record* failure = first(counted, Record::failed);
    if (failure == nullptr) return {{}, "Flagged: nothing failed, but a test ran out of time."};
    if (scheme.all_or_nothing) return {0, "The marks are all or nothing." + evidence_in(*failure)};
    // The judge gives up on a solution that it has had to stop twice, so some tests have no result.
    const auto is_stopped = [](const Record& test) { return was_stopped(test.cause); };
    if (count(counted, Record::incomplete) > 0 ||
        std::count_if(counted.begin(), counted.end(), is_stopped) > 1)
        return {{}, "Flagged: some tests did not finish." + evidence_in(*failure)};

    const double score =
        std::min(99.0, std::round(std::max(working.by_tests, working.by_mistakes)));
    const bool is_explained = !working.prices.empty() && working.unexplained <= most_unexplained;
    if (score >= (is_explained ? lowest_automatic : lowest_without_reason))
        return {score, reason_for_score(working), working};
    return {
        {},
        "Flagged: it would score " + score_text(score) +
            (is_explained ? ", which is too low to give unread."
                          : ", but some failures are not explained by a slip or a wrong plan.") +
            evidence_in(*failure),
        working};
}

void settle_marks(Reviews& reviews) {
    for (Review& review : reviews) {
        if (review.verdict == Review::not_started) review.mark = Mark{0, "It is not started."};
        Mark mark = review.mark.value_or(
            Mark{{}, "Flagged: " + verdict_word(review) + ". " + review.sentence});
        if (!mark.score && !review.evidence.empty())
            mark.why += " Look at " + review.evidence[0].text();
        if (mark.score && review.is_one_of_several) {
            mark.why = "Flagged: one of several solutions. Alone it would score " +
                       score_text(mark.score) + ". " + mark.why;
            mark.score.reset();
        }
        review.mark = mark;
    }
}

}  // namespace kata
