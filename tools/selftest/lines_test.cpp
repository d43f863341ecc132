// The trace with a real compiler and a real debugger. trace_test.cpp tests its logic without them.

#include "in_folder.h"
#include "kata/trace/evidence.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

class Lines : public InFolder {
  protected:
    Lines() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-kata"); }

    void SetUp() override {
        if (find_program("gdb").empty()) GTEST_SKIP() << "needs gdb";
    }

    std::string check(const std::string& old, const std::string& with,
                      const std::string& options = "") const {
        write("s/game_of_life.h", replaced(plain, old, with));
        return output_of("kata check s --test a_cell_alone_dies " + options, 1);
    }

    // Only the compiler is run for these.
    std::string warnings_about(const std::string& header) const {
        write("s/game_of_life.h", header);
        const Workspace workspace(read_sources(folder() / "s"), Trust::unconfined);
        std::string text;
        for (const Evidence& line : bug_warnings(workspace, {}, Cause::bad_index))
            text += line.text() + "\n";
        return text;
    }

    const std::string plain = from_gallery("correct/plain");
};

TEST_F(Lines, a_crash_shows_the_index_and_the_check_that_let_it_through) {
    const std::string output = check("r >= rows", "r > rows");
    EXPECT_TRUE(says(output,
                     "h:41: this uses the index 3, but `grid_` has only the indexes 0 to 2. Here r "
                     "= 3, c = 0."));
    EXPECT_TRUE(says(output, "h:40: this condition ran just before"));
}

TEST_F(Lines, an_exception_shows_where_it_is_thrown) {
    EXPECT_TRUE(says(check("grid_ = next;", "throw 1;"), "h:29: the exception is thrown here"));
}

TEST_F(Lines, an_endless_loop_shows_what_does_not_change) {
    EXPECT_TRUE(says(check("++column", "column += 0"),
                     "h:21: this loop goes around without end. What should stop it? Here columns = "
                     "3, column = 0."));
}

TEST_F(Lines, a_count_is_found_in_the_result_of_a_function) {
    const std::string output =
        check("n == 2 || n == 3", "count(row, column, rows, columns) <= 3", "--where");
    EXPECT_TRUE(says(output, "is 0, which is right. So the fault is in the rules"));
    EXPECT_TRUE(says(output, "look at: game_of_life.h:24: "));
    EXPECT_TRUE(says(output, "The lines that ran for row 1, column 1"));
}

TEST_F(Lines, a_copy_that_is_made_too_late_is_not_said_to_change_a_cell) {
    write("s/game_of_life.h", R"(#include <vector>
        struct GameOfLife {
            std::vector<std::vector<int>> grid;
            GameOfLife(std::vector<std::vector<int>> start) : grid(start) {}
            auto matrix() const { return grid; }
            void tick() {
                for (int row = 0; row < grid.size(); row++) {
                    const auto old = grid;
                    for (int column = 0; column < old[row].size(); column++) {
                        int n = -old[row][column];
                        for (int r = row - 1; r <= row + 1; r++)
                            for (int c = column - 1; c <= column + 1; c++)
                                if (r >= 0 && c >= 0 && r < old.size() && c < old[r].size())
                                    n += old[r][c];
                        grid[row][column] = n == 3 || (n == 2 && old[row][column]);
                    }
                }
            }
        };)");
    const std::string output = output_of("kata check s", 1);
    EXPECT_TRUE(says(output, "h:15: this changes row 0, column"));
    EXPECT_TRUE(says(output, "h:8: this copies the board after row 0, column"));
}

TEST_F(Lines, clang_and_a_grid_of_counts_in_another_file_are_traced_too) {
    if (find_program("clang++").empty()) GTEST_SKIP() << "needs clang++";
    const std::string output = output_of(
        "CXX=clang++ kata check \"$GALLERY/wrong/count_table\" --test "
        "three_neighbors_bring_a_cell_to_life",
        1);
    EXPECT_TRUE(says(output, "your `counts` is 3, which is right"));
}

TEST_F(Lines, warnings_count_only_where_they_mean_a_bug) {
    std::string header = replaced(plain, "{ grid_ = start; }", "{ Grid grid_ = start; }");
    header = replaced(header, "Grid matrix() { return grid_; }",
                      "const Grid& matrix() { Grid copy = grid_; return copy; }");
    header = replaced(header, "int total = 0;",
                      "int total; std::size_t y = row;\nif (y - 1 >= 0)\ngrid_.at(y - 1);");
    const std::string warnings = warnings_about(header);
    for (const char* words : {"12: this declares a new variable", "14: this returns a reference",
                              "34: this variable is used before", "35: an unsigned number"}) {
        EXPECT_TRUE(says(warnings, words));
    }
    const std::string harmless =
        replaced(replaced(from_gallery("wrong/counts_itself"), "int r = row",
                          "int spare; std::size_t r = row"),
                 "const Grid& start) { grid_ = start; }", "const Grid& grid_) : grid_(grid_) {}");
    EXPECT_EQ(warnings_about(harmless + "int main() { int unset; return unset; }"), "");
}

TEST_F(Lines, two_mistakes_are_named_with_the_marked_cells_first) {
    const std::string output = output_of(
        "GALLERY_SOLUTION=$GALLERY/wrong/counts_itself_on_a_torus "
        "\"$BUILD/tools/selftest/gallery/gallery\" --verdict",
        1);
    const Words hints = after_label(output, "likely mistake: ");
    ASSERT_EQ(hints.size(), 2U) << output;
    EXPECT_TRUE(says(output, "First wrong cell: row 1, column 1"));
    EXPECT_TRUE(says(hints[0], "counts itself"));
}

TEST_F(Lines, debug_stops_at_the_marked_cell_and_prints_a_board_as_rows) {
    EXPECT_TRUE(says(output_of("PATH=/nowhere kata debug .", 2), "install the package gdb"));
    const std::string session = output_of(
        R"(printf 'print r\nprint c\nprint board\nquit\n' |
           kata debug "$GALLERY/wrong/plain_split" --test cells_with_two_neighbors_live_on)",
        1);
    EXPECT_TRUE(says(session, "can reach your files and the network"));
    EXPECT_TRUE(says(session, "begins on row 0, column 1"));
    EXPECT_TRUE(says(session, "$1 = 0\n"));
    EXPECT_TRUE(says(session, "$2 = 1\n"));
    EXPECT_TRUE(says(session, "$3 = \n  row 0  0 0 1\n  row 1  1 0 1\n"));
}

TEST_F(Lines, debug_shows_the_solutions_own_line_after_a_crash) {
    write("s/game_of_life.h", replaced(plain, "r >= rows", "r > rows"));
    const std::string session = output_of(
        R"(printf 'continue\nprint r\nquit\n' | kata debug s --test a_cell_alone_dies)", 1);
    EXPECT_TRUE(says(session, "Breakpoint 1, game_of_life::GameOfLife::tick"));
    EXPECT_TRUE(says(session, "It stopped in this line of yours"));
    EXPECT_TRUE(says(session, "$1 = 3\n"));
}

}  // namespace
}  // namespace kata
