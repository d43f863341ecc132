// Fills in a copy of a Canvas gradebook or a Moodle grading worksheet.

#pragma once

#include "kata/review/report/csv.h"
#include "kata/review/report/marks_table.h"

namespace kata {

// What the teacher said on the command line. An option that was not given is empty or zero.
struct GradebookOptions {
    std::string file;
    std::string column;
    double points = 0;
};

// The file's headings may be in any language, so its columns are recognized by what they hold.
// Only the cells that get a score change. The rest stays as it is, byte for byte.
class Gradebook {
  public:
    // Throws UserError unless it is clear which column to fill, and out of how many points.
    explicit Gradebook(const GradebookOptions& options);

    const fs::path& file() const { return file_; }

    // Gives each student the name that Canvas has, or the words that Moodle has for lateness.
    // Throws UserError if none of the students is in the gradebook.
    void add_details(Students& students) const;

    // Returns the new file. Adds a remark for each score that is missing, unmatched or changed.
    std::string filled(const Students& students, Words& remarks) const;

  private:
    std::string id_in(const CsvRow& row) const;
    std::string points_for(std::size_t column) const;
    bool has_scale(std::size_t column) const;
    void choose_column(const std::string& wanted);
    void choose_points(double given);
    bool matches(const CsvRow& row, const Student& student) const;

    fs::path file_;
    std::string bytes_;
    CsvTable table_;
    System system_ = System::moodle;
    std::size_t id_column_ = 0;
    std::vector<CsvRow> student_rows_;
    std::vector<CsvRow> other_rows_;
    std::size_t column_ = 0;  // The scores go into this column.
    double points_ = 0;
    bool has_decimal_comma_ = false;
};

}  // namespace kata
