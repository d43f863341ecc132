// The students' commands, run as a student runs them.

#include "in_folder.h"

namespace kata {
namespace {

using Show = InFolder;
using Start = InFolder;

class Check : public InFolder {
  protected:
    const std::string header = read_file(checkout / ".meta/example.h");
    const std::string source = read_file(checkout / ".meta/example.cpp");
    const std::string plain = from_gallery("correct/plain");

    std::string first_line_for(const std::string& own_header, const std::string& own_source = "") {
        write("s/game_of_life.h", own_header);
        write("s/game_of_life.cpp", own_source);
        const std::string output = output_of("kata check s", 1);
        EXPECT_LT(split(output, '\n').size(), 14U) << output;
        return output.substr(0, output.find('\n'));
    }
};

TEST_F(Show, plays_a_board_from_standard_input) {
    EXPECT_EQ(
        output_of("echo '{{0,0,0},{1,1,1}}' | kata show \"$GALLERY/correct/plain\" --board - -n 2"),
        "generation 0\n000\n111\n\ngeneration 1\n010\n010\n\ngeneration 2\n000\n000\n");
}

TEST_F(Show, draws_the_expected_board_beside_a_wrong_one) {
    const std::string output = output_of("kata show \"$GALLERY/wrong/torus\"", 1);
    EXPECT_TRUE(says(output, "generation 1 is wrong"));
    EXPECT_TRUE(says(output, "row 1  101        000      X.X"));
    EXPECT_TRUE(says(output, "\nlikely mistake: wraps around the edges"));
}

TEST_F(Show, plays_a_stage) {
    const std::string show = "kata show \"$CHECKOUT/.meta/stages/wrap\" --board 00100 --edges ";
    EXPECT_EQ(output_of(show + "wrap"), "generation 0\n00100\n\ngeneration 1\n01110\n");
    EXPECT_TRUE(
        says(output_of(show + "wrap --rule B1/S", 1), "This stage needs a public constructor"));
    EXPECT_TRUE(says(output_of(show + "round", 2), "--edges takes dead, wrap or endless"));
    EXPECT_TRUE(says(output_of(show + "dead --rule B9/S", 2), "--rule takes a rule such as"));
}

TEST_F(Show, refuses_bad_input_and_bad_usage) {
    write("board", "01\n0x\n");
    EXPECT_EQ(output_of("kata show --board board", 2),
              "kata: board:2: expected 0 or 1, but found 'x'\n");
    EXPECT_TRUE(says(output_of("kata show --board none", 2), "none: cannot read"));
    EXPECT_TRUE(says(output_of("kata show -n -1", 2), "-n needs a whole number"));
    EXPECT_TRUE(says(output_of("kata show --watch", 2), "show has no option --watch"));
    EXPECT_TRUE(says(output_of("kata show --frob", 2), "unknown option --frob"));
    EXPECT_TRUE(says(output_of("kata show .", 2), ". holds no game_of_life.h"));
    EXPECT_TRUE(says(output_of("kata frob", 2), "there is no command 'frob'"));
}

TEST_F(Start, overwrites_nothing_and_leaves_nothing_half_made) {
    write("mine/game_of_life.cpp", "work");
    EXPECT_TRUE(says(output_of("kata start mine", 2), "mine/game_of_life.cpp exists already"));
    write("blocked/test", "work");
    EXPECT_TRUE(says(output_of("kata start blocked", 2), "blocked/test: cannot make this folder"));
    EXPECT_EQ(output_of("grep -r '' mine blocked; ls -A mine blocked | wc -l"),
              "mine/game_of_life.cpp:work\nblocked/test:work\n5\n");
}

TEST_F(Check, passes_a_solution_as_windows_saves_it_and_writes_nothing_there) {
    write("s/game_of_life.h", "\xef\xbb\xbf" + replaced(header, "\n", "\r\n"));
    std::string utf16 = "\xff\xfe";
    for (const char letter : source) utf16 += {letter, '\0'};
    write("s/game_of_life.cpp", utf16);
    EXPECT_TRUE(says(output_of("cd s && kata check"), " pass. Your Game of Life is right."));
    EXPECT_EQ(output_of("ls -A s"), "game_of_life.cpp\ngame_of_life.h\n");
}

TEST_F(Check, shows_one_failure_without_color_whatever_the_environment) {
    const std::string output =
        output_of("GTEST_FILTER='Start.*' kata check \"$GALLERY/wrong/torus\"", 1);
    EXPECT_TRUE(says(output, "likely mistake: wraps"));
    EXPECT_EQ(output.find("likely mistake:"), output.rfind("likely mistake:"));
    EXPECT_TRUE(says(output, "First failure: Official."));
    EXPECT_FALSE(contains(output, "\033"));
}

TEST_F(Check, does_not_blame_empty_boards_when_ordinary_ones_crash_too) {
    write("s/game_of_life.h",
          replaced(from_gallery("wrong/no_bounds_check"), "rows == 0 ? 0 : ", ""));
    const std::string output = output_of("kata check s", 1);
    EXPECT_TRUE(says(output, "likely mistake: reads outside the board"));
    EXPECT_FALSE(contains(output, "empty boards"));
}

TEST_F(Check, runs_own_tests_once_they_are_edited_and_review_only_scores_them) {
    output_of("kata start s");
    write("s/game_of_life.h", replaced(plain, "private:", "int answer() { return 42; } private:"));
    write("s/game_of_life.cpp", "");
    const std::string example = read_file(folder() / "s/my_test.cpp");
    const std::string extra =
        "TEST(Mine, asks) { EXPECT_EQ(GameOfLife({{0, 1}}).answer(), 42); }\n";
    write("s/my_test.cpp", example + extra);
    EXPECT_TRUE(says(output_of("kata check s"), "Your own tests (my_test.cpp)\n\n2 of 2 pass."));

    write("s/my_test.cpp", replaced(example, "{1, 1, 1}", "{1, 1, 0}"));
    const std::string failure = output_of("kata check s", 1);
    EXPECT_TRUE(says(failure, "61 of 61 pass."));
    EXPECT_TRUE(says(failure, "suspect this test first"));
    EXPECT_TRUE(says(failure, "\n      0 1 0\n      0 1 0\n      0 1 0\n"));

    write("s/my_test.cpp", example + "TEST(Mine, crashes) { std::vector<int>()[0] = 1; }\n");
    EXPECT_TRUE(says(output_of("kata check s", 1), "look at: my_test.cpp:"));
    write("s/my_test.cpp", example + "oops");
    EXPECT_TRUE(says(output_of("kata check s", 1), "my_test.cpp, line "));
    const std::string report = output_of("kata review s");
    EXPECT_TRUE(says(report, "Verdict: pass"));
    EXPECT_TRUE(says(report, "test.cpp is not scored."));
}

TEST_F(Check, takes_a_main_and_extra_sources_but_no_spare_copy) {
    write("s/game_of_life.h", header);
    write("s/game_of_life.cpp", source + "int main() { GameOfLife game({{1, 1}}); }\n");
    write("s/game_of_life (1).cpp", replaced(source, "== 3", "== 4"));
    write("s/notes.cpp", "not C++");
    write("s/main.cpp", "int main() { return 1; }");
    EXPECT_TRUE(says(output_of("kata check s"), "is right"));

    const std::size_t tick = source.find("void GameOfLife::tick");
    write("s/game_of_life.cpp",
          "#include \"game_of_life.h\"\nnamespace game_of_life {\n" + source.substr(tick));
    EXPECT_TRUE(says(output_of("kata check s", 1), "If it is a spare copy, move it out"));
    write("s/making.cpp", source.substr(0, tick) + "}");
    EXPECT_TRUE(says(output_of("kata review s"),
                     "**Files judged:** game_of_life.h, game_of_life.cpp, making.cpp\n"));

    write("s/old.cpp", source.substr(0, tick) + "}");
    const std::string refusal = output_of("kata check s", 1);
    EXPECT_TRUE(starts_with(refusal, "old.cpp and making.cpp both define a part")) << refusal;
}

TEST_F(Check, forgets_a_compile_error_once_any_included_file_is_mended) {
    const std::string rules = "#include \"include/numbers.hh\"\nint birth() { return births; }\n";
    write("s/game_of_life.h",
          "int birth();\n" + replaced(plain, "born = n == 3", "born = n == birth()"));
    write("s/rules.cpp", rules);
    write("s/include/numbers.hh", "const int births = anns_secret;");
    const std::string check = "kata check --test a_cross_becomes_a_diamond ";
    EXPECT_TRUE(says(output_of(check + "s", 1), "anns_secret"));
    write("s/include/numbers.hh", "const int births = 3;");
    EXPECT_EQ(output_of(check + "s"), "1 of 1 pass.\n");
}

TEST_F(Check, only_warns_of_a_class_that_is_repeated_and_builds) {
    write("s/game_of_life.h", header);
    write("s/game_of_life.cpp", replaced(header, "#pragma once", "") +
                                    replaced(source, "#include \"game_of_life.h\"", ""));
    const std::string output = output_of("kata check s");
    EXPECT_TRUE(says(output, "61 of 61 pass."));
    EXPECT_TRUE(says(output, "warning: game_of_life.cpp, line "));
}

TEST_F(Check, runs_tests_that_are_added_to_a_stage_or_are_in_a_file_of_any_name) {
    const fs::path stage = checkout / ".meta/stages/wrap";
    for (const char* file : {"game_of_life.h", "game_of_life.cpp"})
        write(fs::path("s") / file, read_file(stage / file));
    write("s/wrap_test.cpp", read_file(stage / "wrap_test.cpp") + R"(
        TEST(Added, fails) { EXPECT_EQ(GameOfLife(draw("1"), Edges::wrap).matrix(), draw("0")); })");
    write("s/my_tests.cpp", "#include <gtest/gtest.h>\nTEST(Mine, passes) { EXPECT_EQ(1, 1); }\n");
    const std::string output = output_of("kata check s", 1);
    EXPECT_TRUE(says(output, "Your own tests (wrap_test.cpp)\n\n0 of 1 pass."));
    EXPECT_TRUE(says(output, "Your own tests (my_tests.cpp)\n\n1 of 1 pass."));
}

TEST_F(Check, tells_code_that_needs_cxx20_so) {
    write("s/game_of_life.h",
          replaced(plain, "static_cast<int>(grid_.size())", "std::ssize(grid_)"));
    EXPECT_TRUE(says(output_of("kata check s", 1), "--std 20"));
    EXPECT_TRUE(says(output_of("kata check s --std 20"), "is right"));
    EXPECT_TRUE(says(output_of("kata check s --std 19", 2), "--std takes 17, 20 or 23"));
    write("s/game_of_life.h", plain + "oops");
    EXPECT_FALSE(contains(output_of("kata check s", 1), "--std"));
}

TEST_F(Check, lists_every_test_or_explains_one) {
    const std::string check = "kata check \"$GALLERY/wrong/torus\" ";
    const std::string all = output_of(check + "--all", 1);
    EXPECT_TRUE(says(all, "Start\n  pass  matrix_gives_back_the_starting_board\nOfficial\n"));
    EXPECT_TRUE(says(all, "\n  FAIL  corners_do_not_see_each_other\n"));
    EXPECT_TRUE(says(output_of(check + "--test corners_do_not_see_each_other", 1), "row 0  1001"));
    EXPECT_EQ(output_of(check + "--test Official.a_cell_alone_dies"), "1 of 1 pass.\n");
    EXPECT_TRUE(says(output_of(check + "--test nothing", 2), "there is no test named nothing"));
}

TEST_F(Check, shows_all_that_was_printed_for_the_board_shown) {
    write("s/game_of_life.h",
          "#include <cstdio>\n" +
              replaced(from_gallery("wrong/counts_itself"), "total += grid_[r][c];",
                       R"(total += grid_[r][c]; printf("%d,%d\n", row, column);)"));
    const std::string output = output_of("kata check s", 1);
    EXPECT_TRUE(says(output, "It printed:\n  | 0,0\n"));
    EXPECT_EQ(split(between(output, "It printed:\n", "likely mistake"), '\n').size(), 49U);
}

TEST_F(Check, wraps_sentences_to_the_terminal) {
    if (find_program("script").empty()) GTEST_SKIP() << "needs script, for a terminal";
    const std::string output = output_of(
        R"(NO_COLOR=1 script -qec 'stty cols 50; "$KATA" check "$GALLERY/wrong/torus"' /dev/null)",
        1);
    EXPECT_TRUE(says(output, "likely mistake: wraps around the edges: cells on\r\none edge"));
    for (const std::string& line : split(output, '\n'))
        EXPECT_LE(trimmed(line).size(), 50U) << line;
}

TEST_F(Check, sees_an_edit_of_an_included_file_that_keeps_its_size_and_date) {
    write("s/game_of_life.h",
          "#include \"parts/birth.h\"\n" + replaced(plain, "born = n == 3", "born = n == birth"));
    write("s/parts/birth.h", "const int birth = 3;");
    output_of("touch -d 2020-01-01 s/parts/birth.h && kata check s");
    write("s/parts/birth.h", "const int birth = 4;");
    EXPECT_TRUE(says(output_of("touch -d 2020-01-01 s/parts/birth.h && kata check s", 1),
                     "wrong birth count"));
}

TEST_F(Check, says_what_the_class_lacks) {
    EXPECT_TRUE(says(first_line_for(""), "must declare a class named GameOfLife"));
    EXPECT_TRUE(
        says(first_line_for(replaced(plain, "tick()", "tick(int)")), "public method tick()"));
    EXPECT_TRUE(
        says(first_line_for(replaced(plain, "matrix()", "board()")), "public method matrix()"));
    EXPECT_TRUE(says(first_line_for(replaced(plain, "public:", "")), "needs a public constructor"));
    EXPECT_TRUE(
        says(first_line_for(replaced(plain, "Grid matrix() { return grid_; }", "void matrix() {}")),
             "matrix() must return"));
}

TEST_F(Check, judges_no_solution_but_the_students_own) {
    for (const std::string command : {"check", "check --watch", "hint", "debug", "play"}) {
        EXPECT_TRUE(says(output_of("kata " + command, 2), "there is no solution of yours here"));
    }
    EXPECT_TRUE(says(output_of("cd \"$CHECKOUT\" && kata check", 2), "Name its folder"));
    EXPECT_TRUE(says(output_of("kata show"), "This is the project's reference solution."));
    EXPECT_TRUE(
        says(output_of("kata start s && cd s/test/run && kata check", 1), "the board is not kept"));
}

TEST_F(Check, hints_go_one_further_each_time_and_follow_the_step) {
    output_of("kata start s");
    EXPECT_TRUE(says(output_of("kata hint s"), "Hint 1 of 3 for board: The constructor is given"));
    EXPECT_EQ(output_of("kata hint s"),
              "Hint 2 of 3 for board: A member variable lives as long as its object.\n");
    write("s/game_of_life.h", from_gallery("wrong/needs_a_first_row"));
    EXPECT_TRUE(
        says(output_of("rm s/game_of_life.cpp && kata hint s"), "Hint 1 of 3 for shapes: "));
}

TEST_F(Check, watches_for_saves_and_keys_in_a_terminal) {
    if (find_program("script").empty()) GTEST_SKIP() << "needs script, for a terminal";
    write("s/game_of_life.h", from_gallery("wrong/highlife"));
    const std::string screen = output_of(R"sh(
        seen() { for _ in $(seq 1800); do grep -q "$1" screen && return; sleep 0.1; done; }
        touch screen
        { seen Watching; printf h; seen 'Hint 1'; printf h; seen 'Hint 2'; printf w; seen 'To step'
          cp "$GALLERY/correct/plain/game_of_life.h" s; seen 'To try next'; printf q; seen echo; } |
            script -qefc 'stty cols 200; "$KATA" check s --watch && stty -a' screen)sh");
    for (const char* words : {"wrong birth count", "Keys: h hint", "Hint 2 of 7 for rules:",
                              "look at: game_of_life.h:25:", "The lines that ran for row",
                              "Your Game of Life is right.", " icanon "}) {
        EXPECT_TRUE(says(screen, words));
    }
}

}  // namespace
}  // namespace kata
