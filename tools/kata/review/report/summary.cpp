#include <algorithm>

#include "explain/text.h"
#include "kata/review/report/markup.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

const Words column_names = {"folder",  "verdict",       "passed", "tests",
                            "mistake", "time vs model", "growth", "sanitizer findings",
                            "skipped", "note"};

// The hint's name, or else the kind of sudden end.
std::string mistake_name(const Review& review) {
    const Record* test = first(review.tests, Record::failed);
    if (test == nullptr) return "";
    if (!test->mistakes.empty()) return about(test->mistakes[0]).name;
    const Cause cause = test->cause;
    if (cause == Cause::out_of_range || cause == Cause::exception) return "throws an exception";
    if (cause == Cause::bad_alloc || cause == Cause::memory) return "runs out of memory";
    if (was_stopped(cause)) return "does not finish";
    return cause == Cause::none ? "" : cause == Cause::exit ? "calls exit()" : "crashes";
}

int count_not_tried(const Records& tests) {
    return count(tests, Record::skipped) + count(tests, Record::incomplete);
}

// Not "5/7", which a spreadsheet would take for a date.
std::string tally(const Records& tests) {
    const int skipped = count_not_tried(tests);
    return std::to_string(count(tests, Record::passed)) + " of " + std::to_string(tests.size()) +
           (skipped == 0 ? "" : " (" + std::to_string(skipped) + " skipped)");
}

Words row_of(const Review& review, const ReviewOptions& options) {
    const bool ran = !review.tests.empty();
    const bool sanitized = ran && options.has_sanitizers;
    return {review.name,
            verdict_word(review),
            ran ? std::to_string(count(review.tests, Record::passed)) : "",
            ran ? std::to_string(review.tests.size()) : "",
            mistake_name(review),
            review.speed ? rounded(review.speed->against_reference) : "",
            review.speed ? growth_word(*review.speed) : "",
            sanitized ? std::to_string(review.findings.size()) : "",
            ran ? std::to_string(count_not_tried(review.tests)) : "",
            joined_by("; ", review.flags)};
}

const Words mark_names = {"score", "why", "same as"};

Words mark_cells(const Review& review) {
    const Mark mark = review.mark.value_or(Mark());
    return {mark.score ? score_text(*mark.score) : "", mark.why, joined_by("; ", review.same_as)};
}

const Words own_tests_names = {"own tests catch"};

Words own_tests_cells(const Review& review) {
    return {review.own_score ? review.own_score->figure() : ""};
}

// Only those that someone has begun.
Words stage_names(const Reviews& reviews) {
    Words names;
    for (const Stage& stage : all_stages) {
        const auto has_begun = [&](const Review& review) {
            return stage.is_begun_in(review.sources);
        };
        if (std::any_of(reviews.begin(), reviews.end(), has_begun))
            names.push_back("stage " + stage.name);
    }
    return names;
}

Words stage_cells(const Review& review, const Words& names) {
    Words cells(names.size());
    for (const auto& [stage, built, tests] : review.stages) {
        cells.at(std::find(names.begin(), names.end(), "stage " + stage.name) - names.begin()) =
            built.program.empty() ? "does not build" : tally(tests);
    }
    return cells;
}

// From the tests themselves, so that the columns are the same even if no solution runs.
Words test_groups(const Words& files) {
    std::string text;
    for (const std::string& file : files) text += decoded(read_file(file), shown(file)) + "\n";
    const std::vector<Token> tokens = tokens_of(text);
    Words groups;
    for (std::size_t at = 2; at < tokens.size(); ++at) {
        if ((tokens[at - 2].text == "TEST" || tokens[at - 2].text == "TEST_F") &&
            std::count(groups.begin(), groups.end(), tokens[at].text) == 0)
            groups.push_back(tokens[at].text);
    }
    return groups;
}

std::string group_result(const Records& tests, const std::string& group) {
    Records own;
    for (const Record& test : tests) {
        if (starts_with(test.name, group + ".")) own.push_back(test);
    }
    return own.empty() ? "" : tally(own);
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

// Of those made more than once: the top five, and any that tie with the last of those.
std::string commonest_mistakes(const Reviews& reviews) {
    std::map<std::string, int> counts;
    for (const Review& review : reviews) ++counts[mistake_name(review)];
    counts.erase("");
    std::multimap<int, std::string, std::greater<>> ranked;
    for (const auto& [mistake, count] : counts) ranked.emplace(count, mistake);
    Words lines;
    int last = 0;
    for (const auto& [count, mistake] : ranked) {
        if (count < 2 || (lines.size() >= 5 && count < last)) break;
        lines.push_back(mistake + ": " + count_of(last = count, "solution"));
    }
    return lines.empty() ? "" : "\n**Commonest mistakes**\n\n" + markdown_list(lines);
}

}  // namespace

std::string markdown_summary(const Reviews& reviews, const ReviewOptions& options) {
    const Words stages = stage_names(reviews);
    const Words names =
        column_names + (options.mark ? mark_names : Words()) + own_tests_names + stages;
    std::string table = markdown_row(names) + markdown_row(Words(names.size(), "---"));
    int passes = 0;
    for (const Review& review : reviews) {
        table +=
            markdown_row(row_of(review, options) + (options.mark ? mark_cells(review) : Words()) +
                         own_tests_cells(review) + stage_cells(review, stages));
        passes += review.verdict == Review::pass ? 1 : 0;
    }
    return "## Summary\n\n" + std::to_string(passes) + " of " + std::to_string(reviews.size()) +
           " solutions pass.\n\n" + table + commonest_mistakes(reviews);
}

std::string csv_summary(const Reviews& reviews, const ReviewOptions& options) {
    const Words groups = test_groups({installation().data / "game_of_life_test.cpp"});
    const Words teachers = test_groups(options.tests);
    const Words stages = stage_names(reviews);
    // Excel reads UTF-8 only after a byte order mark.
    std::string text = "\ufeff" + csv_row(column_names + Words{"files", "student", "id"} + groups +
                                          (options.mark ? mark_names : Words()) + teachers +
                                          own_tests_names + stages);
    for (const Review& review : reviews) {
        Words row = row_of(review, options) +
                    Words{joined_by("; ", review.files), review.student, review.id};
        for (const std::string& group : groups) row.push_back(group_result(review.tests, group));
        if (options.mark) row = row + mark_cells(review);
        for (const std::string& group : teachers) row.push_back(group_result(review.tests, group));
        text += csv_row(row + own_tests_cells(review) + stage_cells(review, stages));
    }
    return text;
}

}  // namespace kata
