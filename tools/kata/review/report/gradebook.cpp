// Finds the students, the assignment's column and its points in a gradebook, and fills it in.

#include "kata/review/report/gradebook.h"

#include <algorithm>
#include <regex>

#include "common/text.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// Canvas ends an assignment's heading with its id, as in "Life (77)".
const std::regex canvas_assignment(R"(.{0,300} \(\d{1,18}\))");

// A title above the table has fewer cells than this.
bool has_three_cells(const CsvRow& row) {
    const auto is_filled = [](const CsvCell& cell) { return !cell.text.empty(); };
    return std::count_if(row.begin(), row.end(), is_filled) >= 3;
}

// Returns the point or comma in a number that has decimals, and otherwise nothing.
std::string decimal_mark_in(const std::string& text) {
    const std::size_t mark = text.find_last_of(".,");
    const bool has_decimals = mark != std::string::npos && text.size() - mark != 4;
    return has_decimals && number_in(text) ? text.substr(mark, 1) : "";
}

// Moodle changes spaces and punctuation when it makes a name into a folder's name.
std::string letters_of(const std::string& name) {
    static const std::regex punctuation(R"([\s!-/:-@[-`{-~])");
    return std::regex_replace(lower_case(name), punctuation, "");
}

}  // namespace

Gradebook::Gradebook(const GradebookOptions& options)
    : file_(options.file), bytes_(read_file(file_)) {
    const std::string name = shown(file_);
    if (contains(bytes_, '\0'))
        throw UserError(name + " is a spreadsheet or UTF-16; save it as CSV UTF-8");
    table_ = read_csv(bytes_, name, has_three_cells);
    const CsvRow& headings = table_.headings;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (std::regex_match(headings[column].text, canvas_assignment)) system_ = System::canvas;
        if (headings[column].text == "ID") id_column_ = column;
    }
    id_column_ = system_ == System::canvas ? std::max<std::size_t>(id_column_, 1) : 0;
    for (const CsvRow& row : table_.rows) {
        const bool is_student = row.size() > id_column_ && !id_in(row).empty();
        if (is_student && row.size() != headings.size()) {
            fail_after(bytes_.substr(0, row[0].start), name,
                       "this row has " + count_of(row.size(), "cell") + ", and there are " +
                           count_of(headings.size(), "heading"));
        }
        (is_student ? student_rows_ : other_rows_).push_back(row);
    }
    if (student_rows_.empty())
        throw UserError(name +
                        " is no Canvas export or Moodle grading worksheet with students in it");
    choose_column(options.column);
    choose_points(options.points);
}

// Canvas has a bare number, and Moodle a word before it, as in "Participant 7".
std::string Gradebook::id_in(const CsvRow& row) const {
    static const std::regex participant(R"(\D{1,60}(\d{1,18}))");
    const std::string& text = row[id_column_].text;
    if (system_ == System::canvas) return has_only(text, digits) ? text : "";
    std::smatch match;
    return row.size() > 2 && std::regex_match(text, match, participant) ? match.str(1) : "";
}

// Canvas has the points possible in a row above the students. Moodle repeats them in every row,
// in the column after the grade, or repeats the choices of its scale there.
std::string Gradebook::points_for(std::size_t column) const {
    if (system_ == System::canvas) {
        for (const CsvRow& row : other_rows_) {
            if (column < row.size() && number_in(row[column].text)) return row[column].text;
        }
        return "";
    }
    for (const CsvRow& row : student_rows_) {
        if (column + 1 == row.size() || row[column + 1].text != student_rows_[0][column + 1].text)
            return "";
    }
    return student_rows_[0][column + 1].text;
}

// Moodle writes each choice of a scale on a line of its own.
bool Gradebook::has_scale(std::size_t column) const {
    return system_ == System::moodle && column + 1 < table_.headings.size() &&
           (table_.headings[column + 1].text == "Scale" || contains(points_for(column), '\n'));
}

void Gradebook::choose_column(const std::string& wanted) {
    std::vector<std::size_t> chosen;
    std::string list;
    for (std::size_t column = id_column_ + 1; column < table_.headings.size(); ++column) {
        const std::string& heading = table_.headings[column].text;
        const std::string& sample = student_rows_[0][column].text;
        if (system_ == System::canvas && !std::regex_match(heading, canvas_assignment)) continue;
        const std::string place = std::to_string(column + 1);
        list += "\n  " + place + "  " + heading;
        const bool could_be = system_ == System::canvas || heading == "Grade" ||
                              has_scale(column) ||
                              (number_in(points_for(column)) && has_only(sample, "0123456789.,"));
        const bool is_named =
            wanted == place || wanted == heading || starts_with(heading, wanted + " (");
        if (wanted.empty() ? could_be : is_named) chosen.push_back(column);
    }
    if (chosen.size() != 1)
        throw UserError(shown(file_) +
                        ": which column is to be filled? Give --column one of these:" + list);
    column_ = chosen[0];
}

void Gradebook::choose_points(double given) {
    const std::string column = shown(file_) + ": " + table_.headings[column_].text;
    if (has_scale(column_)) {
        throw UserError(column + " uses a scale, and Moodle ignores a number there. Set the " +
                        "assignment's grade type to Point and download the worksheet again, or " +
                        "leave out --gradebook and choose each grade in Moodle.");
    }
    const std::string points = points_for(column_);
    points_ = given > 0 ? given : number_in(points).value_or(0);
    if (points_ <= 0) throw UserError(column + " has no points possible; give --points");
    if (given <= 0 && has_any(points, ".,") && decimal_mark_in(points).empty()) {
        throw UserError(column + " has " + points +
                        " points possible, which can be read in two ways; give --points");
    }
    // The first number with decimals shows how this file writes them. If there is none, the
    // separator does: spreadsheets use semicolons where the comma is the decimal mark.
    std::string marks = decimal_mark_in(points);
    for (const CsvRow& row : table_.rows) {
        for (const CsvCell& cell : row) marks += decimal_mark_in(cell.text);
    }
    has_decimal_comma_ = marks.empty() ? table_.separator == ';' : marks[0] == ',';
}

// Moodle numbers its teams apart from its participants, so a number alone proves nothing there.
// With anonymous marking, the student's name is "Participant", and the row has "Participant 7".
bool Gradebook::matches(const CsvRow& row, const Student& student) const {
    if (student.system != system_ || student.id != id_in(row)) return false;
    const std::string name = letters_of(student.name);
    const auto has_name = [&](const CsvCell& cell) {
        return letters_of(cell.text) == name || letters_of(cell.text) == name + student.id;
    };
    return system_ == System::canvas || std::any_of(row.begin(), row.begin() + column_, has_name);
}

void Gradebook::add_details(Students& students) const {
    // Moodle adds the time to the status, as in "Submitted for grading - 2 days 3 hours late".
    static const std::regex lateness(R"( - ([^-\d]{0,40}\d{1,3} [^-]{1,60}[^- ]))");
    bool has_match = false;
    for (Student& student : students) {
        for (const CsvRow& row : student_rows_) {
            if (!matches(row, student)) continue;
            has_match = true;
            if (system_ == System::canvas && id_column_ == 1) student.name = row[0].text;
            for (std::size_t column = 0; system_ == System::moodle && column < column_; ++column) {
                std::smatch words;
                if (student.late.empty() && std::regex_search(row[column].text, words, lateness))
                    student.late = words.str(1);
            }
        }
    }
    if (has_match) return;
    throw UserError(shown(file_) + " has none of these students; give the download and the " +
                    "gradebook of one assignment, from Canvas or Moodle");
}

std::string Gradebook::filled(const Students& students, Words& remarks) const {
    std::string text;
    std::size_t copied = 0;
    for (const CsvRow& row : student_rows_) {
        const CsvCell& cell = row[column_];
        const std::string who = row[0].text + " (" + row[1].text + ")";
        const auto student = std::find_if(students.begin(), students.end(),
                                          [&](const Student& each) { return matches(row, each); });
        if (student == students.end()) {
            remarks.push_back(who + " is in the gradebook, but matches no submission.");
        } else if (lower_case(cell.text) == "ex" && !student->has_teachers_score) {
            remarks.push_back(who + " is excused in the gradebook, and stays so.");
        } else if (const std::optional<double> score = student->score) {
            std::string grade = score_text(*score * points_ / 100);
            if (has_decimal_comma_) std::replace(grade.begin(), grade.end(), '.', ',');
            text += bytes_.substr(copied, cell.start - copied) + csv_field(grade);
            copied = cell.end;
            if (!cell.text.empty() && number_in(cell.text) != number_in(grade))
                remarks.push_back(who + " had " + cell.text + ", and now has " + grade + ".");
        } else {
            remarks.push_back(who + " is left for you to mark.");
        }
    }
    for (const Student& student : students) {
        const auto is_theirs = [&](const CsvRow& row) { return matches(row, student); };
        if (std::none_of(student_rows_.begin(), student_rows_.end(), is_theirs))
            remarks.push_back(student.label() + " matches nobody in the gradebook.");
    }
    return text + bytes_.substr(copied);
}

}  // namespace kata
