// The files that one run of `review` writes: the table of --csv, and the folder of --out.

#pragma once

#include <set>

#include "kata/review/review.h"

namespace kata {

// The constructor and plan() throw UserError for whatever would prevent the writing, so that the
// teacher hears of it before the long wait.
class OutputFiles {
  public:
    OutputFiles(Request request, const ReviewOptions& options);

    // Chooses the reports' file names, and gives the reviews the gradebook's names for students.
    void plan(Reviews& reviews);

    HandBack write(const Reviews& reviews, const ReviewOptions& options) const;

  private:
    // Returns false if this run has given the name to another file already.
    bool claim(const std::string& name);

    Request request_;
    std::optional<Gradebook> gradebook_;
    std::set<std::string> claimed_;
    Words report_names_;  // One for each review.
    Students students_;
    std::vector<std::size_t> student_of_review_;
};

// Returns the student's name and id, or else the name of the folder.
std::string heading_for(const Submission& submission);

}  // namespace kata
