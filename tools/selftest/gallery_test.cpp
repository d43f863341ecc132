// Each solution of the gallery gets the verdict and the hints in its expected.txt.

#include <algorithm>

#include "in_folder.h"
#include "kata/workspace/stages.h"

namespace kata {
namespace {

Words gallery_folders() {
    Words folders;
    for (const fs::path& kind :
         {gallery / "correct", gallery / "wrong", checkout / ".approaches"}) {
        for (const auto& entry : fs::directory_iterator(kind)) {
            if (entry.is_directory()) folders.push_back(entry.path());
        }
    }
    for (const Stage& stage : all_stages) {
        folders.push_back(checkout / ".meta/stages" / stage.name);
        for (const auto& entry : fs::directory_iterator(gallery / "stages" / stage.name))
            folders.push_back(entry.path());
    }
    std::sort(folders.begin(), folders.end());
    return folders;
}

std::string name_of_folder(const ::testing::TestParamInfo<std::string>& info) {
    const fs::path folder = info.param;
    std::string name = folder.parent_path().filename().string() + "_" + folder.filename().string();
    std::replace(name.begin(), name.end(), '-', '_');
    return name.substr(name[0] == '.' ? 1 : 0);
}

Words names_of_mistakes(const std::string& text) {
    Words names;
    for (const std::string& hint : after_label(text, "likely mistake: "))
        names.push_back(hint.substr(0, hint.find(':')));
    return names;
}

class Gallery : public InFolder, public ::testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Gallery, ::testing::ValuesIn(gallery_folders()), name_of_folder);

// Returns the command that judges a solution, with the tests of its stage if it belongs to one.
std::string command_to_judge(const fs::path& solution) {
    const std::string program =
        "GALLERY_SOLUTION=" + shell_word(solution.string()) + " \"$BUILD\"/tools/selftest/gallery/";
    for (const Stage& stage : all_stages) {
        if (!contains(solution.string() + "/", "/stages/" + stage.name + "/")) continue;
        std::string groups;
        const fs::path tests = checkout / ".meta/stages" / stage.name / stage.test_file();
        for (const std::string& opening : after_label(read_file(tests), "TEST("))
            groups += split(opening, ',')[0] + ".*:";
        return program +
               "gallery-stages --verdict --gtest_fail_fast --gtest_filter=" + shell_word(groups);
    }
    return program + "gallery --verdict --gtest_fail_fast";
}

TEST_P(Gallery, gets_what_is_expected) {
    const fs::path solution = GetParam();
    const std::string expected =
        is_file(solution / "expected.txt") ? read_file(solution / "expected.txt") : "";
    const Words first_failure = after_label(expected, "first failure: ");
    const bool is_incomplete = contains(expected, "incomplete\n");
    const bool is_wrong =
        contains(solution, "/gallery/wrong/") || contains(solution, "/gallery/stages/");
    ASSERT_EQ(first_failure.size(), is_wrong && !is_incomplete ? 1U : 0U);

    const std::string output =
        output_of(contains(expected, "own build\n") ? "kata check " + shell_word(solution.string())
                                                    : command_to_judge(solution),
                  is_incomplete ? 3
                  : is_wrong    ? 1
                                : 0);
    if (is_wrong && !is_incomplete) {
        EXPECT_TRUE(says(output, "ailure: " + first_failure[0]));
    } else if (!contains(expected, "says: ")) {
        // Every test must pass, and none may be skipped.
        const std::string total = between(output, " of ", " pass.");
        EXPECT_TRUE(starts_with(output, total + " of " + total + " pass.")) << output;
        EXPECT_GE(std::stoi(total), contains(solution, "/stages/") ? 13 : 61);
    }
    EXPECT_EQ(names_of_mistakes(output), names_of_mistakes(expected)) << output;
    EXPECT_EQ(after_label(output, "observed: "), after_label(expected, "observed: ")) << output;
    for (const std::string& words : after_label(expected, "says: "))
        EXPECT_TRUE(says(output, words));
}

TEST(KnownMistakes, each_has_a_solution_in_the_gallery_and_a_row_in_the_guide) {
    std::string expected;
    for (const fs::path& file : fs::recursive_directory_iterator(gallery)) {
        if (file.filename() == "expected.txt") expected += read_file(file);
    }
    const std::string guide = read_file(checkout / "docs/mentoring.md");
    for (const KnownMistake& mistake : known_mistakes()) {
        const std::string name = mistake.name;
        EXPECT_EQ(&about(mistake.id), &mistake) << name << " is out of order in the table";
        EXPECT_TRUE(contains(expected, "likely mistake: " + name + "\n")) << name;
        EXPECT_TRUE(contains(guide, "| " + name + " |")) << name;
    }
}

}  // namespace
}  // namespace kata
