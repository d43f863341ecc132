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

    double against_reference = 0;  // The solution's time over the reference's, on the large board.
    double growth = 0;             // The large board's time over the small one's.
};

// A misuse of memory, or the like, that a sanitizer found.
struct Finding {
    std::string place;  // "game_of_life.cpp, line 12"
    std::string text;
};

struct GroupScore {
    std::string name;
    double possible = 0;  // All groups together are worth 100.
    int tests = 0;
    int failed = 0;
    double cost_of_a_test = 0;
    double lost = 0;
};

// The two ways to work out a score. The higher one counts.
struct Working {
    std::vector<GroupScore> groups;
    double by_tests = 100;

    std::map<Mistake, double> prices;
    double doubt = 0;        // These points are lost if the first mistake may hide others.
    double unexplained = 0;  // These points were lost in groups that no priced mistake explains.
    double by_mistakes = 100;
};

// score.cpp: lists what `by_mistakes` takes from 100, as in: 40 for "updates in place".
std::string losses_in(const Working& working);

struct Mark {
    std::optional<double> score;  // From 0 to 100. A flagged row has none.
    std::string why;
    std::optional<Working> working = {};
};

struct Review : Submission {
    enum Verdict { pass, fail, does_not_compile, missing, not_judged, not_started, incomplete };

    Verdict verdict = missing;
    Words files = {};  // The student's files that were compiled.
    std::string first_error = {};
    Records tests = {};
    std::vector<Evidence> evidence = {};
    std::string trace = {};  // With --where, the counts and the lines that ran.
    std::vector<Finding> findings = {};
    std::optional<Speed> speed = {};
    Advice advice = {};
    std::optional<Mark> mark = {};
    std::optional<OwnScore> own_score = {};
    std::vector<StageResult> stages = {};  // The stages that were begun, or that count in the mark.
    Words same_as = {};                    // Only the teacher sees these names of equal solutions.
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
    Words stages;  // The tests of these stages count in the mark.

    Trust trust = Trust::confined;
    bool has_sanitizers = true;
    int threads = processor_count();
    bool alone = false;  // There is only one solution.
    Words caveats;       // A sentence for each thing that this machine cannot do.
};

// With this setting, the judge explains the first failure of each group, which a mark needs.
inline const Words explain_every_group = {"GAME_OF_LIFE_EXPLAIN_ALL=1"};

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
