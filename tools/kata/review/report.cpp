#include <cstdio>

#include "kata/review/markup.h"
#include "kata/review/review.h"
#include "suite/text.h"
#include "suite/wording.h"

namespace kata {
namespace {

std::string failure_section(const Record& test, const Leads& leads) {
    std::string text = "\nThe first test to fail is `" + test.name + "`.";
    if (!test.finding) return text + " " + markdown_text(test.note) + "\n";
    const Finding& finding = *test.finding;
    if (finding.setting == Finding::alone) {
        text += " This is the smallest board found that shows the problem:";
    }
    text += "\n\n" + markdown_block(picture_for(finding) + quoted_prints(finding.failure.printed));
    for (const Mistake mistake : finding.diagnosis.mistakes) {
        text += "\n**Likely mistake:** " + markdown_text(nudge(mistake)) + "\n";
    }
    for (const std::string& fact : finding.diagnosis.observations) {
        text += "\n**Observed:** " + markdown_text(fact) + "\n";
    }
    for (const Lead& lead : leads) text += "\n**Look at:** " + markdown_text(lead.text()) + "\n";
    return text;
}

std::string list_section(const std::string& title, const std::vector<Point>& items) {
    if (items.empty()) return "";
    std::string text = "\n**" + title + "**\n\n";
    for (const Point& item : items) {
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
           rounded(review.speed->against_reference) +
           " times as long as the reference solution's. Growth is " + growth_word(*review.speed) +
           ": " + std::to_string(more_cells) + " times the cells take " +
           rounded(review.speed->growth) +
           " times as long (the reference: " + rounded(review.speed->reference_growth) + ").\n";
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
    return speed.growth < 2.5 * speed.reference_growth ? "linear" : "worse than linear";
}

std::string markdown_report(const Review& review, const Bench& bench) {
    std::string text =
        "## " + markdown_text(review.name) + "\n\n**Verdict: " + verdict_word(review) + ".** ";
    if (review.verdict == Review::pass || review.verdict == Review::fail) {
        text += review.results.score() + "\n";
        std::vector<Point> skips;
        for (const std::string& skip : review.results.skips()) skips.push_back({"", skip});
        text += list_section("Not tried", skips);
    } else {
        text += markdown_text(review.sentence) + "\n";
    }
    if (!review.first_error.empty()) text += "\n" + markdown_block(review.first_error);
    if (review.verdict == Review::fail)
        text += failure_section(*review.results.first_failure(), review.leads);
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
