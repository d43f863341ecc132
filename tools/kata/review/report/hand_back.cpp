// Turns the reports and the scores into the files that a course system takes, and says how to
// upload them. Nothing is judged here.

#include "kata/review/report/hand_back.h"

#include "kata/review/intake/archive.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

constexpr const char* last_gradebook_name = ".last-gradebook";

std::string feedback_for(const Student& student, const fs::path& folder) {
    std::string text;
    for (const std::string& name : student.reports) {
        std::string report = read_file(folder / name);
        if (student.has_teachers_score) report = report.substr(0, report.rfind(score_label));
        // The reason for a flag, with the score that it would have been, is for the teacher alone.
        if (contains(report, no_score_yet))
            report = report.substr(0, report.rfind(no_score_yet)) + no_score_yet + "\n";
        text += report + "\n";
    }
    if (student.has_teachers_score && student.score)
        text += score_label + score_text(student.score) + " of 100,** from your teacher.\n";
    if (!student.comment.empty()) text += "\n**Your teacher's comment**\n";
    for (const std::string& line : split(student.comment, '\n'))
        text += "\n" + markdown_text(line) + "\n";
    return text;
}

// Returns whether any student has feedback.
bool write_feedback(const fs::path& folder, const Students& students, Words& remarks) {
    FileTexts files;
    for (const Student& student : students) {
        const std::string text = feedback_for(student, folder);
        const std::string& name = student.feedback_name;
        if (text.empty()) continue;
        if (name.empty()) {
            remarks.push_back(student.label() + " handed in no code, text or zip file, so Canvas " +
                              "cannot return a report. Paste it into a comment there.");
        } else {
            files[name] = is_archive(name) ? archive_bytes(name, {{"feedback.md", text}}) : text;
        }
    }
    if (!files.empty())
        replace_file(folder / feedback_zip_name, archive_bytes(feedback_zip_name, files));
    return !files.empty();
}

// A hidden copy shows whether the last gradebook is still as it was written. Any other file may
// hold the teacher's entries, so the new gradebook then gets a number in its name.
fs::path write_gradebook(const fs::path& folder, const fs::path& name, const std::string& bytes) {
    const fs::path copy = folder / last_gradebook_name;
    fs::path file = folder / name;
    for (int number = 2; fs::exists(fs::symlink_status(file)); ++number) {
        if (is_file(file) && is_file(copy) && read_file(file) == read_file(copy)) break;
        file = folder / name.stem();
        file += "-" + std::to_string(number) + name.extension().string();
    }
    replace_file(file, bytes);
    replace_file(copy, bytes);
    return file;
}

// `grades` is empty if no gradebook was filled.
std::string how_to_upload_grades(System system, const std::string& grades) {
    const std::string warning =
        system == System::moodle
            ? " Do this before you upload feedback, or Moodle skips the worksheet's grades."
        : system == System::canvas
            ? " A Complete/Incomplete assignment takes any score above 0 as complete. For one of "
              "those, mark with \"all or nothing = yes\" in the scheme."
            : "";
    if (grades.empty()) return "Enter the grades. No gradebook was filled in this run." + warning;
    if (system == System::canvas)
        return "In Canvas's gradebook, choose Import, and give it " + grades + "." + warning;
    return "In Moodle, choose \"Upload grading worksheet\", and give it " + grades + "." + warning +
           " If Moodle is not in English, also allow updating more recently modified records.";
}

std::string how_to_upload_feedback(System system, const std::string& zip) {
    if (system == System::canvas)
        return "On the assignment's page, choose Re-Upload Submissions, and give it " + zip + ".";
    if (system == System::moodle)
        return "Choose \"Upload multiple feedback files in a zip\", and give it " + zip + ".";
    return "Give each student their report from " + zip + ".";
}

}  // namespace

void write_uploads(const fs::path& folder, const Students& students,
                   const std::optional<Gradebook>& gradebook, HandBack& result) {
    System system = System::none;
    for (const Student& student : students) {
        if (student.system != System::none) system = student.system;
    }
    const bool has_feedback = write_feedback(folder, students, result.remarks);
    fs::path grades;
    if (gradebook) {
        grades = write_gradebook(folder, gradebook->file().filename(),
                                 gradebook->filled(students, result.remarks));
    }
    result.instructions.push_back(how_to_upload_grades(system, shown(grades)));
    if (has_feedback)
        result.instructions.push_back(
            how_to_upload_feedback(system, shown(folder / feedback_zip_name)));
}

HandBack hand_back(const fs::path& folder, const GradebookOptions& options) {
    HandBack result;
    Students students = read_marks_table(folder, result.remarks);
    std::optional<Gradebook> gradebook;
    if (!options.file.empty()) gradebook.emplace(options).add_details(students);
    for (const Student& student : students) {
        if (!student.score && !gradebook)
            result.remarks.push_back(student.label() + " is left for you to mark.");
    }
    if (!gradebook && is_file(folder / last_gradebook_name)) {
        result.remarks.push_back("The gradebook in " + shown(folder) +
                                 " is from an earlier run, and lacks your later changes. Add "
                                 "--gradebook to fill it again.");
    }
    write_uploads(folder, students, gradebook, result);
    return result;
}

std::string markdown_for(const HandBack& result) {
    const std::string remarks = "## Going back\n\n" + markdown_list(result.remarks) + "\n";
    std::string text = "## What to do next\n\n";
    for (std::size_t index = 0; index < result.instructions.size(); ++index)
        text += std::to_string(index + 1) + ". " + markdown_text(result.instructions[index]) + "\n";
    return (result.remarks.empty() ? "" : remarks) + text;
}

}  // namespace kata
