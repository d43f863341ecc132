// Packs the tools into an autograder for Gradescope, and marks one submission there.

#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"
#include "kata/workspace/installation.h"

namespace kata {

void write_autograder(const fs::path& zip, ReviewOptions options) {
    if (zip.extension() != ".zip" || fs::exists(fs::symlink_status(zip)))
        throw UserError(shown(zip) + ": name a .zip file that does not exist yet");
    // A marker checks the scheme and the tests. It runs only our code and the teacher's.
    options.trust = Trust::unconfined;
    const Marker marker(options);

    const fs::path& data = installation().data;
    FileTexts files = {{"standard", options.standard + "\n"},
                       {"scheme.txt", options.scheme.empty() ? "" : read_file(options.scheme)}};
    for (std::size_t index = 0; index < options.tests.size(); ++index)
        files["tests/" + std::to_string(1001 + index) + ".cpp"] = read_file(options.tests[index]);
    for (const char* script : {"setup.sh", "run_autograder"})
        files[script] = read_file(data / "tools/kata/autograder" / script);
    for (const char* file : {"CMakeLists.txt", test_file_name, "tools/CMakeLists.txt"})
        files[fs::path("kata") / file] = read_file(data / file);
    for (const char* folder :
         {".approaches", ".meta", "test", "tools/common", "tools/kata", "tools/packaging"}) {
        for (const fs::path& path : fs::recursive_directory_iterator(data / folder)) {
            if (is_file(path)) files["kata" / path.lexically_relative(data)] = read_file(path);
        }
    }
    create_file(zip, archive_bytes(zip, files));
}

std::string grade_submission(const fs::path& folder, ReviewOptions options) {
    options.trust = options.unconfined ? Trust::unconfined : Trust::other_users;
    options.mark = true;
    options.threads = 1;  // A container sees more processors than it has memory for.
    const Marker marker(options);
    Nodes files;
    const Node input = read_input(folder, options.trust);  // It owns what was unpacked.
    add_files(input, "", files);
    const Submissions rows = solutions_in(files, {{System::gradescope}});
    Reviews reviews;
    for (const Submission& row : rows)
        reviews.emplace_back(unexamined(row)).is_one_of_several = rows.size() > 1;
    judge_all(reviews, options, &marker, [](const std::string&) {});
    // Gradescope takes no result without a number.
    const std::string score = score_text(reviews.at(0).mark.value_or(Mark()).score);
    std::string text =
        score.empty()
            ? "0\n**This 0 is not a mark.** Submit again, or your teacher will decide.\n\n"
            : score + "\n";
    for (const Review& review : reviews) text += markdown_report(review, "Your solution") + "\n";
    return text;
}

}  // namespace kata
