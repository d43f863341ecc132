#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kata/build/builder.h"
#include "kata/build/results.h"
#include "kata/lines/leads.h"

// The parts of `kata review`.
namespace kata {

// The time of one tick of a random board, at two sizes.
struct Speed {
    static constexpr int small_side = 32;
    static constexpr int large_side = 128;

    double against_reference = 0;  // On the large board.
    double growth = 0;             // The large board's time over the small one's.
    double reference_growth = 0;
};

struct Point {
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
    Leads leads;
    std::vector<Point> findings;
    std::optional<Speed> speed;
    std::vector<Point> style;
};

// What all the reviews of one run share.
struct Bench {
    Trust trust = Trust::confined;
    Flavor flavor = Flavor::sanitized;
    std::string standard = "17";
    bool where = false;
    Progress progress = [](const std::string&) {};

    Words caveats;  // Whatever this machine cannot do.
};

// submissions.cpp: the folders to review, including those where a solution is lacking.
std::vector<fs::path> find_submissions(const Words& operands);

// sanitizers.cpp: what the sanitizers reported during the suite, and any leak.
std::vector<Point> sanitizer_findings(const Workspace& workspace, const fs::path& probe,
                                      const Results& results);

// style.cpp: up to three points, the weightiest first. The second also asks clang-tidy.
std::vector<Point> weightiest_points(const std::string& output, const Sources& sources);
std::vector<Point> style_points(const Workspace& workspace, const std::string& compiler_warnings);

// report.cpp and summary.cpp
std::string markdown_report(const Review& review, const Bench& bench);
std::string markdown_summary(const std::vector<Review>& reviews, const Bench& bench);
std::string csv_summary(const std::vector<Review>& reviews, const Bench& bench);
std::string verdict_word(const Review& review);
std::string growth_word(const Speed& speed);
std::string rounded(double ratio);

}  // namespace kata
