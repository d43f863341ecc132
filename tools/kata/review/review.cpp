// Runs a review from start to end: finds the solutions, judges them side by side, and writes the
// results.

#include "kata/review/review.h"

#include <algorithm>
#include <atomic>

#include "explain/text.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"
#include "kata/review/report/output_files.h"

namespace kata {
namespace {

// A fault in the student's own tests, or in a stage, is reported but leaves the verdict alone.
std::optional<OwnScore> own_score_in(const Workspace& workspace) try {
    const Sources::File* file = workspace.sources().find(own_tests_name);
    if (file == nullptr || is_untouched_example(*file)) return std::nullopt;
    return score_own_tests(workspace);
} catch (const UserError& error) {
    return OwnScore{printable(error.what())};
}

StageResult result_of(const Stage& stage, const Workspace& workspace) try {
    return judge_stage(workspace, stage, "*", explain_every_group);
} catch (const UserError& error) {
    return {stage, {{}, "", printable(error.what())}};
}

void judge(Review& review, const ReviewOptions& options, const Marker* marker) {
    stop_if_interrupted();
    try {
        Workspace workspace(review.sources, options.trust, options.standard,
                            options.alone ? options.threads : 1);
        for (const std::string& file : review.main_files + examine(workspace, options, review)) {
            const std::string name = shown(review.root / file);
            const Words& added = review.added_files;
            if (std::count(added.begin(), added.end(), file) +
                    std::count(review.files.begin(), review.files.end(), name) ==
                0)
                review.files.push_back(name);
        }
        for (const Stage& stage : all_stages) {
            const bool counts = marker != nullptr && marker->counts(stage) && !review.tests.empty();
            if (counts || stage.is_begun_in(review.sources))
                review.stages.push_back(result_of(stage, workspace));
        }
        review.own_score = own_score_in(workspace);
        if (marker != nullptr && !review.tests.empty())
            review.mark = marker->mark(workspace, review);
    } catch (const std::exception& error) {
        review.verdict = Review::not_judged;
        review.sentence = printable(error.what(), 600);
    }
}

}  // namespace

void judge_all(Reviews& reviews, ReviewOptions options, const Marker* marker,
               const Progress& progress) {
    options.alone = reviews.size() == 1;
    std::atomic<int> done = 0;
    in_parallel(reviews.size(), options.threads, [&](std::size_t index) {
        Review& review = reviews[index];
        try {
            if (review.state == Submission::found) judge(review, options, marker);
        } catch (const Interrupted&) {
            review = unexamined(review);
            review.sentence = "The review was stopped before this solution was judged.";
            review.was_interrupted = true;
        }
        if (options.alone || review.was_interrupted) return;
        const bool has_score = review.mark && review.mark->score;
        progress("[" + std::to_string(++done) + "/" + std::to_string(reviews.size()) + "] " +
                 review.name + ": " + verdict_word(review) +
                 (has_score ? ", score " + score_text(review.mark->score) : ""));
    });
    if (marker == nullptr) return;
    settle_marks(reviews);
    note_equals(reviews);
}

Review unexamined(const Submission& submission) {
    if (submission.state == Submission::untouched) return {submission, Review::not_started};
    return {submission,
            submission.state == Submission::absent ? Review::missing : Review::not_judged};
}

int exit_code_for(const Reviews& reviews, const Words& unplaced) {
    int code = 0;
    for (const Review& review : reviews) {
        if (review.verdict == Review::not_judged) return 2;
        if (review.verdict == Review::pass) continue;
        code = review.verdict == Review::incomplete && code != 1 ? 3 : 1;
    }
    return unplaced.empty() ? code : 2;
}

ClassReview review_class(const Request& request, ReviewOptions options, const Progress& progress) {
    const fs::path first = request.operands[0];
    const bool is_upload = is_file(first) && (is_archive(first) || upload_named(first.filename()));
    if (request.operands.size() == 1 && !is_folder(first) && !is_upload)
        throw UserError(shown(first) + " is not a folder or an archive that exists");
    OutputFiles files(request, options);
    check_machine(options);
    // The warning comes before any solution runs, so that there is time for Ctrl-C.
    if (options.trust != Trust::confined) progress(options.caveats[0]);
    const ClassList class_list = find_submissions(request.operands, options.trust);
    ClassReview result{options, {}, class_list.unplaced};
    Reviews& reviews = result.reviews;
    for (const Submission& submission : class_list.submissions)
        reviews.push_back(unexamined(submission));
    files.plan(reviews);
    const auto marker = options.mark ? std::make_unique<Marker>(options) : nullptr;
    judge_all(reviews, options, marker.get(), progress);

    const auto left =
        std::count_if(reviews.begin(), reviews.end(), std::mem_fn(&Review::was_interrupted));
    if (left == static_cast<std::ptrdiff_t>(reviews.size())) stop_if_interrupted();
    result.hand_back = files.write(reviews, options);
    if (left > 0)
        progress("Stopped, with " + count_of(left, "solution") +
                 " not judged. The other results are kept.");
    return result;
}

std::string markdown_for(const ClassReview& result) {
    Words parts;
    for (const Review& review : result.reviews) {
        if (review.was_interrupted) continue;
        parts.push_back(
            markdown_report(review, review.id.empty() ? review.name : heading_for(review)));
    }
    if (result.reviews.size() > 1)
        parts.push_back(markdown_summary(result.reviews, result.options));
    if (!result.unplaced.empty())
        parts.push_back("## Not placed\n\n" + markdown_list(result.unplaced));
    for (const std::string& caveat : result.options.caveats)
        parts.push_back("> " + markdown_text(caveat) + "\n");
    if (!result.hand_back.instructions.empty()) parts.push_back(markdown_for(result.hand_back));
    return joined_by("\n", parts);
}

}  // namespace kata
