#include "kata/cli/console.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/hand_back.h"
#include "kata/review/report/markup.h"
#include "kata/workspace/installation.h"

namespace kata {

int autograder_command(const fs::path& zip, ReviewOptions options) {
    if (zip.extension() != ".zip" || fs::exists(fs::symlink_status(zip)))
        throw UserError(shown(zip) + ": name a .zip file that does not exist yet");
    options.trust = Trust::unconfined;  // Only our code runs, and the teacher's.
    const Marker is_fit(options);

    const fs::path& data = installation().data;
    std::map<std::string, std::string> files = {
        {"standard", options.standard + "\n"},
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
    write_zip(zip, files);
    print("Upload " + shown(zip) + " to a Gradescope assignment of 100 autograder points.\n");
    return 0;
}

int grade_command(const fs::path& submission, ReviewOptions options) {
    options.trust = Trust::other_users;
    options.threads = 1;  // A container sees more processors than it has memory for.
    const Marker marker(options);
    const Submissions rows = find_submissions({submission}, options.trust).submissions;
    Reviews reviews;
    for (const Submission& row : rows)
        reviews.emplace_back(unexamined(row)).is_one_of_several = rows.size() > 1;
    judge_all(reviews, options, &marker);
    // Gradescope takes no result without a number.
    const std::optional<double> score = reviews.at(0).mark->score;
    print(score ? score_text(*score) + "\n"
                : "0\n**This 0 is not a mark.** Submit again, or your teacher will decide.\n\n");
    for (const Review& review : reviews) print(markdown_report(review, "Your solution") + "\n");
    return 0;
}

}  // namespace kata
