// Turns the judge's records into a score from 0 to 100, with its reason, or flags the row for the
// teacher.

#pragma once

#include <set>

#include "kata/review/review.h"

namespace kata {

struct Scheme {
    // These are the tests that count. One is marked as passed if a solution that does nothing
    // passes it.
    Records idle;

    std::vector<std::pair<std::string, double>> weights = {};  // The groups of tests, in order.

    // A symptom has no price, unless the teacher gives it one.
    std::map<Mistake, double> prices = {};
    std::set<Mistake> priced_by_teacher = {};
    double slip_price = 20;
    bool all_or_nothing = false;
};

// scheme.cpp: returns the usual scheme, as changed by `file` unless that name is empty.
Scheme read_scheme(const std::string& file, const Records& idle);

// score.cpp: returns the record of each wanted test. A test that has no record has failed.
Records records_for(const Records& wanted, const Records& tests);
Mark mark_for(const Scheme& scheme, const Records& tests);

// score.cpp: gives a mark, or a flag, to the rows whose tests did not decide one.
void settle_marks(Reviews& reviews);

// same_as.cpp: names the solutions that are equal but for comments, layout and names.
void note_equals(Reviews& reviews);

// Builds and runs what a score needs beyond the kata's own tests.
class Marker {
  public:
    // Throws UserError if the scheme or one of the teacher's test files cannot be used.
    explicit Marker(const ReviewOptions& options);

    // Marks a solution whose tests and stages have run, and adds the teacher's tests to `review`.
    Mark mark(Workspace& workspace, Review& review) const;

    // True if the stage's tests count in the mark, whether or not a student has begun it.
    bool counts(const Stage& stage) const;

  private:
    void add_teachers_file(Workspace& reference, const std::string& file);
    Records with_teachers_tests(Workspace& workspace, Records tests) const;
    Records run_all(Workspace& workspace, const std::string& header) const;

    Words stages_;
    Words objects_;  // Each of the teacher's files, compiled apart from every solution.
    Records teachers_tests_;
    Scheme scheme_;
};

}  // namespace kata
