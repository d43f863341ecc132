// "look at:" names a faulty line, and never a harmless one.

#include "common/text.h"
#include "in_folder.h"

namespace kata {
namespace {

class Lines : public InFolder {
  protected:
    Words evidence_for(const std::string& header, const std::string& command = "check s") const {
        write("s/game_of_life.h", header);
        return after_label(output_of("kata " + command, 1), "look at: game_of_life.h:");
    }

    std::string first_lead(const std::string& old, const std::string& with) const {
        const Words leads = evidence_for(replaced(plain, old, with));
        return leads.empty() ? "none" : leads[0];
    }

    const std::string plain = from_gallery("correct/plain");
};

TEST_F(Lines, a_crash_an_exception_and_a_hang_each_have_one) {
    EXPECT_TRUE(says(first_lead("r >= rows", "r > rows"), "41: it crashes here"));
    EXPECT_TRUE(says(first_lead("grid_ = next;", "throw 1;"), "29: the exception is thrown here"));
    EXPECT_TRUE(
        says(first_lead("++column", "column += 0"), "21: it was still running in this loop"));
}

TEST_F(Lines, warnings_count_only_where_they_mean_a_bug) {
    EXPECT_TRUE(says(first_lead("Grid matrix() { return grid_; }",
                                "const Grid& matrix() { Grid copy = grid_; return copy; }"),
                     "14: this returns a reference"));
    EXPECT_TRUE(
        says(first_lead("int total = 0;", "int total;"), "34: this variable is used before"));
    EXPECT_TRUE(says(first_lead("{ grid_ = start; }", "{ Grid grid_ = start; }"),
                     "12: this declares a new variable"));
    EXPECT_TRUE(
        says(first_lead("int total = 0;",
                        "int total = 0; std::size_t y = row;\nif (y - 1 >= 0)\ngrid_.at(y - 1);"),
             "35: an unsigned number"));

    const std::string harmless =
        replaced(replaced(from_gallery("wrong/counts_itself"), "int r = row",
                          "int spare; std::size_t r = row"),
                 "const Grid& start) { grid_ = start; }", "const Grid& grid_) : grid_(grid_) {}");
    EXPECT_EQ(evidence_for(harmless + "int main() { int unset; return unset; }"), Words());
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

TEST_F(Lines, debug_stops_in_tick_on_the_failing_board) {
    EXPECT_TRUE(says(output_of("PATH=/nowhere kata debug .", 2), "install the package gdb"));
    if (find_program("gdb").empty()) GTEST_SKIP() << "needs gdb";
    const std::string session = output_of(
        R"(printf 'print grid_\nkill\nquit\n' | kata debug "$GALLERY/wrong/counts_itself")", 1);
    EXPECT_TRUE(says(session, "debug is not confined"));
    EXPECT_TRUE(says(session, "Breakpoint 1, game_of_life::GameOfLife::tick"));
    EXPECT_TRUE(says(session, "const int rows = "));
    EXPECT_TRUE(says(session, "$1 = std::vector of length 3"));
}

}  // namespace
}  // namespace kata
