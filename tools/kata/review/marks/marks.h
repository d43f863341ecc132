#pragma once

#include "kata/review/review.h"

namespace kata {

struct Scheme {
    Records idle;  // The tests that count, as passed if a solution that does nothing passes them.
    std::vector<std::pair<std::string, double>> weights = {};  // Of their groups, in order.
    double edit_cost = 20;
};

// scheme.cpp: the usual scheme, changed by `file` unless that name is empty.
Scheme read_scheme(const std::string& file, const Records& idle);
std::string group_of(const Record& test);

// score.cpp. A wanted test that never ran has failed.
Records records_for(const Records& wanted, const Records& tests);
Mark mark_for(const Scheme& scheme, const Records& tests);
void settle_marks(Reviews& reviews);  // Flags each row that the teacher must decide.

// same_as.cpp: names the solutions that are equal but for comments, layout and names.
void note_equals(Reviews& reviews);

// Builds and runs what a score needs beyond the kata's own tests.
class Marker {
  public:
    explicit Marker(
        const ReviewOptions& options);  // Throws if the scheme or a teacher's file is unfit.

    // For a solution whose tests have run. Adds the teacher's tests to them.
    Mark mark(Workspace& workspace, Review& review) const;

  private:
    void add_teachers_file(Workspace& reference, const std::string& file);
    Records with_teachers_tests(Workspace& workspace, Records tests) const;
    Records run_all(Workspace& workspace, const std::string& header) const;

    Words objects_;  // Each of the teacher's files, compiled with no solution in sight.
    Records teachers_tests_;
    Scheme scheme_;
};

}  // namespace kata
