// Writes the two files that a teacher uploads: the filled gradebook and feedback.zip.

#pragma once

#include "kata/review/report/gradebook.h"

namespace kata {

inline constexpr const char* feedback_zip_name = "feedback.zip";

// The last part of a marked report begins with this. The teacher's score replaces that part.
inline constexpr const char* score_label = "\n**Score: ";
inline const std::string no_score_yet = std::string(score_label) + "for your teacher to decide.**";

// What the teacher is told after the files are written.
struct HandBack {
    Words remarks = {};       // A sentence for each score or report that does not go back.
    Words instructions = {};  // What to do next, in order.
};

// Writes the files into `folder`, which holds the students' reports.
void write_uploads(const fs::path& folder, const Students& students,
                   const std::optional<Gradebook>& gradebook, HandBack& result);

// The command `hand-back`: does the same with the scores and comments in the teacher's table.
HandBack hand_back(const fs::path& folder, const GradebookOptions& options);

std::string markdown_for(const HandBack& result);

}  // namespace kata
