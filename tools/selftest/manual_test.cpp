// Checks that the README and the manual show only what really happens, and that their links work.

#include <cctype>
#include <set>

#include "in_folder.h"

namespace kata {
namespace {

// Returns the lines of each block that is fenced as `language`.
std::vector<Words> blocks_in(const fs::path& page, const std::string& language) {
    std::vector<Words> blocks;
    bool inside = false;
    for (const std::string& line : split(read_file(page), '\n')) {
        if (starts_with(line, "```")) {
            inside = line == "```" + language;
            if (inside) blocks.emplace_back();
        } else if (inside) {
            blocks.back().push_back(line);
        }
    }
    return blocks;
}

std::vector<fs::path> pages() {
    std::vector<fs::path> pages = {checkout / "README.md"};
    for (const auto& entry : fs::directory_iterator(checkout / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    return pages;
}

// The folder holds the kata, with the programs that are already built in place of the scripts.
class Manual : public InFolder {
  protected:
    void SetUp() override {
        copy_kata(".");
        write("bin/kata", "#!/bin/sh\nGAME_OF_LIFE_COMMAND=$0 exec \"$KATA\" \"$@\"\n");
        output_of("chmod +x bin/kata && ln -s \"$BUILD/tools/lab/cli/life\" bin");
    }
};

TEST_F(Manual, commands_print_what_is_shown) {
    int commands = 0;
    for (const fs::path& page : pages()) {
        for (const Words& block : blocks_in(page, "console")) {
            std::string script = "set -e -o pipefail; PATH=$PWD/bin:$PATH\n";
            std::string shown;
            for (const std::string& line : block) {
                const bool is_command = starts_with(line, "$ ");
                (is_command ? script : shown) += line.substr(is_command ? 2 : 0) + "\n";
                commands += is_command ? 1 : 0;
            }
            // Only a block that ends by showing an error may fail, and then as bad input.
            const std::string& last = block.back();
            const bool refused = starts_with(last, "life: ") && !starts_with(last, "life: note: ");
            EXPECT_EQ(output_of(script, refused ? 2 : 0), shown) << page << ":\n" << script;
        }
    }
    EXPECT_GT(commands, 10);
}

TEST_F(Manual, commands_of_the_readme_work_in_their_order) {
    int checks = 0;
    for (const Words& block : blocks_in(checkout / "README.md", "sh")) {
        for (const std::string& line : block) {
            // These would run this test again, or wait for a person.
            if (starts_with(line, "bin/test") || contains(line, " play")) continue;
            const bool is_check = starts_with(line, "bin/kata check");
            const std::string output = output_of(line, is_check ? 1 : 0);
            if (!is_check) continue;
            // A new folder's solution is blank. It must compile, and fail for having no board.
            EXPECT_TRUE(says(output, "(no rows)")) << line;
            ++checks;
        }
    }
    EXPECT_GT(checks, 0);
}

using Scripts = InFolder;

TEST_F(Scripts, kata_builds_its_program_and_says_so_on_standard_error_only) {
    EXPECT_TRUE(starts_with(output_of("\"$CHECKOUT/bin/kata\" --version 2>/dev/null"),
                            "game-of-life-kata 1."));
}

// This uses a project whose `life` is a copied script, so that the lab is not compiled again.
TEST_F(Scripts, life_builds_on_first_use_and_after_an_edit_only) {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
        project(copied NONE)
        add_custom_target(life mkdir -p tools/lab/cli
            COMMAND install "${PROJECT_SOURCE_DIR}/tools/lab/life" tools/lab/cli))");
    write("tools/lab/life", "#!/bin/sh\necho first $1\n");
    output_of(
        "cp -r \"$CHECKOUT/bin\" . && touch game_of_life_test.cpp test "
        "tools/{CMakeLists.txt,common,packaging}");
    const std::string building = "Building what this command needs. That happens only once.\n";
    EXPECT_EQ(output_of("bin/life run"), building + "first run\n");
    EXPECT_EQ(output_of("cd tools && ../bin/life stats"), "first stats\n");
    write("tools/lab/life", "#!/bin/sh\necho second $1\n");
    EXPECT_EQ(output_of("bin/life run 2>/dev/null"), "second run\n");
}

using Readme = InFolder;

TEST_F(Readme, shows_a_real_failure) {
    const std::string failure = output_of("kata check \"$GALLERY/wrong/in_place\" 2>/dev/null", 1);
    EXPECT_TRUE(says(read_file(checkout / "README.md"), "```text\n" + failure + "```"));
}

// Returns the anchors that GitHub gives to a page's headings. It keeps letters, digits, '-' and
// '_', turns spaces into '-', and numbers a heading that repeats an earlier one.
std::set<std::string> anchors_in(const std::string& page) {
    std::set<std::string> anchors;
    bool in_code = false;
    for (const std::string& line : split(page, '\n')) {
        if (starts_with(trim(line), "```")) in_code = !in_code;
        if (in_code || !starts_with(line, "#") || !contains(line, "# ")) continue;
        std::string name;
        for (const unsigned char letter : trimmed(line.substr(line.find_first_not_of('#')))) {
            if (letter == ' ' || letter == '-') name += '-';
            if (std::isalnum(letter) || letter == '_') name += std::tolower(letter);
        }
        std::string anchor = name;
        for (int repeats = 1; !anchors.insert(anchor).second; ++repeats) {
            anchor = name + "-" + std::to_string(repeats);
        }
    }
    return anchors;
}

TEST(Links, have_anchors_made_from_headings) {
    EXPECT_EQ(anchors_in("# `life run`\n## 2. What's next?\n```\n# code\n```\n### `life run`\n"),
              (std::set<std::string>{"life-run", "2-whats-next", "life-run-1"}));
}

TEST(Links, lead_to_files_and_headings_that_exist) {
    int links = 0;
    int anchors = 0;
    for (const fs::path& page : pages()) {
        const std::string text = read_file(page);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            if (starts_with(link, "https://")) continue;
            const std::string name = link.substr(0, link.find('#'));
            const fs::path file = name.empty() ? page : page.parent_path() / name;
            ++links;
            EXPECT_TRUE(fs::exists(file)) << page << ": " << link;
            if (name == link || !fs::exists(file)) continue;
            ++anchors;
            EXPECT_EQ(anchors_in(read_file(file)).count(link.substr(name.size() + 1)), 1U)
                << page << ": " << link;
        }
    }
    EXPECT_GT(links, 20);
    EXPECT_GT(anchors, 10);
}

}  // namespace
}  // namespace kata
