// Tests `review` from end to end: its reports, its table, Ctrl-C and its confinement.

#include "kata/review/review.h"

#include "in_folder.h"

namespace kata {
namespace {

using Reviewing = InFolder;

std::string report_on(const std::string& output, const std::string& name) {
    return between("\n" + output + "\n## ", "\n## " + name + "\n", "\n## ");
}

TEST_F(Reviewing, gives_each_member_of_a_class_its_own_row) {
    write("class/=sum(1)/game_of_life.h", from_gallery("wrong/torus"));
    write("class/a \"b\", c|d/cpp/game-of-life/game_of_life.h", from_gallery("wrong/cylinder"));
    write("class/a \"b\", c|d/cpp/leap/leap.h", "");
    write("class/broken/game_of_life.h", "class GameOfLife {");
    write("class/empty/notes.txt", "");
    write("class/endless/game_of_life.h", "#include \"/dev/zero\"\n");
    write("class/flood/game_of_life.h", from_gallery("wrong/floods"));
    write("class/good/game_of_life.h", from_gallery("correct/plain"));
    write("class/good/CMakeLists.txt", "message(FATAL_ERROR never)");
    const std::string output = output_of("cd class && kata review * --csv ../table.csv", 1);

    const Words rows = split(read_file(folder() / "table.csv"), '\n');
    ASSERT_EQ(rows.size(), 8U);
    const std::string table = read_file(folder() / "table.csv");
    for (const char* start :
         {"\n\"'=sum(1)\",fail,", "\n\"a \"\"b\"\", c|d\",fail,", "\nbroken,\"does not compile\",",
          "\nempty,missing,", "\nendless,\"does not compile\",", "\nflood,fail,", "\ngood,pass,"}) {
        EXPECT_TRUE(says(table, start));
    }
    EXPECT_TRUE(says(output, "[7/7] "));
    EXPECT_TRUE(says(output, "| a \"b\", c\\|d | fail |"));
    EXPECT_TRUE(says(output, "- wraps around the edges: 2 solutions\n"));
    EXPECT_FALSE(contains(output, ": 1 solution"));
    EXPECT_TRUE(says(report_on(output, "=sum(1)"), "**Likely mistake:** wraps around the edges"));
    EXPECT_FALSE(contains(report_on(output, "=sum(1)"), "row 3")) << "not the smallest board";
    EXPECT_TRUE(says(report_on(output, "good"), "**Well done.** "));
    for (const char* noise : {"times as long", "Sanitizer"}) {
        EXPECT_FALSE(contains(report_on(output, "good"), noise));
    }
    EXPECT_FALSE(contains(output, "\033"));
}

TEST(Summary, lists_the_five_commonest_mistakes_and_those_that_tie) {
    std::vector<Review> reviews;
    for (const char mistake : std::string("gbbaaaccddeeff")) {
        Review& review = reviews.emplace_back();
        review.verdict = Review::fail;
        review.tests.push_back({"t", Record::failed});
        review.tests[0].mistakes = {known_mistakes()[mistake - 'a'].id};
    }
    const Words lines = after_label(markdown_summary(reviews, {}), "- ");
    ASSERT_EQ(lines.size(), 6U);
    EXPECT_EQ(lines[0], known_mistakes()[0].name + std::string(": 3 solutions"));
    for (std::size_t tied = 1; tied < 6; ++tied) EXPECT_TRUE(says(lines[tied], ": 2 solutions"));
}

TEST(Summary, opens_with_how_many_students_reached_each_step) {
    Reviews reviews;
    for (const auto& [owner, failure] :
         {std::pair("a", "Rules.x"), {"a", "Edges.x"}, {"b", "Rules.x"}, {"c", ""}}) {
        Review& review = reviews.emplace_back(Review{{{System::none, owner}}, Review::pass});
        for (const std::string name : {"Start.x", "Rules.x", "Edges.x", "Sizes.x"}) {
            review.tests.push_back({name, name == failure ? Record::failed : Record::passed});
            if (name == failure) review.verdict = Review::fail;
        }
    }
    reviews.push_back({{{System::none, "d"}}, Review::does_not_compile});
    const std::string opening = between(markdown_summary(reviews, {}), "## Summary", "| folder");
    EXPECT_TRUE(
        says(opening,
             "| board | 3 of 4 |\n| rules | 3 of 4 |\n| edges | 2 of 4 |\n| shapes | 1 of 4 |\n"));
    EXPECT_TRUE(says(opening, "| all tests pass | 1 of 4 |\n"));
}

TEST_F(Reviewing, names_the_line_of_each_sanitizer_finding) {
    const std::string plain = from_gallery("correct/plain");
    write("class/index/game_of_life.h", from_gallery("wrong/no_bounds_check"));
    write("class/pointer/game_of_life.h",
          replaced(plain, "int total = 0;",
                   "int total = 0 * *(volatile int*)(grid_[row].data() + columns);"));
    write("class/overflow/game_of_life.h",
          replaced(plain, "int total = 0;",
                   "volatile int big = 2147483647; big = big + rows; int total = 0;"));
    const std::string output = output_of("kata review class", 1);
    EXPECT_TRUE(says(report_on(output, "class/index"),
                     "game_of_life.h, line 42: an index is out of range"));
    EXPECT_TRUE(
        says(report_on(output, "class/pointer"), "game_of_life.h, line 34: memory outside"));
    EXPECT_TRUE(says(report_on(output, "class/overflow"), "line 34: the behavior is undefined"));
}

TEST_F(Reviewing, leaves_no_verdict_to_luck_or_to_a_fine_point) {
    write("class/luck/game_of_life.h", from_gallery("wrong/count_has_no_value"));
    write("class/fine/game_of_life.h", from_gallery("correct/variable_length_array"));
    write("class/misnamed/cpp/GameOfLife.hpp", "");
    const std::string output = output_of("kata review class", 1);
    EXPECT_TRUE(says(report_on(output, "class/luck"), "Verdict: fail"));
    EXPECT_TRUE(says(report_on(output, "class/luck"), "used before it is given a value"));
    EXPECT_FALSE(contains(report_on(output, "class/luck"), "Advice"));
    EXPECT_TRUE(says(report_on(output, "class/fine"), "Verdict: pass"));
    EXPECT_TRUE(says(report_on(output, "class/misnamed"), "It holds cpp/GameOfLife.hpp."));
}

TEST_F(Reviewing, gives_three_points_of_style_at_most_and_still_a_pass) {
    write("s/game_of_life.h",
          replaced(from_gallery("correct/plain"), "Grid next = grid_;",
                   "Grid next = grid_; int unused; if (rows > grid_.size() || rows < 0U) return; "
                   "int sizes[rows + 1]; sizes[0] = 0; struct { int none() {} } odd; (void)odd;"));
    const std::string output = output_of("kata review s");
    EXPECT_TRUE(says(between(output, "\n1. game_of_life.h, line 19:", "\n2. "),
                     "to end without returning a value"));
    EXPECT_TRUE(says(output, "\n3. "));
    EXPECT_FALSE(contains(output, "\n4. "));
}

// On one processor the solutions are judged in turn. Ctrl-C comes when the first is finished, and
// the second, which sleeps, is still far from its verdict.
TEST_F(Reviewing, keeps_what_is_finished_after_ctrl_c) {
    write("class/a/game_of_life.h", from_gallery("wrong/torus"));
    write("class/b/game_of_life.h", from_gallery("wrong/sleeps"));
    write("class/c/game_of_life.h", from_gallery("wrong/sleeps"));
    const ProcessResult stopped = shell(R"sh(
        mkfifo progress
        taskset -c "$(taskset -pc $$ | grep -o '[0-9]*$')" "$KATA" review class $UNCONFINED \
            --out out --csv t.csv 2>progress &
        while read -r line; do
            echo "$line"
            [[ $line == '[1/3]'* ]] && kill -INT $!
        done <progress
        wait $!)sh");
    EXPECT_TRUE(ends_with_code(stopped, 130));
    EXPECT_TRUE(says(stopped.output, "Stopped, with 2 solutions not judged."));
    EXPECT_TRUE(says(read_file(folder() / "out/a.md"), "wraps around the edges"));
    EXPECT_FALSE(fs::exists(folder() / "out/b.md"));
    EXPECT_TRUE(says(read_file(folder() / "t.csv"), "\nclass/a,fail,"));
    EXPECT_TRUE(says(read_file(folder() / "out/marks.csv"), "\nb,,,,\"Verdict: not judged.\""));
}

TEST_F(Reviewing, refuses_a_bad_place_for_the_table_before_it_starts) {
    write("s/game_of_life.h", "work");
    EXPECT_TRUE(says(output_of("kata review s --csv s/game_of_life.h", 2), "is not a table"));
    EXPECT_TRUE(says(output_of("kata review s --csv none/t.csv", 2), "cannot write none/t.csv"));
    EXPECT_TRUE(says(output_of("kata review none", 2), "none is not a folder"));
    EXPECT_EQ(read_file(folder() / "s/game_of_life.h"), "work");
}

TEST_F(Reviewing, names_the_line_of_a_leak_and_of_a_slow_tick_and_still_passes) {
    const std::string plain = from_gallery("correct/plain");
    write("class/leak/game_of_life.h",
          replaced(plain, "Grid next = grid_;", "Grid& next = *new Grid(grid_);"));
    write(
        "class/slow/game_of_life.h",
        replaced(
            plain, "int total = 0;",
            "int total = 0;\nfor (volatile int wait = 0; wait < 3000; wait = wait + 1) continue;"));
    const std::string output = output_of("kata review class");
    EXPECT_TRUE(says(report_on(output, "class/leak"),
                     "game_of_life.h, line 19: memory allocated here is never freed"));
    EXPECT_TRUE(
        says(report_on(output, "class/slow"), "game_of_life.h:35: most of the time goes here"));
}

class Confinement : public InFolder {
  protected:
    Confinement() {
        write("s/game_of_life.h", "#include <cstdio>\ninline auto* const note = std::fopen(\"" +
                                      note.string() + "\", \"w\");\n" +
                                      from_gallery("wrong/never_stores"));
    }
    const fs::path note = folder() / "note";
};

TEST_F(Confinement, without_it_review_runs_nothing_unless_told_to) {
    write("bin/bwrap", "#!/bin/sh\necho 'no namespaces here'; exit 1\n");
    const std::string failing = "chmod +x bin/bwrap && PATH=$PWD/bin:$PATH \"$KATA\" review s";
    const std::string refusal = output_of(failing, 2);
    EXPECT_TRUE(says(refusal, "bubblewrap does not work here (no namespaces here)"));
    EXPECT_TRUE(says(refusal, "--unconfined"));
    EXPECT_TRUE(
        says(output_of("PATH=/nowhere \"$KATA\" review s", 2), "apt-get install bubblewrap"));
    EXPECT_FALSE(fs::exists(note));

    EXPECT_TRUE(says(output_of(failing + " --unconfined", 1), "This run is not confined"));
    EXPECT_TRUE(fs::exists(note));
}

TEST_F(Confinement, with_it_no_command_but_debug_lets_a_solution_write) {
    if (!can_confine()) GTEST_SKIP() << "needs bubblewrap";
    for (const std::string command : {"review s", "check s", "show s", "hint s && false"})
        output_of("kata " + command, 1);
    // A player that only asks for one board.
    write("player", "#!/bin/bash\nshift; echo 'new 1/' | \"${@#--*=}\"\n");
    EXPECT_EQ(output_of("chmod +x player && GAME_OF_LIFE_PLAYER=$PWD/player kata play s"),
              "ok 1/\n");
    EXPECT_FALSE(fs::exists(note));
}

}  // namespace
}  // namespace kata
