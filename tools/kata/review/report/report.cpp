// Writes one solution's review as Markdown, for its author to read.

#include "explain/wording.h"
#include "kata/review/report/markup.h"
#include "kata/review/review.h"

namespace kata {
namespace {

std::string failure_section(const Record& test) {
    Record pictured = test;
    pictured.mistakes.clear();
    pictured.observations.clear();
    std::string text = "\nThe first test to fail is `" + printable(test.name) + "`.\n\n" +
                       markdown_block(describe(pictured));
    for (const Mistake mistake : test.mistakes)
        text += "\n**Likely mistake:** " + markdown_text(sentence_for(mistake, test)) + "\n";
    for (const Observation& observation : test.observations)
        text += "\n**Observed:** " + markdown_text(sentence_for(observation, test)) + "\n";
    return text;
}

Words not_tried(const Records& tests) {
    Words lines;
    for (const Record& test : tests) {
        if (test.outcome == Record::skipped || test.outcome == Record::incomplete)
            lines.push_back(test.name + ": " + trimmed(describe(test)));
    }
    return lines;
}

std::string list_section(const std::string& title, const Words& items) {
    return items.empty() ? "" : "\n**" + title + "**\n\n" + markdown_list(items);
}

std::string place_of(const Suggestion& suggestion) {
    return markdown_text(printable(suggestion.spot.file)) + ", line " +
           std::to_string(suggestion.spot.line);
}

std::string opening(const Review& review) {
    const Advice& advice = review.advice;
    for (const StageResult& result : review.stages) {
        if (result.exit_code() != 0)
            return "\nThat is the verdict on the first task. **The stage " + result.stage.name +
                   " does not pass yet.**" + advice.approach_words + "\n";
    }
    std::string text = "\n**Well done.**";
    if (advice.praise) text += " " + advice.praise->words + " (" + place_of(*advice.praise) + ").";
    return text + advice.approach_words + "\n";
}

// Describes the solution's speed if it is far slower than the reference, and else returns nothing.
std::string slowness(const Review& review) {
    if (review.verdict != Review::pass && review.verdict != Review::incomplete) return "";
    if (!review.speed) return "The optimized build did not finish its timed boards in 10 s.";
    const Speed& speed = *review.speed;
    if (!is_far_slower(speed)) return "";
    const std::string side = std::to_string(Speed::large_side);
    return "A tick of a " + side + "x" + side + " board takes " + rounded(speed.against_reference) +
           " times as long as the reference solution's" +
           (growth_word(speed) == "linear" ? "." : ", and the gap widens as the board grows.");
}

std::string advice_section(const Review& review) {
    const std::vector<Suggestion>& points = review.advice.points;
    const std::string measured = slowness(review);
    std::string text;
    for (std::size_t index = 0; index < points.size(); ++index) {
        text += "\n" + std::to_string(index + 1) + ". " + place_of(points[index]) + ":\n\n";
        for (const std::string& line : split(markdown_block(points[index].quote + "\n"), '\n'))
            text += "   " + line + "\n";
        text += "\n   " + points[index].words;
        text += "\n";
    }
    if (!text.empty()) text.insert(0, "\n**Advice, which does not change the verdict**\n");
    // A set is slow on a crowded board by its nature, which is no fault of its author.
    const bool by_nature = review.advice.approach == "live-set" && review.speed &&
                           growth_word(*review.speed) == "linear";
    if (!measured.empty() && !by_nature) text += "\n**Speed:** " + measured + "\n";
    if (review.advice.lacking.empty()) return text;
    return text + "\nSome advice may be missing, since clang-query could not read this code: " +
           markdown_text(review.advice.lacking) + "\n";
}

std::string working_section(const Working& working) {
    std::vector<Words> rows = {
        {"Group of tests", "Points", "Tests that fail", "Each costs", "Points left"}};
    for (const GroupScore& group : working.groups) {
        rows.push_back({group.name, score_text(group.possible),
                        std::to_string(group.failed) + " of " + std::to_string(group.tests),
                        score_text(group.cost_of_a_test), score_text(group.possible - group.lost)});
    }
    return "\n**How the score was worked out**\n\n" + markdown_table(rows) + "\n" +
           markdown_list(
               {"By the tests: the points left add up to " + score_text(working.by_tests) +
                    " of 100.",
                "By the mistakes: 100, minus " + losses_in(working) + ", leaves " +
                    score_text(working.by_mistakes) + " of 100.",
                "The score is the higher of these two, as a whole number. Only a pass gets 100."});
}

std::string score_section(const Mark& mark) {
    return (mark.score ? score_label + score_text(mark.score) + " of 100.**" : no_score_yet) + " " +
           markdown_text(mark.why) + "\n" + (mark.working ? working_section(*mark.working) : "");
}

}  // namespace

std::string verdict_word(const Review& review) {
    const char* const words[] = {"pass",       "fail",        "does not compile", "missing",
                                 "not judged", "not started", "incomplete"};
    return words[review.verdict];
}

// The large board has 16 times as many cells as the small one. Cache misses or a std::set can make
// it up to four times slower than that suggests. A copy of the board for each cell is far worse.
std::string growth_word(const Speed& speed) {
    return speed.growth < 4 * 16 ? "linear" : "worse than linear";
}

bool is_far_slower(const Speed& speed) {
    return speed.against_reference >= 10 ||
           (speed.against_reference >= 3 && growth_word(speed) != "linear");
}

std::string markdown_report(const Review& review, const std::string& heading) {
    std::string text =
        "## " + markdown_text(heading) + "\n\n**Verdict: " + verdict_word(review) + ".** ";
    text +=
        (review.sentence.empty() ? score_of(review.tests) : markdown_text(review.sentence)) + "\n";
    if (review.verdict == Review::pass) text += opening(review);
    text += list_section("Skipped or not finished", not_tried(review.tests));
    if (!review.first_error.empty()) text += "\n" + markdown_block(review.first_error);
    if (review.verdict == Review::fail)
        text += failure_section(*first(review.tests, Record::failed));
    if (!review.trace.empty()) text += "\n" + markdown_block(review.trace);
    for (const Evidence& evidence : review.evidence)
        text += "\n**Look at:** " + markdown_text(evidence.text()) + "\n";
    Words findings;
    for (const auto& [place, finding] : review.findings)
        findings.push_back(place.empty() ? finding : place + ": " + finding);
    text += list_section("Sanitizer findings", findings) + advice_section(review);
    for (const auto& [stage, built, tests] : review.stages) {
        text += "\n**Stage " + stage.name + ", which does not change the verdict:** " +
                (built.program.empty() ? markdown_text(built.sentence) : score_of(tests)) + "\n";
        if (const Record* test = first(tests, Record::failed)) text += failure_section(*test);
    }
    if (review.own_score) {
        text += list_section("Own tests, which do not change the verdict",
                             sentences_for(*review.own_score));
    }
    if (!review.files.empty())
        text += "\n**Files judged:** " + markdown_text(joined_by(", ", review.files)) + "\n";
    for (const std::string& note : review.notes)
        text += "\n**Note:** " + markdown_text(note) + "\n";
    return review.mark ? text + score_section(*review.mark) : text;
}

}  // namespace kata
