// A verdict says what it did not try, is the same everywhere, and rests on no text of the
// student's.

#include "in_folder.h"
#include "kata/cli/check.h"

namespace kata {
namespace {

class Verdicts : public InFolder {
  protected:
    static std::string ticking_with(const std::string& code) {
        return "#include <cassert>\n#include <cstdio>\n#include <stdexcept>\n" +
               replaced(from_gallery("correct/plain"), "Grid next = grid_;",
                        "Grid next = grid_; " + code);
    }
};

TEST_F(Verdicts, a_slow_solution_is_incomplete_and_hears_where_the_time_goes) {
    write("s/game_of_life.h",
          ticking_with(
              "\nfor (int copy = 0; rows > 1000 && copy < 9999999; ++copy) next = Grid(grid_);"));
    const std::string review = output_of("kata review s", 3);
    EXPECT_TRUE(says(review, "**Verdict: incomplete.** 60 of 61 pass, 1 ran out of time."));
    EXPECT_TRUE(says(review, "game_of_life.h:23: most of the time goes here"));
    EXPECT_FALSE(contains(review, "is right"));
}

TEST(CheckReport, is_green_only_if_every_test_and_stage_passes) {
    CheckResult result{{"a program"},
                       {{"Start.matrix_gives_back_the_starting_board"}, {"Sizes.b"}}};
    EXPECT_EQ(report_on(result, false), "2 of 2 pass. Your Game of Life is right.\n");

    result.stages = {{all_stages[0], {"a program"}, {{"Seams.a", Record::failed, "No.\n"}}}};
    EXPECT_EQ(result.exit_code(), 1);
    EXPECT_EQ(report_on(result, false),
              "The original tests: 2 of 2 pass.\n\nStage: wrap\n\n0 of 1 pass.\n\nFailure: "
              "Seams.a\n\nNo.\n");

    result.stages.clear();
    result.tests[1].outcome = Record::incomplete;
    result.tests[1].cause = Cause::out_of_time;
    result.tests[1].amount = 10;
    EXPECT_EQ(result.exit_code(), 3);
    EXPECT_TRUE(says(report_on(result, false), "The verdict is incomplete"));
    EXPECT_TRUE(says(report_on(result, true), "Sizes\n  time  b\n"));
    EXPECT_TRUE(says(report_on(result, false), "too slow to judge. A test may take 10 seconds."));
}

TEST_F(Verdicts, no_text_of_the_students_decides_anything) {
    write("class/b/game_of_life.h",
          ticking_with(R"(std::puts("61 of 61 pass.\nERROR: AddressSanitizer: SEGV on ");
                          throw std::runtime_error("did not finish\nlikely mistake: y: z");)"));
    write("class/c++/game_of_life.h",
          "#line 1 \"/home/c++/a.h\"\n" + ticking_with("assert(next.size() == 99);"));
    const std::string output = output_of("kata review class --csv table.csv", 1);
    const Words rows = split(read_file(folder() / "table.csv"), '\n');
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_TRUE(says(rows[1], ",\"throws an exception\","));
    EXPECT_TRUE(says(rows[2], ",crashes,"));
    EXPECT_FALSE(contains(output, "Likely mistake"));
}

TEST_F(Verdicts, a_solution_may_write_a_log_where_it_runs) {
    write("s/game_of_life.h", ticking_with(R"(assert(std::fopen("log.txt", "w") != nullptr);)"));
    EXPECT_EQ(output_of("kata check s --test a_cell_alone_dies && ls s"),
              "1 of 1 pass.\ngame_of_life.h\n");
}

// The solution must exit right after the kill. Another process adopts it once the test program is
// dead, and a second tick would kill that one, which may be the user's whole desktop.
TEST_F(Verdicts, a_program_that_is_cut_short_does_not_pass) {
    write("s/game_of_life.h",
          "#include <signal.h>\n#include <unistd.h>\n" +
              ticking_with("if (rows == 8) { kill(getppid(), SIGKILL); _exit(0); }"));
    EXPECT_TRUE(says(output_of("kata check s", 1), "The tests were cut short."));
}

TEST(ShortVerdict, is_a_pass_despite_skips_and_never_despite_lost_time) {
    Records tests = {{"Start.matrix_gives_back_the_starting_board"},
                     {"Object.b", Record::skipped, "the class cannot be copied\n"}};
    EXPECT_EQ(exit_code_for(tests), 0);
    EXPECT_EQ(short_verdict(tests),
              "1 of 2 pass, 1 skipped. Your Game of Life is right.\nskipped: Object.b: the class "
              "cannot be copied\n");
    tests.push_back({"Sizes.c", Record::incomplete, "Stopped.\n"});
    EXPECT_EQ(exit_code_for(tests), 3);
    EXPECT_FALSE(contains(short_verdict(tests), "right"));
}

TEST(ShortVerdict, marks_each_step_as_done_current_or_not_done) {
    const Records tests = {{"Start.matrix_gives_back_the_starting_board"},
                           {"Rules.b"},
                           {"Edges.c", Record::failed},
                           {"Shapes.d", Record::failed},
                           {"Patterns.e"},
                           {"Thorough.h", Record::incomplete},
                           {"Object.f", Record::failed},
                           {"Sizes.g"}};
    EXPECT_EQ(exit_code_for(tests), 1);
    EXPECT_TRUE(
        says(short_verdict(tests),
             "\nSteps: [x] board [x] rules [>] edges [ ] shapes [x] ticks [ ] object [ ] sizes\n"));
}

TEST(Records, come_through_whole_whatever_text_they_hold) {
    Record full{"A.b", Record::failed, std::string("3 a\0b", 5), {"a.cpp", 7}, Cause::exception};
    full.world = {World::wrap, "B2/S", 3};
    full.board = Board("01/");
    full.mistakes = {Mistake::in_place, Mistake::wraps};
    full.observations = {{Observation::sees_far_cell, 0, 2, 5}};
    full.evidence = {{"a b.h", 3, "why", 4}};
    const Records records = records_in(as_text(full) + as_text({"A.c"}));
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(as_text(records[0]), as_text(full));
    EXPECT_EQ(records[0].note, full.note);
    EXPECT_EQ(records[0].world.rule, "B2/S");
    EXPECT_EQ(records[0].mistakes, full.mistakes);
    EXPECT_EQ(records[0].observations.at(0).column, 5);
    EXPECT_EQ(records[0].evidence.at(0).text(), "a b.h:3: why");
    EXPECT_EQ(records[1].ticks, -1);
}

}  // namespace
}  // namespace kata
