#include "kata/review/report/gradebook.h"

#include <algorithm>
#include <regex>

#include "common/text.h"
#include "explain/text.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

using Row = Gradebook::Row;

// Canvas ends an assignment's heading with its id. 1,000 and 1.000 could be either of two numbers.
const std::regex assignment(R"(.{0,300} \(\d+\))");
const std::regex number(R"(\d{1,6}([.,](\d{1,2}|\d{4,9}))?)");
const std::regex participant(R"(\D{1,60}(\d{1,18}))");

// From the headings on, which are the first row with three cells that are not empty.
std::vector<Row> rows_in(const std::string& text, char separator) {
    std::vector<Row> rows;
    Row row;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        Gradebook::Cell cell{"", at, at};
        bool quoted = false;
        for (; at < text.size(); cell.end = ++at) {
            if (!quoted && (text[at] == separator || text[at] == '\r' || text[at] == '\n')) break;
            if (text[at] != '"') cell.text += text[at];
            if (text[at] == '"' && text[cell.start] == '"') quoted = !quoted;
        }
        cell.is_unclosed = quoted;
        cell.text = trimmed(common::printable(decoded(trimmed(cell.text))));
        row.push_back(cell);
        if (text[at] == separator) continue;
        const auto is_filled = [](const Gradebook::Cell& each) { return !each.text.empty(); };
        if (std::count_if(row.begin(), row.end(), is_filled) >= (rows.empty() ? 3 : 1))
            rows.push_back(row);
        row.clear();
    }
    return rows;
}

}  // namespace

Gradebook::Gradebook(const Request& request) : bytes_(read_file(request.gradebook)) {
    const std::string name = shown(request.gradebook);
    if (has(bytes_, '\0'))
        throw UserError(name + " is a spreadsheet or UTF-16; save it as CSV UTF-8");
    std::vector<Row> rows = {{}};
    for (const char separator : {',', ';', '\t'}) {
        const std::vector<Row> tried = rows_in(bytes_, separator);
        if (!tried.empty() && tried[0].size() > rows[0].size()) rows = tried;
    }
    headings_ = rows[0];
    for (std::size_t column = 0; column < headings_.size(); ++column) {
        if (std::regex_match(headings_[column].text, assignment)) system_ = System::canvas;
        if (headings_[column].text == "ID") id_column_ = column;
    }
    id_column_ = system_ == System::canvas ? std::max<std::size_t>(id_column_, 1) : 0;
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
        const bool is_student = row->size() > id_column_ && !id_in(*row).empty();
        const std::string_view above(bytes_.data(), row->front().start);
        if (row->back().is_unclosed) fail_after(above, name, "a quote is never closed");
        if (is_student && row->size() != headings_.size()) {
            fail_after(above, name,
                       "this row has " + count_of(row->size(), "cell") + ", and there are " +
                           count_of(headings_.size(), "heading"));
        }
        (is_student ? students_ : other_rows_).push_back(*row);
    }
    if (students_.empty())
        throw UserError(name +
                        " is no Canvas export or Moodle grading worksheet with students in it");
    choose_column(request);
}

std::string Gradebook::id_in(const Row& row) const {
    const std::string& text = row[id_column_].text;
    if (system_ == System::canvas) return has_only(text, digits) ? text : "";
    std::smatch match;
    return row.size() > 2 && std::regex_match(text, match, participant) ? match.str(1) : "";
}

// Canvas has them in a row above the students, and Moodle in the next column of every row.
std::string Gradebook::points_for(std::size_t column) const {
    const std::size_t place = system_ == System::canvas ? column : column + 1;
    std::string points;
    for (const Row& row : system_ == System::canvas ? other_rows_ : students_) {
        const bool is_number = place < row.size() && std::regex_match(row[place].text, number);
        if (is_number && points.empty()) points = row[place].text;
        if (system_ == System::moodle && (!is_number || row[place].text != points)) return "";
    }
    return points;
}

void Gradebook::choose_column(const Request& request) {
    std::vector<std::size_t> chosen;
    std::string list;
    for (std::size_t column = id_column_ + 1; column < headings_.size(); ++column) {
        const std::string& heading = headings_[column].text;
        const std::string& sample = students_[0][column].text;
        if (system_ == System::canvas && !std::regex_match(heading, assignment)) continue;
        const std::string place = std::to_string(column + 1);
        list += "\n  " + place + "  " + heading;
        const bool could_be = system_ == System::canvas || heading == "Grade" ||
                              (!points_for(column).empty() && has_only(sample, "0123456789.,"));
        const bool is_named = request.column == place || request.column == heading ||
                              starts_with(heading, request.column + " (");
        if (request.column.empty() ? could_be : is_named) chosen.push_back(column);
    }
    const std::string name = shown(request.gradebook);
    if (chosen.size() != 1)
        throw UserError(name +
                        ": which column is to be filled? Give --column one of these:" + list);
    column_ = chosen[0];
    std::string points = points_for(column_);
    has_decimal_comma_ = has(points, ',');
    std::replace(points.begin(), points.end(), ',', '.');
    points_ = request.points > 0 ? request.points : std::strtod(points.c_str(), nullptr);
    if (points_ <= 0)
        throw UserError(name + ": " + headings_[column_].text +
                        " has no points possible; give --points");
}

bool Gradebook::matches(const Row& row, const Submission& submission) const {
    if (submission.system != system_ || submission.id != id_in(row)) return false;
    // Moodle numbers teams apart from participants, so a team's number may be an outsider's too.
    const auto names_it = [&submission](const Row& cells) {
        return std::any_of(cells.begin(), cells.end(),
                           [&](const Cell& cell) { return cell.text == submission.student; });
    };
    return names_it(row) || std::none_of(students_.begin(), students_.end(), names_it);
}

std::optional<std::string> Gradebook::name_of(const Submission& submission) const {
    for (const Row& row : students_) {
        if (matches(row, submission)) return id_column_ == 1 ? row[0].text : submission.student;
    }
    return std::nullopt;
}

std::string Gradebook::filled(const Reviews& reviews, Words& remarks) const {
    std::string text;
    std::size_t copied = 0;
    for (const Row& row : students_) {
        const Cell& cell = row[column_];
        const std::string who = row[0].text + " (" + row[1].text + ")";
        const auto review = std::find_if(reviews.begin(), reviews.end(),
                                         [&](const Review& each) { return matches(row, each); });
        if (review == reviews.end()) {
            remarks.push_back(who + " is in the gradebook, but matches no submission.");
        } else if (review->is_one_of_several || !review->mark || !review->mark->score) {
            remarks.push_back(who + " is left for you to mark.");
        } else {
            std::string score = score_text(*review->mark->score * points_ / 100);
            if (has_decimal_comma_) std::replace(score.begin(), score.end(), '.', ',');
            text += bytes_.substr(copied, cell.start - copied) + csv_field(score);
            copied = cell.end;
            if (!cell.text.empty())
                remarks.push_back(who + " had " + cell.text + ", and now has " + score + ".");
        }
    }
    for (const Review& review : reviews) {
        if (!name_of(review)) remarks.push_back(review.name + " matches nobody in the gradebook.");
    }
    return text + bytes_.substr(copied);
}

}  // namespace kata
