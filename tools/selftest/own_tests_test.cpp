// Tests check --mine, start --tdd, and the score of a student's tests.

#include <algorithm>

#include "in_folder.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

class OwnTests : public InFolder {
  protected:
    OwnTests() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-kata"); }

    static Sources with_tests(const std::string& text) {
        Sources sources = reference_sources();
        sources.files.push_back({own_tests_name, text});
        return sources;
    }

    static OwnScore score_for(const std::string& text) {
        return score_own_tests(Workspace(with_tests(text), Trust::unconfined));
    }

    const std::string blinker = read_file(checkout / ".meta/starter/my_test.cpp");
    const std::string opening = blinker.substr(0, blinker.find("TEST("));
};

TEST_F(OwnTests, ours_catch_every_mistake_and_name_each_as_itself) {
    const Workspace workspace(with_tests(read_file(checkout / test_file_name)), Trust::unconfined);
    Words names;
    for (const KnownMistake& mistake : known_mistakes()) {
        if (mistake.example != nullptr) names.emplace_back(mistake.name);
    }
    const std::string all = std::to_string(names.size());
    ASSERT_EQ(sentences_for(score_own_tests(workspace)),
              Words{"Your tests catch " + all + " of " + all + " mistakes."});
    for (const std::string& name : names) {
        const ProcessResult outcome =
            workspace.run({workspace.program("scored"), "--verdict", "--gtest_fail_fast"}, {},
                          {"GAME_OF_LIFE_MISTAKE=" + name});
        const Words hints = after_label(outcome.output, "likely mistake: ");
        EXPECT_TRUE(hints.size() == 1 && starts_with(hints[0], name + ":")) << name << "\n"
                                                                            << outcome.output;
    }
}

TEST_F(OwnTests, catch_nothing_if_they_are_empty_or_wrong) {
    const OwnScore score =
        score_for(replaced(blinker, "{1, 1, 1}", "{1, 1, 0}") + "TEST(Mine, is_empty) {}\n");
    EXPECT_EQ(score.caught, 0);
    const Words lines = sentences_for(score);
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_TRUE(
        says(lines[1], "Mine.a_row_of_three_turns_upright (my_test.cpp, line 27) is wrong"));
    EXPECT_TRUE(
        says(lines[2], "One mistake that they miss is \"the board is not kept\". Which test"));
}

TEST_F(OwnTests, may_wait_for_ever_on_a_wrong_solution) {
    // One solution never gives a board, and one crashes in the attempt.
    EXPECT_EQ(score_for(opening + R"(TEST(Mine, waits) {
        const GameOfLife game(std::vector<std::vector<int>>(3, {0, 0, 0}));
        while (game.matrix().empty()) continue;
    })")
                  .caught,
              2);
}

TEST_F(OwnTests, are_scored_without_those_that_need_more_of_the_solution) {
    const OwnScore score = score_for(blinker + R"(
        #include "rules.h"
        bool is_born(int neighbors);
        TEST(Mine, free_function) { EXPECT_TRUE(is_born(3)); }
        TEST(Mine, method) { EXPECT_EQ(GameOfLife::fate(0, 3), 1); })");
    EXPECT_EQ(score.figure(), "24 of 40");
    EXPECT_EQ(score.unscored, (Words{"method", "free_function"}));
    EXPECT_TRUE(says(sentences_for(score).at(1), "method is not scored."));
}

TEST_F(OwnTests, are_not_scored_if_all_need_more_of_the_solution) {
    const OwnScore score = score_for(opening + "TEST(Mine, born) { EXPECT_TRUE(is_born(3)); }");
    EXPECT_EQ(score.figure(), "not scored");
    EXPECT_TRUE(says(score.obstacle, "None of its tests compiles with only the constructor"));
}

TEST(CodeLeftOut, is_a_whole_declaration_and_moves_no_line) {
    const std::string text =
        "namespace {\n"
        "struct Bar : testing::Test {\n"
        "    void SetUp() override { game.clear(); }\n"
        "};\n"
        "TEST(Mine, kept) { if (true) { f(); } }\n"
        "TEST_F(Bar, gone) {\n"
        "    for (;;) { helper(); }\n"
        "}\n"
        "}\n";
    Words names;
    Words lines = split(without_code_at(text, {3, 7}, names), '\n');
    for (std::string& line : lines) line = trimmed(line);
    EXPECT_EQ(lines, (Words{"namespace {", "", "", "", "TEST(Mine, kept) { if (true) { f(); } }",
                            "", "", "", "}"}));
    EXPECT_EQ(names, Words{"gone"});
}

TEST(EscapedMistakes, are_all_listed_on_request) {
    const OwnScore score{"", 38, {Mistake::wrong_birth, Mistake::wraps}};
    EXPECT_EQ(
        sentences_for(score),
        (Words{
            "Your tests catch 38 of 40 mistakes.",
            "One mistake that they miss is \"wrong birth count\". Which test would fail if a dead "
            "cell with six live neighbors came alive?"}));
    EXPECT_TRUE(says(sentences_for(score, true).back(),
                     "\n  - a dead cell with six live neighbors came alive (wrong birth count)"
                     "\n  - cells on one edge saw the opposite edge (wraps around the edges)"));
}

TEST_F(OwnTests, go_from_red_to_a_score_with_nothing_of_ours) {
    output_of("kata start s --tdd");
    EXPECT_EQ(output_of("ls s"),
              "CMakeLists.txt\nREADME.md\ngame_of_life.cpp\ngame_of_life.h\nmy_test.cpp\ntest\n");
    output_of("grep -rlF -e \"$CHECKOUT\" -e \"$PWD\" -e build/game-of-life s", 1);
    const std::string red = output_of("cd s/test && kata check --mine", 1);
    EXPECT_TRUE(says(red, "0 of 1 pass.\n\nFailure: Mine.a_new_game_gives_back_its_board"));
    EXPECT_FALSE(contains(red, "mistake"));

    write("s/game_of_life.h", from_gallery("wrong/highlife"));
    write("s/my_test.cpp", blinker);
    const std::string green = output_of("rm s/game_of_life.cpp && kata check s --mine --all");
    EXPECT_TRUE(says(green, "1 of 1 pass.\n"));
    EXPECT_TRUE(says(green, "\nYour tests catch 24 of 40 mistakes.\n"));
    EXPECT_EQ(after_label(green, "  - ").size(), 16U);
    EXPECT_TRUE(says(green, "(wrong survival counts)\n"));
    EXPECT_TRUE(says(output_of("kata check s --mine --where", 2), "--where needs"));
}

TEST_F(OwnTests, run_before_there_is_a_class) {
    output_of("kata start s --tdd && rm s/game_of_life.cpp s/my_test.cpp");
    EXPECT_TRUE(says(output_of("kata check s --mine", 2), "no tests of your own"));
    write("s/game_of_life.h", "inline bool is_born(int count) { return count >= 3; }\n");
    write("s/cell_test.cpp", opening + "TEST(Start, three) { EXPECT_TRUE(is_born(3)); }\n" +
                                 "TEST(Start, two) { EXPECT_FALSE(is_born(2)); }\n");
    EXPECT_TRUE(says(output_of("kata check s --mine --all"), "  pass  two\n\n2 of 2 pass.\n"));
    EXPECT_TRUE(says(output_of("kata check s --mine --test two"), "1 of 1 pass.\n"));
    EXPECT_TRUE(says(output_of("kata check s --mine --test four", 2), "no test named four"));
}

TEST_F(OwnTests, have_the_last_column_of_a_review_and_stay_text) {
    Review review;
    review.verdict = Review::pass;
    review.own_score = {"", 12, Mistakes(28), {{"Mine.<b>", Record::failed}}};
    const Words rows = split(csv_summary({review, Review()}, ReviewOptions()) + "end", '\n');
    EXPECT_TRUE(says(rows[0] + "\n", ",\"own tests catch\"\n"));
    EXPECT_TRUE(says(rows[1] + "\n", ",\"12 of 40\"\n"));
    EXPECT_EQ(rows[2].back(), ',');
    const std::string report = markdown_report(review, "s");
    EXPECT_TRUE(says(report, "- Your tests catch 12 of 40 mistakes.\n"));
    EXPECT_FALSE(contains(report, "Mine.<b>"));
}

}  // namespace
}  // namespace kata
