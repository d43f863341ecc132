// Tests the parts of the suite and the tool that only turn text into text.

#include "explain/wording.h"
#include "in_folder.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

TEST(Markup, keeps_names_as_text) {
    EXPECT_EQ(markdown_text("a|b *c* <i> [x](y) game_of_life _z_"),
              R"(a\|b \*c\* \<i\> \[x\](y) game_of_life \_z\_)");
    EXPECT_EQ(markdown_block("```\n"), "````text\n```\n````\n");
    EXPECT_EQ(csv_field("plain"), "plain");
    EXPECT_EQ(csv_field("a, \"b\""), R"("a, ""b""")");
    EXPECT_EQ(csv_field("=1+1"), R"("'=1+1")");
    EXPECT_EQ(csv_field(" @x"), R"("' @x")");
    EXPECT_EQ(shell_word("it's $HOME"), R"('it'\''s $HOME')");
    EXPECT_EQ(printable("\x1b]0;\xff\xc3\xa9"), "?]0;?\xc3\xa9");
}

TEST(Text, is_trimmed_of_every_kind_of_blank) {
    EXPECT_EQ(trimmed(" \t\r\n\f\va b\v\f\n\r\t "), "a b");
    EXPECT_EQ(trimmed(" \n"), "");
}

TEST(Text, is_printable_only_as_valid_utf8_with_no_control_characters) {
    EXPECT_EQ(printable("~\u00a0\u20ac\U0001f600"), "~\u00a0\u20ac\U0001f600");
    EXPECT_EQ(printable("\t\n\x7f\xc2\x9b"), " ???");
    EXPECT_EQ(printable("\xe0\x80\x80 \xed\xa0\x80 \xf4\x90\x80\x80 \xe2\x82"), "??? ??? ???? ??");
    EXPECT_EQ(printable("\xef\xbf\xbe\xef\xbf\xbf"), "??") << "XML forbids these";
    EXPECT_EQ(printable("a\u20acb", 2), "a\u20ac...");
}

TEST(Suite, enumerates_every_board) {
    EXPECT_EQ(every_board(3, 3).size(), 512U);
    EXPECT_EQ(every_board_with_cells(10, 10).size(), 4U * 1024);
    EXPECT_EQ(neighborhoods(live_cell, 2, 3).size(), 28U + 56);
}

std::string comparison(const Board& before, const Board& expected, const Board& actual) {
    Record test{"A.b", Record::failed};
    test.board = before;
    test.ticks = 1;
    test.expected = expected;
    test.actual = actual;
    std::tie(test.row, test.column) = first_difference(expected, actual);
    return describe(test);
}

TEST(Suite, names_the_first_wrong_cell_and_its_rule) {
    const std::string text =
        comparison(Board("101/010/101/"), Board("010/101/010/"), Board("010/111/010/"));
    EXPECT_TRUE(says(text, "row 1  010      101        111      .X."));
    EXPECT_TRUE(says(text, "row 1, column 1"));
    EXPECT_TRUE(says(text, "4 live neighbors"));
    EXPECT_TRUE(says(text, "a live cell with more than three dies"));
}

TEST(Suite, crops_a_large_board_around_the_fault) {
    const Board before = random_board(200, 300, 1);
    const Board expected = after_ticks(before, 1);
    Board actual = expected;
    actual.set(150, 250, !expected.alive(150, 250));
    const std::string text = comparison(before, expected, actual);
    EXPECT_TRUE(says(text, "row 150, column 250"));
    EXPECT_TRUE(says(text, ".X."));
    EXPECT_LT(split(text, '\n').size(), 24U);
}

}  // namespace
}  // namespace kata
