#include <algorithm>

#include "kata/review/markup.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

const Words column_names = {"folder",  "verdict",       "passed", "tests",
                            "mistake", "time vs model", "growth", "sanitizer findings",
                            "skipped"};

// The hint's name, or else the kind of sudden end.
std::string mistake_name(const Review& review) {
    const Record* test = review.results.first_failure();
    if (test == nullptr || !test->finding) return "";
    const Mistakes& mistakes = test->finding->diagnosis.mistakes;
    return mistakes.empty() ? name_of(test->finding->failure.reply.fault) : name_of(mistakes[0]);
}

Words row_of(const Review& review, const Bench& bench) {
    const bool ran = !review.results.tests.empty();
    const bool sanitized = ran && bench.flavor == Flavor::sanitized;
    return {review.name,
            verdict_word(review),
            ran ? std::to_string(review.results.count(Record::passed)) : "",
            ran ? std::to_string(review.results.tests.size()) : "",
            mistake_name(review),
            review.speed ? rounded(review.speed->against_reference) : "",
            review.speed ? growth_word(*review.speed) : "",
            sanitized ? std::to_string(review.findings.size()) : "",
            ran ? std::to_string(review.results.count(Record::skipped)) : ""};
}

std::string markdown_row(const Words& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) line += " " + markdown_text(cell) + " |";
    return line + "\n";
}

std::string csv_row(const Words& cells) {
    std::string line;
    for (const std::string& cell : cells) line += csv_field(cell) + ",";
    line.back() = '\n';
    return line;
}

struct Tally {
    std::string mistake;
    int solutions = 0;
};

// The commonest first, and among equals the first to be met.
std::vector<Tally> tallied_mistakes(const std::vector<Review>& reviews) {
    std::vector<Tally> tallies;
    for (const Review& review : reviews) {
        const std::string name = mistake_name(review);
        if (name.empty()) continue;
        auto tally = tallies.begin();
        while (tally != tallies.end() && tally->mistake != name) ++tally;
        if (tally == tallies.end()) tally = tallies.insert(tally, {name});
        ++tally->solutions;
    }
    std::stable_sort(tallies.begin(), tallies.end(),
                     [](const Tally& a, const Tally& b) { return a.solutions > b.solutions; });
    return tallies;
}

// The top five, and any that tie with the last of those.
std::string commonest_mistakes(const std::vector<Review>& reviews) {
    const std::vector<Tally> tallies = tallied_mistakes(reviews);
    if (tallies.empty()) return "";
    const int fewest_listed = tallies[std::min<std::size_t>(tallies.size(), 5) - 1].solutions;
    std::string text = "\n**Commonest mistakes**\n\n";
    for (const auto& [mistake, solutions] : tallies) {
        if (solutions < fewest_listed) break;
        text += "- " + markdown_text(mistake) + ": " + count_of(solutions, "solution") + "\n";
    }
    return text;
}

}  // namespace

std::string markdown_summary(const std::vector<Review>& reviews, const Bench& bench) {
    std::string table =
        markdown_row(column_names) + markdown_row(Words(column_names.size(), "---"));
    int passes = 0;
    for (const Review& review : reviews) {
        table += markdown_row(row_of(review, bench));
        passes += review.verdict == Review::pass ? 1 : 0;
    }
    return "## Summary\n\n" + std::to_string(passes) + " of " + std::to_string(reviews.size()) +
           " solutions pass.\n\n" + table + commonest_mistakes(reviews);
}

std::string csv_summary(const std::vector<Review>& reviews, const Bench& bench) {
    std::string text = csv_row(column_names);
    for (const Review& review : reviews) text += csv_row(row_of(review, bench));
    return text;
}

}  // namespace kata
