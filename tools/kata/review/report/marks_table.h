// The teacher's table, marks.csv. `review --out` writes it, the teacher edits it in a spreadsheet,
// and `hand-back` reads it.

#pragma once

#include "kata/review/intake/names.h"

namespace kata {

inline constexpr const char* marks_table_name = "marks.csv";

// One student's row of the table, with what is needed to send the result back to that student.
struct Student {
    System system = System::none;
    std::string name = {};
    std::string id = {};
    std::string feedback_name = {};    // The course system takes a report back under this name.
    Words reports = {};                // These files lie beside the table, one for each solution.
    std::optional<double> score = {};  // From 0 to 100. A flagged row has none.
    std::string why = {};
    std::string late = {};
    bool has_teachers_score = false;  // The teacher typed the score.
    std::string comment = {};

    std::string label() const { return name + (id.empty() ? "" : " (" + id + ")"); }
};
using Students = std::vector<Student>;

// Creates the table in `folder`, with the flagged rows first. Overwrites nothing.
void write_marks_table(const fs::path& folder, Students students);

// Returns the students with the teacher's scores and comments. Adds a remark for each student
// whose row was deleted. Throws UserError, with the line, if an entry cannot be understood.
Students read_marks_table(const fs::path& folder, Words& remarks);

}  // namespace kata
