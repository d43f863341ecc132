#include <algorithm>

#include "kata/review/markup.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

const Words column_names = {"folder",  "verdict",       "passed", "tests",
                            "mistake", "time vs model", "growth", "sanitizer findings"};

// The hint's name, or else the kind of sudden end.
std::string mistake_name(const Review& review) {
    if (review.verdict != Review::fail) return "";
    const std::string text = "\n" + review.results.first_failure()->explanation;
    std::string name = between(text, "\nlikely mistake: ", ":");
    if (!name.empty()) return name;
    if (contains(text, "did not finish")) return "does not finish";
    if (contains(text, "MB of memory") || contains(text, "out of memory"))
        return "runs out of memory";
    if (contains(text, " threw ")) return "throws an exception";
    if (contains(text, "with exit(")) return "calls exit()";
    if (contains(text, " crashed") || contains(text, "sanitizer stopped")) return "crashes";
    return "";
}

Words row_of(const Review& review, const Bench& bench) {
    const bool ran = review.results.total > 0;

    const bool sanitized = ran && bench.flavor == Flavor::sanitized;
    return {review.name,
            verdict_word(review),
            ran ? std::to_string(review.results.passed()) : "",
            ran ? std::to_string(review.results.total) : "",
            mistake_name(review),
            review.speed ? rounded(review.speed->against_model) : "",
            review.speed ? growth_word(*review.speed) : "",
            sanitized ? std::to_string(review.findings.size()) : ""};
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
