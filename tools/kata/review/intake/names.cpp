// One regular expression for each way in which a course system names an upload.

#include "kata/review/intake/names.h"

#include <regex>

#include "common/text.h"

namespace kata {
namespace {

struct Naming {
    std::regex form;
    Upload parts;  // $1 and so on stand for the form's groups.
};

// Canvas writes a name in lower case, with underscores for spaces. It leaves a part that is all
// digits only at the start or the end of a name, as for the groups "2" and "Team 1". The numbers of
// a date, as in notes_2026_11_12_final.txt, are neither a name nor ids.
const std::string no_date = R"((?!20\d\d_\d\d?_|20\d{6}_\d{6}_))";
const std::string canvas_name = "(" + no_date + R"([^_A-Z ]+(?:_(?!\d+_)[^_A-Z ]+)*?(?:_)" +
                                no_date + R"(\d+)??)(_LATE|_late)?)";

// The first form that fits the whole of a name is used. Canvas's feedback names are completed by
// canvas_feedback_name().
const Naming namings[] = {
    {std::regex(R"((.+)_(\d+)_(assignsubmission_[a-z]+_?)([^/]*)/?)"),
     {System::moodle, "$1_$2", "$1", "$2", "$4", "$1_$2_$3/feedback.md"}},
    {std::regex(R"((.+)_([^_]+)_attempt_(\d{4}(?:-\d\d){5})(?:_([^/]+)|\.txt))"),
     {System::blackboard, "$1_$2", "$2", "$2", "$4", "", "", "$3"}},
    {std::regex(R"(([^ ]*?[^ \d])(\d+)_question_\d+_(\d+)_([^/]+))"),
     {System::canvas, "$1_$2", "$1", "$2", "$4", "$2_$3"}},
    {std::regex(R"((LATE_)?anon_([A-Za-z\d]+)_(\d+)_([^/]+))"),
     {System::canvas, "anon_$2", "anon", "$2", "$4", "$2_$3", "$1"}},
    {std::regex(R"((LATE_)?anon_([A-Za-z\d]+)_((?:text|link)\.html))"),
     {System::canvas, "anon_$2", "anon", "$2", "$3", "", "$1"}},
    {std::regex(canvas_name + R"(_(\d+)_((?:text|link)\.html))"),
     {System::canvas, "$1_$3", "$1", "$3", "$4", "", "$2"}},
    {std::regex(canvas_name + "_" + no_date + R"(([1-9]\d*)_([1-9]\d*)_([^/]+))"),
     {System::canvas, "$1_$3", "$1", "$3", "$5", "$3_$4", "$2"}},
    {std::regex(R"(submission_(\d+)/)"), {System::gradescope, "submission_$1", "", "$1", "", ""}},
};

// With three numbers in a row, as in team_1_103_9004_life.h, the first may end a group's name, or
// the third may begin the student's own name for the file. `upload` is the second reading.
bool is_numbered_group(const Upload& upload, const std::string& name, const Words& beside) {
    static const std::regex leading_number(R"(([1-9]\d{0,17})_.+)");
    std::smatch third;
    if (!std::regex_match(upload.original, third, leading_number)) return false;
    // No two files have the same file id, and all of a group's files have the same user id.
    const std::string second = split(upload.feedback_name, '_').back();
    const std::string ids = upload.owner + "_" + second + "_";
    if (!starts_with(name, ids) || upload.student == "anon") return false;
    for (const std::string& other : beside) {
        if (other != name && starts_with(other, upload.owner + "_")) return starts_with(other, ids);
    }
    // A lone file is a group's if the first number is too small for a user id, and the third is
    // large enough for a file id.
    return upload.id.size() <= 2 && third.str(1).size() >= second.size();
}

std::string extension_of(const fs::path& name) { return lower_case(name.extension().string()); }

// Canvas reads the first two numbers in the name as the ids, so the student's name may show none.
// It gives the returned file the name of the upload, so the file must be of the upload's kind.
// Markdown opens wherever text does, and an archive can hold it. Nothing opens as a PDF or a rar.
std::string canvas_feedback_name(const Upload& upload) {
    static const std::regex number(R"((^|_)(?=\d+(_|$)))");
    const std::string& original = upload.original;
    const bool is_text =
        is_code_file(original) || is_one_of(extension_of(original), {".txt", ".md", ".c"});
    if (!is_text && (!is_archive(original) || extension_of(original) == ".rar")) return "";
    return std::regex_replace(upload.student, number, "$1no") + "_" + upload.feedback_name +
           "_feedback" +
           (is_text ? ".md" : original.substr(without_archive_ending(original).size()));
}

}  // namespace

std::optional<Upload> upload_named(const std::string& name, const Words& beside) {
    for (const Naming& naming : namings) {
        std::smatch match;
        if (!std::regex_match(name, match, naming.form)) continue;
        Upload upload = naming.parts;
        for (std::string* part : {&upload.owner, &upload.student, &upload.id, &upload.original,
                                  &upload.feedback_name, &upload.late, &upload.attempt}) {
            *part = match.format(*part);
        }
        if (upload.system != System::canvas || upload.feedback_name.empty()) return upload;
        if (is_numbered_group(upload, name, beside)) {
            const Words numbers = split(name.substr(upload.owner.size() + 1), '_');
            upload = {System::canvas,
                      upload.owner + "_" + numbers[0],
                      upload.owner,
                      numbers[0],
                      upload.original.substr(numbers[1].size() + 1),
                      numbers[0] + "_" + numbers[1]};
        }
        upload.feedback_name = canvas_feedback_name(upload);
        return upload;
    }
    return std::nullopt;
}

std::string without_canvas_suffix(const std::string& name) {
    static const std::regex suffix(R"(-(\d{1,2}|\w{8}(-\w{4}){3}-\w{12})(?=\.[^.]+$))");
    return std::regex_replace(name, suffix, "");
}

std::string without_copy_number(const std::string& name) {
    static const std::regex suffix(R"( ?\(\d+\)(?=\.[^.]+$))");
    return std::regex_replace(name, suffix, "");
}

bool is_header_file(const fs::path& name) {
    return is_one_of(extension_of(name),
                     {".h", ".hpp", ".hh", ".hxx", ".h++", ".inl", ".ipp", ".tpp"});
}

bool is_source_file(const fs::path& name) {
    return is_one_of(extension_of(name), {".cpp", ".cc", ".cxx", ".c++"});
}

bool is_code_file(const fs::path& name) { return is_header_file(name) || is_source_file(name); }

bool is_archive(const fs::path& name) { return without_archive_ending(name) != name.string(); }

std::string without_archive_ending(const std::string& name) {
    static const std::regex ending(R"(\.(zip|7z|rar|tgz|tar(\.(gz|xz|bz2))?)$)", std::regex::icase);
    return std::regex_replace(name, ending, "");
}

}  // namespace kata
