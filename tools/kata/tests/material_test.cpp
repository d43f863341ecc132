// Text that stands in two places must agree.

#include "in_folder.h"
#include "suite/mistakes.h"

namespace kata {
namespace {

TEST(Material, the_example_is_the_top_level_solution) {
    for (const std::string ending : {".h", ".cpp"}) {
        EXPECT_TRUE(read_file(checkout / ("game_of_life" + ending)) ==
                    read_file(checkout / (".meta/example" + ending)))
            << "game_of_life" << ending << " differs from .meta/example" << ending
            << ". That is to be expected if it holds your own solution.";
    }
}

TEST(Material, both_configs_are_the_same) {
    EXPECT_EQ(read_file(checkout / ".meta/config.json"),
              read_file(checkout / ".exercism/config.json"));
}

TEST(Material, each_official_case_has_its_test) {
    const std::string tests = read_file(checkout / "game_of_life_test.cpp");
    int cases = 0;
    for (const std::string& line : split(read_file(checkout / ".meta/tests.toml"), '\n')) {
        if (!starts_with(line, "[")) continue;
        EXPECT_TRUE(says(tests, between(line, "[", "]") + "\nTEST(Official, "));
        ++cases;
    }
    EXPECT_EQ(cases, 8);
}

TEST(Material, each_approach_is_listed_and_quotes_its_own_code) {
    int approaches = 0;
    for (const auto& entry : fs::directory_iterator(checkout / ".approaches")) {
        if (!entry.is_directory()) continue;
        const std::string snippet = read_file(entry.path() / "snippet.txt");
        EXPECT_LE(split(snippet, '\n').size(), 8U);
        EXPECT_TRUE(says(read_file(entry.path() / "content.md"), snippet));
        for (const std::string& line : split(snippet, '\n')) {
            EXPECT_TRUE(says(read_file(entry.path() / "game_of_life.h"), trimmed(line)));
        }
        EXPECT_TRUE(says(read_file(checkout / ".approaches/config.json"),
                         "\"slug\": \"" + entry.path().filename().string() + "\""));
        ++approaches;
    }
    EXPECT_EQ(approaches, 5);
}

TEST(Material, each_known_mistake_is_in_the_mentoring_guide) {
    const std::string guide = read_file(checkout / "docs/mentoring.md");
    int mistakes = 0;
    for (std::string text; !(text = nudge(static_cast<Mistake>(mistakes + 1))).empty();
         ++mistakes) {
        const std::string name = text.substr(0, text.find(':'));
        EXPECT_TRUE(contains(guide, "| " + name + " |")) << name;
    }
    EXPECT_GT(mistakes, 30);
}

}  // namespace
}  // namespace kata
