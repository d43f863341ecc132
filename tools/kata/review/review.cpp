#include "kata/review/review.h"

#include <algorithm>
#include <atomic>

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/hand_back.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// Whatever goes wrong here, the verdict stands.
std::optional<OwnScore> own_score_in(const Workspace& workspace) try {
    const Sources::File* file = workspace.sources().find(own_tests_name);
    if (file == nullptr || is_untouched_example(*file)) return std::nullopt;
    return score_own_tests(workspace);
} catch (const UserError& error) {
    return OwnScore{printable(error.what())};
}

StageResult result_of(const Stage& stage, const Workspace& workspace) try {
    return judge_stage(workspace, stage);
} catch (const UserError& error) {
    return {stage, {{}, "", printable(error.what())}};
}

void judge(Review& review, const ReviewOptions& options, const Marker* marker) {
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
            if (stage.is_begun_in(review.sources))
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

void judge_all(Reviews& reviews, ReviewOptions options, const Marker* marker) {
    options.alone = reviews.size() == 1;
    std::atomic<int> done = 0;
    in_parallel(reviews.size(), options.threads, [&](std::size_t index) {
        Review& review = reviews[index];
        if (review.state == Submission::found) judge(review, options, marker);
        if (options.alone) return;
        print_to_stderr("[" + std::to_string(++done) + "/" + std::to_string(reviews.size()) + "] " +
                        review.name + ": " + verdict_word(review) + "\n");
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

int review_command(const Request& request, ReviewOptions options) {
    const fs::path first = request.operands[0];
    const bool is_upload = is_file(first) && (is_archive(first) || upload_named(first.filename()));
    if (request.operands.size() == 1 && !is_folder(first) && !is_upload)
        throw UserError(shown(first) + " is not a folder or an archive that exists");
    HandBack hand_back(request, options);
    check_machine(options);
    if (options.trust != Trust::confined)
        print_to_stderr(options.caveats[0] + "\n");  // In time for Ctrl-C.
    const ClassList class_list = find_submissions(request.operands, options.trust);
    Reviews reviews;
    for (const Submission& submission : class_list.submissions)
        reviews.push_back(unexamined(submission));
    hand_back.prepare(reviews);
    const auto marker = options.mark ? std::make_unique<Marker>(options) : nullptr;
    judge_all(reviews, options, marker.get());

    Words parts;
    for (const Review& review : reviews)
        parts.push_back(
            markdown_report(review, review.id.empty() ? review.name : heading_for(review)));
    if (reviews.size() > 1) parts.push_back(markdown_summary(reviews, options));
    const Words unsent = hand_back.write(reviews, options);
    for (const auto& [title, lines] :
         {std::pair("Not placed", class_list.unplaced), {"Going back", unsent}}) {
        if (lines.empty()) continue;
        parts.push_back(std::string("## ") + title + "\n\n" + markdown_list(lines));
        print_to_stderr(std::string("The report lists ") + count_of(lines.size(), "thing") +
                        " under \"" + title + "\".\n");
    }
    for (const std::string& caveat : options.caveats)
        parts.push_back("> " + markdown_text(caveat) + "\n");
    print(joined_by("\n", parts));
    return exit_code_for(reviews, class_list.unplaced);
}

}  // namespace kata
