#include <cstdio>

#include "kata/review/markup.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

std::string failure_section(const TestResult& test) {
    const std::string label = "likely mistake: ";
    std::string picture;
    std::string hint;
    bool in_stack = false;
    for (const std::string& line : split(test.explanation, '\n')) {
        // The findings give the same report with the student's own line in place of addresses.
        in_stack =
            starts_with(line, "The sanitizer's report") || (in_stack && starts_with(line, "  |"));
        if (starts_with(line, label)) {
            hint = "\n**Likely mistake:** " + markdown_text(line.substr(label.size())) + "\n";
        } else if (!in_stack) {
            picture += line + "\n";
        }
    }
    const bool is_story = starts_with(picture, "The test did this");
    return "\nThe first test to fail is `" + test.name + "`." +
           (is_story ? "" : " This is the smallest board found that shows the problem:") + "\n\n" +
           markdown_block(picture) + hint;
}

std::string list_section(const std::string& title, const std::vector<Finding>& items) {
    if (items.empty()) return "";
    std::string text = "\n**" + title + "**\n\n";
    for (const Finding& item : items) {
        text +=
            "- " + markdown_text((item.place.empty() ? "" : item.place + ": ") + item.text) + "\n";
    }
    return text;
}

std::string speed_section(const Review& review) {
    if (review.verdict != Review::pass) return "";
    if (!review.speed) {
        return "\n**Speed:** not measured; the optimised build did not finish its boards in 10 "
               "s.\n";
    }
    const std::string side = std::to_string(Speed::large_side);
    const int more_cells =
        Speed::large_side * Speed::large_side / (Speed::small_side * Speed::small_side);
    return "\n**Speed:** a tick of a " + side + "x" + side + " board takes " +
           rounded(review.speed->against_model) +
           " times as long as the model solution's. Growth is " + growth_word(*review.speed) +
           ": " + std::to_string(more_cells) + " times the cells take " +
           rounded(review.speed->growth) +
           " times as long (the model: " + rounded(review.speed->model_growth) + ").\n";
}

}  // namespace

std::string rounded(double ratio) {
    char text[32];
    std::snprintf(text, sizeof text, "%.*f", ratio < 0.1 ? 2 : ratio < 10 ? 1 : 0, ratio);
    return text;
}

std::string verdict_word(const Review& review) {
    const char* const words[] = {"pass", "fail", "does not compile", "missing", "not judged"};
    return words[review.verdict];
}

// Caches and a set's logarithm stay under this factor. A copy of the board for each cell does not.
std::string growth_word(const Speed& speed) {
    return speed.growth < 2.5 * speed.model_growth ? "linear" : "worse than linear";
}

std::string markdown_report(const Review& review, const Bench& bench) {
    std::string text =
        "## " + markdown_text(review.name) + "\n\n**Verdict: " + verdict_word(review) + ".** ";
    if (review.verdict == Review::pass || review.verdict == Review::fail) {
        text += review.results.score() + " tests pass.\n";
    } else {
        text += markdown_text(review.sentence) + "\n";
    }
    if (!review.first_error.empty()) text += "\n" + markdown_block(review.first_error);
    if (review.verdict == Review::fail) text += failure_section(*review.results.first_failure());
    text += list_section("Sanitizer findings", review.findings);
    if (review.verdict == Review::pass && review.findings.empty() &&
        bench.flavor == Flavor::sanitized) {
        text += "\n**Sanitizer findings:** none.\n";
    }
    return text + speed_section(review) +
           list_section(review.verdict == Review::fail ? "Warnings and style"
                                                       : "Style, which does not change the verdict",
                        review.style);
}

}  // namespace kata
