// Writes and reads marks.csv. A spreadsheet may reorder its rows and columns and respell its
// numbers, so all that must survive exactly is kept in a hidden index beside it.

#include "kata/review/report/marks_table.h"

#include <algorithm>
#include <map>
#include <set>

#include "common/text.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

constexpr const char* index_name = ".students.csv";
const Words marks_headings = {"student", "id",         "late",        "score",
                              "why",     "your score", "your comment"};

Students read_index(const fs::path& folder) {
    const fs::path file = folder / index_name;
    if (!is_file(file)) {
        throw UserError(shown(folder) + " is not a folder that `review --out` wrote, or its " +
                        "hidden file " + index_name + " is gone");
    }
    const auto is_first_row = [](const CsvRow&) { return true; };
    Students students;
    for (const CsvRow& row : read_csv(read_file(file), shown(file), is_first_row).rows) {
        if (row.size() != 6) throw UserError(shown(file) + " is damaged; run `review` again");
        students.push_back({static_cast<System>(number_in(row[0].text).value_or(0)), row[1].text,
                            row[2].text, row[3].text, split(row[4].text, '/'),
                            number_in(row[5].text)});
    }
    return students;
}

// Either the name or the id is enough, since a spreadsheet can spoil one of them: it saves 007 as
// 7, rounds a long id, and loses letters that its encoding lacks. If the name is one student's and
// the id another's, the row belongs to neither.
Student* student_named(const std::string& name, const std::string& id, Students& students) {
    const auto is_same = [](const std::string& ours, const std::string& saved) {
        return !ours.empty() &&
               (ours == saved || (number_in(ours) && number_in(ours) == number_in(saved)));
    };
    std::multimap<int, Student*, std::greater<>> ranked;
    for (Student& student : students) {
        if (student.name == name && student.id == id) return &student;
        const int agreements =
            (is_same(student.name, name) ? 1 : 0) + (is_same(student.id, id) ? 1 : 0);
        if (agreements > 0) ranked.emplace(agreements, &student);
    }
    const bool is_clear = !ranked.empty() && ranked.count(ranked.begin()->first) == 1;
    return is_clear ? ranked.begin()->second : nullptr;
}

std::optional<double> score_in(const std::string& text) {
    const std::optional<double> score =
        number_in(trimmed(text.substr(0, text.find_last_not_of('%') + 1)));
    if (text.empty() || (score && *score <= 100)) return score;
    throw UserError(quote(text) + " is not a score. Write a number from 0 to 100, such as 72.5");
}

// Returns the text of the row's cell under this heading. A spreadsheet may drop empty cells from
// the end of a row.
std::string cell_under(const std::string& heading, const CsvRow& headings, const CsvRow& row) {
    for (std::size_t column = 0; column < std::min(headings.size(), row.size()); ++column) {
        if (lower_case(headings[column].text) == heading && !row[column].text.empty())
            return row[column].text;
    }
    return "";
}

bool has_marks_headings(const CsvRow& row) {
    const Words needed = {"student", "id", "score", "your score", "your comment"};
    return std::none_of(needed.begin(), needed.end(), [&row](const std::string& heading) {
        return cell_under(heading, row, row).empty();
    });
}

void read_row(const CsvRow& row, const CsvRow& headings, Students& students,
              std::set<const Student*>& listed) {
    const auto cell = [&](const char* heading) { return cell_under(heading, headings, row); };
    for (std::size_t column = headings.size(); column < row.size(); ++column) {
        if (!row[column].text.empty())
            throw UserError(quote(row[column].text) + " is to the right of the last heading");
    }
    Student* student = student_named(cell("student"), cell("id"), students);
    if (student == nullptr) {
        // A note below the table is nobody's row, and loses nobody's score.
        if (cell("your score").empty() && cell("your comment").empty()) return;
        throw UserError("the name " + quote(cell("student")) + " and the id " + quote(cell("id")) +
                        " do not belong to one of the students who were reviewed");
    }
    if (!listed.insert(student).second) throw UserError(student->label() + " has a second row");
    // A teacher may also type over the automatic score.
    const bool is_filled_in = !cell("your score").empty();
    const std::optional<double> score = score_in(cell(is_filled_in ? "your score" : "score"));
    student->has_teachers_score = is_filled_in || score != student->score;
    student->score = score;
    student->comment = cell("your comment");
}

}  // namespace

void write_marks_table(const fs::path& folder, Students students) {
    std::stable_partition(students.begin(), students.end(),
                          [](const Student& student) { return !student.score; });
    std::string table = byte_order_mark + csv_line(marks_headings);
    std::string index = csv_line({"system", "student", "id", "feedback name", "reports", "score"});
    for (const Student& student : students) {
        const std::string score = score_text(student.score);
        table += csv_line({student.name, student.id, student.late, score, student.why, "", ""});
        index +=
            csv_line({std::to_string(static_cast<int>(student.system)), student.name, student.id,
                      student.feedback_name, joined_by("/", student.reports), score});
    }
    create_file(folder / marks_table_name, table);
    replace_file(folder / index_name, index);
}

Students read_marks_table(const fs::path& folder, Words& remarks) {
    Students students = read_index(folder);
    const std::string name = shown(folder / marks_table_name);
    const std::string text = plain_text(read_file(folder / marks_table_name), name);
    const CsvTable table = read_csv(text, name, has_marks_headings);
    if (table.headings.empty()) {
        throw UserError(
            name + " needs the headings that `review` wrote: " + joined_by(", ", marks_headings));
    }
    std::set<const Student*> listed;
    for (const CsvRow& row : table.rows) {
        try {
            read_row(row, table.headings, students, listed);
        } catch (const UserError& error) {
            fail_after(text.substr(0, row[0].start), name, error.what());
        }
    }
    Students kept;
    for (const Student& student : students) {
        if (listed.count(&student) != 0) {
            kept.push_back(student);
        } else {
            remarks.push_back(student.label() + " has no row in " + name + ", and gets nothing.");
        }
    }
    return kept;
}

}  // namespace kata
