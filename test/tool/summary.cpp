#include <algorithm>

#include "../suite/text.h"
#include "markup.h"
#include "review.h"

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

std::string commonest_mistakes(const std::vector<Review>& reviews) {
    constexpr int most_listed = 5;  // And any that tie with the last of those.
    Words names;
    for (const Review& review : reviews) names.push_back(mistake_name(review));
    names.erase(std::remove(names.begin(), names.end(), ""), names.end());
    std::string text = names.empty() ? "" : "\n**Commonest mistakes**\n\n";
    std::ptrdiff_t last_count = 0;
    for (int listed = 0; !names.empty(); ++listed) {
        std::string commonest;
        std::ptrdiff_t most = 0;
        for (const std::string& name : names) {
            const std::ptrdiff_t count = std::count(names.begin(), names.end(), name);
            if (count > most) commonest = name;
            most = std::max(most, count);
        }
        if (listed >= most_listed && most < last_count) break;
        last_count = most;
        text += "- " + markdown_text(commonest) + ": " + count_of(most, "solution") + "\n";
        names.erase(std::remove(names.begin(), names.end(), commonest), names.end());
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
