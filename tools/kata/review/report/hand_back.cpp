#include "kata/review/report/hand_back.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <clocale>
#include <cstring>
#include <regex>
#include <set>

#include "common/text.h"
#include "explain/text.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

constexpr const char* zip_name = "feedback.zip";

// A column of the teacher's own makes it the teacher's file.
void check_table(const fs::path& file, ReviewOptions options) {
    const AtomicFile can_be_written(file);
    if (!is_file(file) || fs::file_size(file) == 0) return;
    options.mark = true;
    const std::string old = decoded(read_file(file), shown(file));
    const std::string ours = "," + trimmed(decoded(csv_summary({}, options))) + ",";
    bool is_ours = starts_with(old, "folder,verdict,passed,tests,");
    for (const std::string& heading : split(old.substr(0, old.find('\n')), ','))
        is_ours = is_ours && contains(ours, "," + heading + ",");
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

}  // namespace

void write_zip(const fs::path& file, const std::map<std::string, std::string>& texts) {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // So that the names are marked as UTF-8.
    const std::shared_ptr<archive> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    bool whole = archive_write_open_filename(zip.get(), file.c_str()) == ARCHIVE_OK;
    for (const auto& [name, text] : texts) {
        const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
        archive_entry_copy_pathname(entry.get(), common::printable(name).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (starts_with(text, "#!") ? 0755 : 0644));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        archive_entry_set_size(entry.get(), text.size());
        whole = whole && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(zip.get(), text.data(), text.size()) >= 0;
    }
    if (whole && archive_write_close(zip.get()) == ARCHIVE_OK) return;
    fs::remove(file);
    throw UserError("cannot write " + shown(file) + ": " + std::strerror(archive_errno(zip.get())));
}

std::string heading_for(const Submission& submission) {
    if (submission.student.empty()) return submission.title;
    return submission.student +
           (submission.student == submission.id ? "" : " (" + submission.id + ")");
}

HandBack::HandBack(Request request, const ReviewOptions& options) : request_(std::move(request)) {
    if (!request_.csv.empty()) check_table(request_.csv, options);
    if (!request_.out.empty()) check_folder(request_.out, request_.operands);
    if (!request_.gradebook.empty()) gradebook_.emplace(request_);
}

void HandBack::prepare(Reviews& reviews) {
    if (request_.out.empty()) return;
    const fs::path folder = request_.out;
    std::set<std::string> taken;
    const auto claim = [&](const std::string& name) {
        const auto is = [&](const fs::path& other) {
            return fs::weakly_canonical(fs::absolute(folder / name)) ==
                   fs::weakly_canonical(fs::absolute(other));
        };
        if (fs::exists(fs::symlink_status(folder / name)) ||
            (!request_.csv.empty() && is(request_.csv)))
            throw UserError(shown(folder / name) +
                            " is taken, and --out overwrites nothing; name another folder");
        return taken.insert(lower_case(name)).second;
    };
    if (gradebook_) claim(fs::path(request_.gradebook).filename());
    bool has_match = false;
    for (Review& review : reviews) {
        // The student's text names a file, so it must be harmless on any file system and in any
        // shell.
        static const std::regex harmful(R"(^-|[ -,./:-@[-^`{-~])");
        const std::string stem =
            std::regex_replace(printable(without_archive_ending(review.title), 100), harmful, "_");
        std::string name = stem + ".md";
        for (int number = 2; !claim(name); ++number)
            name = stem + "-" + std::to_string(number) + ".md";
        reports_.push_back(folder / name);
        if (!review.feedback_name.empty()) claim(zip_name);
        const auto student = gradebook_ ? gradebook_->name_of(review) : std::nullopt;
        if (student) review.student = *student;
        has_match |= student.has_value();
    }
    if (gradebook_ && !has_match) {
        throw UserError(shown(request_.gradebook) + " has none of these students' ids; give the " +
                        "download and the gradebook of one course, from Canvas or Moodle");
    }
}

Words HandBack::write(const Reviews& reviews, const ReviewOptions& options) const {
    Words remarks;
    if (!request_.csv.empty()) replace_file(request_.csv, csv_summary(reviews, options));
    if (request_.out.empty()) return remarks;
    const fs::path folder = request_.out;
    fs::create_directories(folder);
    std::map<std::string, std::string> feedback;
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        const Review& review = reviews[index];
        const std::string report = markdown_report(review, heading_for(review));
        create_file(reports_[index], report);
        if (!review.feedback_name.empty()) feedback[review.feedback_name] += report + "\n";
        if (review.feedback_name.empty() && review.system == System::canvas)
            remarks.push_back(review.name + " handed in no file, so Canvas takes no report back.");
    }
    if (!feedback.empty()) write_zip(folder / zip_name, feedback);
    if (gradebook_)
        create_file(folder / fs::path(request_.gradebook).filename(),
                    gradebook_->filled(reviews, remarks));
    return remarks;
}

}  // namespace kata
