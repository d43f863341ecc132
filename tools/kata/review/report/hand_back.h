#pragma once

#include "kata/review/report/gradebook.h"

namespace kata {

// The files that a run writes. Whatever would prevent that is thrown before the long wait.
class HandBack {
  public:
    HandBack(Request request, const ReviewOptions& options);

    // Names the files, and gives the students their names from the gradebook.
    void prepare(Reviews& reviews);

    // Returns a sentence for each score or report that does not go back.
    Words write(const Reviews& reviews, const ReviewOptions& options) const;

  private:
    Request request_;
    std::optional<Gradebook> gradebook_;
    std::vector<fs::path> reports_;
};

void write_zip(const fs::path& file, const std::map<std::string, std::string>& texts);

// The student's name, if that is known.
std::string heading_for(const Submission& submission);

}  // namespace kata
