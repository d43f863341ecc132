#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kata/build/builder.h"
#include "kata/build/results.h"

// The parts of `kata review`.
namespace kata {

// The time of one tick of a random board, at two sizes.
struct Speed {
    static constexpr int small_side = 32;
    static constexpr int large_side = 128;

    double against_model = 0;  // On the large board.
    double growth = 0;         // The large board's time over the small one's.
    double model_growth = 0;
};

struct Finding {
    std::string place;  // "game_of_life.cpp, line 12"
    std::string text;
};

struct Review {
    enum Verdict { pass, fail, does_not_compile, missing, not_judged };

    std::string name;
    Verdict verdict = missing;
    std::string sentence;  // Why no test ran.
    std::string first_error;
    Results results;
    std::vector<Finding> findings;
    std::optional<Speed> speed;
    std::vector<Finding> style;
};

// What all the reviews of one run share.
struct Bench {
    Trust trust = Trust::confined;
    Flavor flavor = Flavor::sanitized;

    Words caveats;  // Whatever this machine cannot do.
};

// submissions.cpp: the folders to review, including those where a solution is lacking.
std::vector<fs::path> find_submissions(const Words& operands);

// findings.cpp: what the sanitizers reported during the suite, and any leak.
Words sanitizer_settings();
std::vector<Finding> sanitizer_findings(const Workspace& workspace, const fs::path& probe,
                                        const Results& results);

// style.cpp: up to three points, the weightiest first. The second also asks clang-tidy.
std::vector<Finding> weightiest_points(const std::string& output, const Sources& sources);
std::vector<Finding> style_points(const Workspace& workspace, const std::string& compiler_warnings);

// report.cpp and summary.cpp
std::string markdown_report(const Review& review, const Bench& bench);
std::string markdown_summary(const std::vector<Review>& reviews, const Bench& bench);
std::string csv_summary(const std::vector<Review>& reviews, const Bench& bench);
std::string verdict_word(const Review& review);
std::string growth_word(const Speed& speed);
std::string rounded(double ratio);

}  // namespace kata
