// Checks the places that `review` was told to write to, names the reports, and writes it all.

#include "kata/review/report/output_files.h"

#include <unistd.h>

#include <algorithm>
#include <regex>

#include "common/text.h"
#include "kata/cli/console.h"
#include "kata/review/report/markup.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// The table of an earlier run may be replaced, unless the teacher has added a column to it.
void check_table(const fs::path& file, ReviewOptions options) {
    const AtomicFile can_be_written(file);
    if (!is_file(file) || fs::file_size(file) == 0) return;
    options.mark = true;
    const std::string old = decoded(read_file(file), shown(file));
    const Words ours = split(trimmed(decoded(csv_summary({}, options))), ',');
    bool is_ours = starts_with(old, "folder,verdict,passed,tests,");
    for (const std::string& heading : split(old.substr(0, old.find('\n')), ','))
        is_ours = is_ours && (std::count(ours.begin(), ours.end(), heading) > 0 ||
                              starts_with(heading, "\"stage "));
    if (!is_ours)
        throw UserError(shown(file) +
                        " is not a table as review writes it, so it is left as it is");
}

void check_folder(const fs::path& folder, const Words& operands) {
    fs::path real = fs::weakly_canonical(fs::absolute(folder));
    for (const std::string& operand : operands) {
        if (is_folder(operand) &&
            *real.lexically_relative(fs::canonical(operand)).begin() != "..") {
            throw UserError(
                shown(folder) + " lies in " + shown(operand) +
                ", and nothing is written into the input; give --out a folder beside it");
        }
    }
    while (!fs::exists(real)) real = real.parent_path();
    if (!is_folder(real) || access(real.c_str(), W_OK) != 0)
        throw UserError(shown(folder) + ": --out needs a folder that can be written into");
}

// A student's text names the file, so it must be harmless on any file system and in any shell.
std::string file_stem_for(const Review& review) {
    static const std::regex harmful(R"(^-|[ -,./:-@[-^`{-~])");
    return std::regex_replace(printable(without_archive_ending(review.title), 100), harmful, "_");
}

}  // namespace

std::string heading_for(const Submission& submission) {
    if (submission.student.empty()) return submission.title;
    return submission.student +
           (submission.student == submission.id ? "" : " (" + submission.id + ")");
}

OutputFiles::OutputFiles(Request request, const ReviewOptions& options)
    : request_(std::move(request)) {
    if (!request_.csv.empty()) check_table(request_.csv, options);
    if (!request_.out.empty()) check_folder(request_.out, request_.operands);
    if (!request_.gradebook.file.empty()) gradebook_.emplace(request_.gradebook);
}

bool OutputFiles::claim(const std::string& name) {
    const fs::path file = fs::path(request_.out) / name;
    const auto real = [](const fs::path& path) { return fs::weakly_canonical(fs::absolute(path)); };
    if (fs::exists(fs::symlink_status(file)) ||
        (!request_.csv.empty() && real(file) == real(request_.csv)))
        throw UserError(shown(file) +
                        " is taken, and --out overwrites nothing; name another folder");
    return claimed_.insert(lower_case(name)).second;
}

void OutputFiles::plan(Reviews& reviews) {
    if (request_.out.empty()) return;
    claim(marks_table_name);
    claim(feedback_zip_name);
    if (gradebook_) claim(gradebook_->file().filename());
    std::map<std::pair<System, std::string>, std::size_t> places;
    for (const Review& review : reviews) {
        std::string report = file_stem_for(review) + ".md";
        for (int number = 2; !claim(report); ++number)
            report = file_stem_for(review) + "-" + std::to_string(number) + ".md";
        report_names_.push_back(report);
        const auto [place, is_new] = places.insert({{review.system, review.owner}, places.size()});
        student_of_review_.push_back(place->second);
        if (!is_new) continue;
        // Two folders may have the same title, and the teacher's table must tell them apart.
        const auto is_namesake = [&](const Student& other) { return other.name == review.title; };
        const bool has_namesake = std::any_of(students_.begin(), students_.end(), is_namesake);
        Student& student = students_.emplace_back(
            Student{review.system, review.student, review.id, review.feedback_name});
        if (student.name.empty()) student.name = has_namesake ? review.name : review.title;
        if (review.system != System::canvas && review.system != System::moodle)
            student.feedback_name = report;
    }
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (!reviews[index].late.empty()) students_[student_of_review_[index]].late = "late";
    }
    if (gradebook_) gradebook_->add_details(students_);
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (!reviews[index].student.empty())
            reviews[index].student = students_[student_of_review_[index]].name;
    }
}

HandBack OutputFiles::write(const Reviews& reviews, const ReviewOptions& options) const {
    if (!request_.csv.empty()) replace_file(request_.csv, csv_summary(reviews, options));
    if (request_.out.empty()) return {};
    const fs::path folder = request_.out;
    fs::create_directories(folder);
    Students students = students_;
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        const Review& review = reviews[index];
        Student& student = students[student_of_review_[index]];
        if (review.mark && !review.is_one_of_several) student.score = review.mark->score;
        student.why += student.why.empty() ? "" : " ";
        student.why += review.mark ? review.mark->why : "Verdict: " + verdict_word(review) + ".";
        if (review.was_interrupted) continue;
        create_file(folder / report_names_[index], markdown_report(review, heading_for(review)));
        student.reports.push_back(report_names_[index]);
    }
    write_marks_table(folder, students);

    const auto is_flagged = [](const Student& student) { return !student.score; };
    const auto flagged = std::count_if(students.begin(), students.end(), is_flagged);
    std::string command = shell_word(installation().command) + " hand-back " + shell_word(folder);
    const GradebookOptions& gradebook = request_.gradebook;
    if (!gradebook.file.empty()) command += " --gradebook " + shell_word(gradebook.file);
    if (!gradebook.column.empty()) command += " --column " + shell_word(gradebook.column);
    if (gradebook.points > 0) command += " --points " + score_text(gradebook.points);
    HandBack result;
    result.instructions = {"Open " + shown(folder / marks_table_name) + ". It has " +
                               count_of(flagged, "row") +
                               " with no score, at the top. In any row you " +
                               "can fill in \"your score\", from 0 to 100, and \"your comment\".",
                           "If you changed it, save it as CSV UTF-8, and run: " + command};
    write_uploads(folder, students, gradebook_, result);
    return result;
}

}  // namespace kata
