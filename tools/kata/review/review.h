// The results of `kata review`, and the functions that compute and describe them.

#pragma once

#include <map>
#include <optional>

#include "kata/review/advice/advice.h"
#include "kata/review/intake/submissions.h"
#include "kata/review/report/hand_back.h"
#include "kata/trace/evidence.h"
#include "kata/workspace/builder.h"
#include "kata/workspace/own_score.h"
#include "kata/workspace/results.h"
#include "kata/workspace/stages.h"

namespace kata {

// The time of one tick of a random board, at two sizes.
struct Speed {
    static constexpr int small_side = 32;
    static constexpr int large_side = 128;

    double against_reference = 0;  // On the large board.
    double growth = 0;             // The large board's time over the small one's.
};

struct Point {
    std::string place;  // "game_of_life.cpp, line 12"
    std::string text;
};

struct Mark {
    std::optional<double> score;  // From 0 to 100; none when flagged for the teacher's eye.
    std::string why;
    Words working;
};

struct Review : Submission {
    enum Verdict { pass, fail, does_not_compile, missing, not_judged, not_started, incomplete };

    Verdict verdict = missing;
    Words files = {};  // Those that were judged.
    std::string first_error = {};
    Records tests = {};
    std::vector<Evidence> evidence = {};
    std::string trace = {};  // With --where, the counts and the lines that ran.
    std::vector<Point> findings = {};
    std::optional<Speed> speed = {};
    Advice advice = {};
    std::optional<Mark> mark = {};
    std::optional<OwnScore> own_score = {};
    std::vector<StageResult> stages = {};  // Those begun. They do not change the verdict.
    Words same_as = {};                    // For the teacher alone.
    bool was_interrupted = false;          // Ctrl-C came before this solution was judged.
};
using Reviews = std::vector<Review>;

// What all the reviews of one run share.
struct ReviewOptions {
    std::string standard = "17";
    bool where = false;
    bool unconfined = false;
    bool mark = false;
    std::string scheme;
    Words tests;

    Trust trust = Trust::confined;
    bool has_sanitizers = true;
    int threads = processor_count();
    bool alone = false;  // There is only one solution.
    Words caveats;       // Whatever this machine cannot do.
};

// What to read and to write. A name is empty if it was not given.
struct Request {
    Words operands;
    std::string csv;
    std::string out;
    GradebookOptions gradebook;
};

// All that one run of `review` found out.
struct ClassReview {
    ReviewOptions options;
    Reviews reviews = {};
    Words unplaced = {};  // A sentence for each file that belongs to no student.
    HandBack hand_back = {};
};

// review.cpp: judges every solution, writes the files that were asked for, and prints nothing.
// `progress` gets a line now and then, from any thread. After Ctrl-C, the solutions that were not
// judged yet have `was_interrupted` set, and the rest is written as usual.
using Progress = std::function<void(const std::string& line)>;
ClassReview review_class(const Request& request, ReviewOptions options, const Progress& progress);

// `marker` is null if no marks are wanted.
void judge_all(Reviews& reviews, ReviewOptions options, const class Marker* marker,
               const Progress& progress);
Review unexamined(const Submission& submission);
int exit_code_for(const Reviews& reviews, const Words& unplaced);
std::string markdown_for(const ClassReview& result);

// autograder.cpp: writes the zip that a teacher uploads to Gradescope.
void write_autograder(const fs::path& zip, ReviewOptions options);

// autograder.cpp: marks one student's files there. Returns a line with the score, then the report.
std::string grade_submission(const fs::path& folder, ReviewOptions options);

// examine.cpp: finds out what this machine can do.
void check_machine(ReviewOptions& options);

// examine.cpp: builds, runs and times a solution. Returns the files that were compiled.
Words examine(Workspace& workspace, const ReviewOptions& options, Review& review);

// report.cpp and summary.cpp
std::string markdown_report(const Review& review, const std::string& heading);
std::string markdown_summary(const Reviews& reviews, const ReviewOptions& options);
std::string csv_summary(const Reviews& reviews, const ReviewOptions& options);
std::string verdict_word(const Review& review);
std::string growth_word(const Speed& speed);
bool is_far_slower(const Speed& speed);

}  // namespace kata
