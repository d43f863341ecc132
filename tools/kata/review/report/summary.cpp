// Writes the summary of a class: as Markdown for the screen, and as the table of --csv.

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

// Returns the names of the mistakes behind the first failure, or else how the solution ended.
Words mistake_names(const Review& review) {
    const Record* test = first(review.tests, Record::failed);
    if (test == nullptr) return {};
    Words names;
    for (const Mistake mistake : test->mistakes) names.emplace_back(about(mistake).name);
    const Cause cause = test->cause;
    if (!names.empty() || cause == Cause::none) return names;
    if (cause == Cause::out_of_range || cause == Cause::exception) return {"throws an exception"};
    if (cause == Cause::bad_alloc || cause == Cause::memory) return {"runs out of memory"};
    if (was_stopped(cause)) return {"does not finish"};
    return {cause == Cause::exit ? "calls exit()" : "crashes"};
}

int count_not_tried(const Records& tests) {
    return count(tests, Record::skipped) + count(tests, Record::incomplete);
}

// Writes "5 of 7", since a spreadsheet would take "5/7" for a date.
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
            joined_by("; ", mistake_names(review)),
            review.speed ? rounded(review.speed->against_reference) : "",
            review.speed ? growth_word(*review.speed) : "",
            sanitized ? std::to_string(review.findings.size()) : "",
            ran ? std::to_string(count_not_tried(review.tests)) : "",
            joined_by("; ", review.flags)};
}

const Words mark_names = {"score", "why", "same as"};

Words mark_cells(const Review& review) {
    const Mark mark = review.mark.value_or(Mark());
    return {score_text(mark.score), mark.why, joined_by("; ", review.same_as)};
}

const Words own_tests_names = {"own tests catch"};

Words own_tests_cells(const Review& review) {
    return {review.own_score ? review.own_score->figure() : ""};
}

// Returns a column's name for each stage that was judged for anyone.
Words stage_names(const Reviews& reviews) {
    Words names;
    for (const Stage& stage : all_stages) {
        bool was_judged = false;
        for (const Review& review : reviews) {
            for (const StageResult& result : review.stages)
                was_judged |= result.stage.name == stage.name;
        }
        if (was_judged) names.push_back("stage " + stage.name);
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

// Reads the groups' names from the test files, so that the table has the same columns even if no
// solution runs.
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
        if (test.group() == group) own.push_back(test);
    }
    return own.empty() ? "" : tally(own);
}

// Returns how many steps the solution has reached. Passing every test is the step after the last.
std::size_t count_steps(const Review& review, const Words& steps) {
    std::size_t reached = 0;
    for (const Record& test : review.tests) {
        const auto step = std::find(steps.begin(), steps.end(), step_of(test));
        if (step != steps.end()) reached = step - steps.begin() + 1;
        if (exit_code_for({test}) != 0) break;
    }
    return review.verdict == Review::pass ? steps.size() : reached;
}

// A student with several solutions counts once, with the one that got furthest.
std::string steps_reached(const Reviews& reviews) {
    const Words steps = all_steps() + Words{"all tests pass"};
    std::map<std::pair<System, std::string>, std::size_t> furthest;
    for (const Review& review : reviews) {
        std::size_t& reached = furthest[{review.system, review.owner}];
        reached = std::max(reached, count_steps(review, steps));
    }
    std::vector<Words> rows = {{"step", "students who reached it"}};
    for (std::size_t step = 0; step < steps.size(); ++step) {
        int students = 0;
        for (const auto& [student, reached] : furthest) students += reached > step ? 1 : 0;
        rows.push_back(
            {steps[step], std::to_string(students) + " of " + std::to_string(furthest.size())});
    }
    return markdown_table(rows);
}

// Lists the five commonest mistakes that were made more than once, and any that tie with the fifth.
std::string commonest_mistakes(const Reviews& reviews) {
    std::map<std::string, int> counts;
    for (const Review& review : reviews) {
        for (const std::string& name : mistake_names(review)) ++counts[name];
    }
    std::multimap<int, std::string, std::greater<>> ranked;
    for (const auto& [mistake, count] : counts) ranked.emplace(count, mistake);
    Words lines;
    int last = 0;
    for (const auto& [count, mistake] : ranked) {
        if (count < 2 || (lines.size() >= 5 && count < last)) break;
        lines.push_back(mistake + ": " + count_of(count, "solution"));
        last = count;
    }
    return lines.empty() ? "" : "\n**Commonest mistakes**\n\n" + markdown_list(lines);
}

}  // namespace

std::string markdown_summary(const Reviews& reviews, const ReviewOptions& options) {
    const Words stages = stage_names(reviews);
    // The score stands beside the verdict here. In the CSV file, the columns keep their old places.
    const auto with_mark = [&options](Words cells, const Words& mark) {
        if (!options.mark) return cells;
        cells.insert(cells.begin() + 2, mark[0]);
        return cells + Words(mark.begin() + 1, mark.end());
    };
    std::vector<Words> rows = {with_mark(column_names, mark_names) + own_tests_names + stages};
    int passes = 0;
    for (const Review& review : reviews) {
        rows.push_back(with_mark(row_of(review, options), mark_cells(review)) +
                       own_tests_cells(review) + stage_cells(review, stages));
        passes += review.verdict == Review::pass ? 1 : 0;
    }
    return "## Summary\n\n" + std::to_string(passes) + " of " + std::to_string(reviews.size()) +
           " solutions pass.\n\n" + steps_reached(reviews) + commonest_mistakes(reviews) + "\n" +
           markdown_table(rows);
}

std::string csv_summary(const Reviews& reviews, const ReviewOptions& options) {
    const Words groups = test_groups({installation().data / "game_of_life_test.cpp"});
    const Words teachers = test_groups(options.tests);
    const Words stages = stage_names(reviews);
    std::string text = byte_order_mark + csv_line(column_names + Words{"files", "student", "id"} +
                                                  groups + (options.mark ? mark_names : Words()) +
                                                  teachers + own_tests_names + stages);
    for (const Review& review : reviews) {
        Words row = row_of(review, options) +
                    Words{joined_by("; ", review.files), review.student, review.id};
        for (const std::string& group : groups) row.push_back(group_result(review.tests, group));
        if (options.mark) row = row + mark_cells(review);
        for (const std::string& group : teachers) row.push_back(group_result(review.tests, group));
        text += csv_line(row + own_tests_cells(review) + stage_cells(review, stages));
    }
    return text;
}

}  // namespace kata
