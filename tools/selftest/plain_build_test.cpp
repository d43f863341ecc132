// A folder from `start`, built with CMake as any tutorial would have it.

#include "in_folder.h"

namespace kata {
namespace {

class PlainBuild : public InFolder {
  protected:
    void SetUp() override { output_of("kata start ."); }

    void solve_with(const std::string& header, const std::string& source = "") const {
        write("game_of_life.h", header);
        write("game_of_life.cpp", source);
    }
    std::string build(const std::string& target = "all") const {
        return output_of("cmake -B build \"$PREBUILT\" && cmake --build build --target " + target);
    }
    std::string ctest(const std::string& options, int code = 0) const {
        return output_of("ctest --test-dir build --output-on-failure " + options, code);
    }

    const std::string header = read_file(checkout / ".meta/example.h");
    const std::string source = read_file(checkout / ".meta/example.cpp");
};

TEST_F(PlainBuild, travels_and_gives_the_verdict_of_check_and_leaves_git_clean) {
    EXPECT_LE(std::stoi(output_of("find . -type f | wc -l")), 70);
    EXPECT_EQ(output_of("grep -rlF -e \"$CHECKOUT\" -e \"$BUILD\" -e \"$PWD\" .", 1), "");
    const std::string verdict = output_of("kata check", 1);
    EXPECT_FALSE(contains(verdict, "my_test.cpp")) << "nothing has been edited";
    output_of(
        "mkdir 'else where' && tar -c --exclude 'else where' . | tar -xC 'else where' && cd else* "
        "&& git init -q && git add -A");
    output_of("cd else* && cmake -B build -DGAME_OF_LIFE_WERROR=ON \"$PREBUILT\"");
    const std::string built = output_of("cd else* && cmake --build build --target check");
    const std::size_t end = verdict.find('\n', verdict.find("likely mistake:")) + 1;
    EXPECT_EQ(built, "\ngame_of_life_test.cpp:\n" + verdict.substr(0, end));
    const Words workflow =
        after_label(read_file(folder() / ".github/workflows/check.yml"), "        run: ");
    output_of("cd else* && " + workflow.back(), 8);
    EXPECT_TRUE(
        says(output_of("cd else* && ulimit -v 8000000 && cmake --build build --target check", 2),
             "The tests could not start"));
    EXPECT_EQ(output_of("cd else* && git status --porcelain | grep -v '^A '", 1), "");

    // Without our test file, as after `start --tdd`, a test needs no class.
    write("else where/game_of_life.h", "inline int sides() { return 4; }\n");
    write("else where/my_test.cpp", R"(#include <gtest/gtest.h>
        #include "game_of_life.h"
        TEST(Cell, is_square) { EXPECT_EQ(sides(), 4); })");
    EXPECT_TRUE(says(output_of("cd else* && rm game_of_life.cpp game_of_life_test.cpp && "
                               "cmake --build build --target check"),
                     "my_test.cpp:\n1 of 1 pass.\n"));
}

TEST_F(PlainBuild, runs_any_test_that_a_student_adds_and_stops_in_a_debugger) {
    solve_with(replaced(header, "void tick();", "void tick(); int answer() { return 42; }"),
               source);
    fs::remove(folder() / "my_test.cpp");
    write("game_of_life_test.cpp", read_file(folder() / "game_of_life_test.cpp") + R"(
        class Added : public testing::Test {
          protected:
            static void SetUpTestSuite() { shared = 7; }
            static inline int shared = 0;
            GameOfLife game{{{1, 1}, {1, 0}}};
        };
        TEST_F(Added, calls_an_extra_method) { EXPECT_EQ(game.answer() + shared, 49); }
        TEST_F(Added, fails) {
            SCOPED_TRACE("a trace");
            std::puts("[  SKIPPED ] is only printed");
            EXPECT_EQ(game.matrix(), (std::vector<std::vector<int>>{{0, 1}}));
        }
        class Sides : public testing::TestWithParam<int> {};
        TEST_P(Sides, are_even) { EXPECT_EQ(GetParam() % 2, 0); }
        INSTANTIATE_TEST_SUITE_P(Added, Sides, testing::Values(2, 3));
        TEST(AddedDeathTest, dies) {
            EXPECT_DEATH((std::fputs("gone", stderr), std::abort()), "gone");
            EXPECT_EXIT(std::exit(4), testing::ExitedWithCode(4), "");
            EXPECT_THROW(GameOfLife({{1, 2}}), std::invalid_argument);
        }
        TEST(Added2, skips) { RecordProperty("cells", 9); GTEST_SKIP(); }
        int main(int count, char** words) {
            testing::InitGoogleTest(&count, words);
            return RUN_ALL_TESTS();
        })");
    build();
    const std::string output = ctest("", 8);
    EXPECT_TRUE(says(output, "2 tests failed out of 67"));
    EXPECT_TRUE(says(output, "Added.fails (Failed)"));
    EXPECT_TRUE(says(output, "Added/Sides.are_even/1"));
    EXPECT_TRUE(says(output, "Added2.skips (Skipped)"));
    EXPECT_TRUE(says(output, "\n      1 1\n      1 0\n"));
    EXPECT_TRUE(says(output, "a trace"));
    EXPECT_TRUE(says(
        output_of("build/game-of-life --gtest_filter=*skips --gtest_output=xml:t.xml && cat t.xml"),
        R"(name="cells" value="9")"));
    EXPECT_TRUE(
        says(output_of("kata check", 1), "(game_of_life_test.cpp)\n\n3 of 6 pass, 1 skipped."));

    if (find_program("gdb").empty()) GTEST_SKIP() << "needs gdb";
    const std::string session = output_of(
        "gdb -batch -ex 'break GameOfLife::tick' -ex run -ex 'print matrix_' "
        "--args build/game-of-life --gtest_filter=Sizes.very_wide_boards");
    EXPECT_TRUE(says(session, "Breakpoint 1, game_of_life::GameOfLife::tick"));
    EXPECT_TRUE(says(session, "$1 = std::vector of length 4"));
}

TEST_F(PlainBuild, each_sudden_end_fails_only_its_own_test) {
    fs::remove(folder() / "my_test.cpp");
    solve_with(
        "#include <unistd.h>\n#include <cstdio>\n#include <cstdlib>\ninline int hello = "
        "std::puts(\"Hello.\\n  "
        "there\");\n" +
        replaced(from_gallery("correct/plain"), "Grid next = grid_;", R"(Grid next = grid_;
        while (rows == 8 && columns == 8 && grid_[0][0]) std::puts("[  PASSED  ]");
        if (columns == 38) grid_[rows][0] = 1;
        if (rows == 17 && columns == 17) std::exit(0);
        if (rows == 7 && columns == 10) { const int* gone = grid_[0].data(); grid_ = Grid(next); if (*gone) return; }
        while (rows > 1000) sleep(1);)"));
    build();
    const std::string output = ctest("-R 'Official|Patterns|very_tall'", 8);
    EXPECT_TRUE(says(output, "5 tests failed out of 19"));
    EXPECT_FALSE(contains(output, std::string(20, '='))) << "the sanitizer's own report";
    for (const char* words :
         {"tick() did not finish", "tick() crashed: it used an index that is out of range",
          "tick() ended the whole program with exit(0)", "tick() used memory that was gone",
          "look at: game_of_life.h:25: it crashes here", "very_tall_boards (Failed)",
          "too slow to judge"}) {
        EXPECT_TRUE(says(output, words));
    }
}

TEST_F(PlainBuild, agrees_with_check_on_which_files_are_the_solution) {
    fs::remove(folder() / "my_test.cpp");
    solve_with(replaced(header, "void tick();", "void tick(); int field[1200][2400] = {};"),
               "#include \"game_of_life.h\"\nint main() { return 1; }");
    write("rules.cpp", replaced(source, "== 3", "== 4"));
    write("main.cpp", "int main() { return 1; }");
    write("notes.cpp", "not C++");
    EXPECT_TRUE(says(build(), "notes.cpp is left out"));
    EXPECT_TRUE(says(ctest("-R 'Start|Example'", 8), "1 tests failed out of 2"));
    EXPECT_TRUE(says(output_of("kata check --test a_cross_becomes_a_diamond", 1),
                     "row 1  010      101        010      XXX"));

    write("old.cpp", source);
    EXPECT_TRUE(says(output_of("cmake --build build", 2), "old.cpp and rules.cpp both define"));
}

TEST_F(PlainBuild, is_configured_even_if_the_sanitizers_never_start) {
    write("hang.h", "extern \"C\" unsigned sleep(unsigned); unsigned slept = sleep(999);\n");
    EXPECT_TRUE(says(output_of("cmake -B build \"-DCMAKE_CXX_FLAGS=-include '$PWD/hang.h'\""),
                     "The sanitizers do not work here"));
}

TEST_F(PlainBuild, forwards_to_a_class_that_the_tests_cannot_call_directly) {
    fs::remove(folder() / "my_test.cpp");
    solve_with(replaced(replaced(from_gallery("correct/claims_to_be_copyable"), "const Grid& start",
                                 "Grid&& start"),
                        "namespace game_of_life {",
                        "#define before 1\nint helper() { return 1; }\nnamespace game_of_life {"));
    EXPECT_TRUE(says(build("check"), "59 of 61 pass, 2 skipped. Your Game of Life is right."));
}

}  // namespace
}  // namespace kata
