// Text that stands in two places must agree.

#include "common/text.h"
#include "in_folder.h"
#include "run/record.h"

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
        EXPECT_TRUE(says(tests, between(line, "[", "]") + "\nTEST("));
        ++cases;
    }
    EXPECT_EQ(cases, 8);
}

TEST(Material, the_website_would_show_every_hint) {
    const std::string hints = read_file(checkout / ".docs/hints.md");
    EXPECT_EQ(hints.find("\n## "), hints.find("\n## General\n"));
    for (const std::string& line : split(hints, '\n')) {
        EXPECT_FALSE(starts_with(line, "## ") && line.find_first_of("0123456789") == 3) << line;
    }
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

TEST(Material, every_test_calls_the_class_and_draws_a_row_to_a_line) {
    const std::string file = read_file(checkout / "game_of_life_test.cpp");
    int tests = 0;
    for (auto at = file.find("\nTEST("); at != std::string::npos;
         at = file.find("\nTEST(", at + 1), ++tests) {
        const std::size_t end = file.find("\n}\n", at);
        EXPECT_TRUE(says(file.substr(at, end - at), "GameOfLife "));
        EXPECT_EQ(file.substr(end, 4), "\n}\n\n") << "a marker follows " << file.substr(at, 80);
    }
    EXPECT_EQ(tests, 61);
    EXPECT_FALSE(contains(file, "}, {"));
}

TEST(Material, each_step_has_hints) {
    const std::string hints = lower_case(read_file(checkout / ".docs/hints.md"));
    for (const std::string& line :
         after_label(read_file(checkout / "game_of_life_test.cpp"), "TEST(")) {
        EXPECT_TRUE(contains(hints, "\n## " + step_of({replaced(line, ", ", ".")}) + ": ")) << line;
    }
}

}  // namespace
}  // namespace kata
