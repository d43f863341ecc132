// The parts of the suite and the tool that only turn text into text.

#include "in_folder.h"
#include "kata/commands/board_file.h"
#include "kata/review/markup.h"
#include "suite/checks.h"
#include "suite/picture.h"
#include "suite/rules.h"

namespace kata {
namespace {

std::string parsed(const std::string& bytes) {
    try {
        return parse_board(bytes, "b").text();
    } catch (const Trouble& trouble) {
        return trouble.what();
    }
}

std::string as_utf16(const std::string& ascii, bool little_endian) {
    std::string bytes;
    for (const char letter : ascii) {
        bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
    }
    return bytes;
}

TEST(BoardFile, reads_each_way_of_writing_a_board) {
    for (const char* text : {"[[1,1,0],[0,0,1]]",
                             "[\n  [1, 1, 0],\n  [0, 0, 1]\n]\n",
                             "{{1,1,0},{0,0,1}}",
                             "{\n{1, 1, 0},  // top\n/* low */ {0, 0, 1},\n};",
                             "110\n001",
                             "110/001",
                             "110/001/\n",
                             "const std::vector<std::vector<int>> board = {{1,1,0},{0,0,1}};",
                             "1 1 0\n0 0 1\n",
                             "1,1,0\n0,0,1\n,,\n",
                             "1;1;0;\n0;0;1;\n",
                             "1\t1\t0\n0\t0\t1",
                             "\n  110  \n\n  001\n\n",
                             "# note\n110 # top\n001",
                             "\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
                             "110\r001\r",
                             "\ufeff110\r\n001\r\n",
                             "```json\n[[1.0,1,\"0\"],[0,0,1]]\n```\n",
                             "sep=;\n1.0;1.0;0.0\n0;0;1",
                             "1.000e+00 1.000e+00 0.000e+00\n0E+00 0 1"}) {
        EXPECT_EQ(parsed(text), "110/001/") << text;
    }
}

TEST(BoardFile, reads_utf16) {
    EXPECT_EQ(parsed("\xff\xfe" + as_utf16("10\r\n01\r\n", true)), "10/01/");
    EXPECT_EQ(parsed("\xfe\xff" + as_utf16("[[1,0]]", false)), "10/");
    EXPECT_EQ(parsed(as_utf16("10\n", true)), "10/");
    EXPECT_EQ(decoded(std::string("\xff\xfe\xe9\x00\xac\x20", 6)), "\xc3\xa9\xe2\x82\xac");
}

TEST(BoardFile, reads_empty_boards) {
    EXPECT_EQ(parsed("[]"), "");
    EXPECT_EQ(parsed("{{}}"), "/");
    EXPECT_EQ(parsed("[[],[]]"), "//");
}

TEST(BoardFile, names_the_line_and_the_cause) {
    EXPECT_EQ(parsed("010\n01\n"), "b:2: this row has 2 cells, but the first has 3");
    EXPECT_EQ(parsed("[[0,1],\n[1]]"), "b:2: this row has 1 cell, but the first has 2");
    EXPECT_EQ(parsed("[[],\n[1]]"), "b:2: this row has 1 cell, but the first has 0");
    EXPECT_EQ(parsed("01\n\n0x\n"), "b:3: expected 0 or 1, but found 'x'");
    EXPECT_EQ(parsed("[[0,\n2]]"), "b:2: expected 0 or 1, but found '2'");
    EXPECT_EQ(parsed("[[10]]"), "b:1: expected 0 or 1, but found '10'");
    EXPECT_EQ(parsed("1 10\n0 0 1"), "b:1: expected 0 or 1, but found '10'");
    EXPECT_EQ(parsed("1,0\n#N/A,1"), "b:2: expected 0 or 1, but found '#N/A'");
    EXPECT_EQ(parsed("1,0.05"), "b:1: expected 0 or 1, but found '0.05'");
    EXPECT_EQ(parsed("1.01"), "b:1: expected 0 or 1, but found '1.01'");
    EXPECT_EQ(parsed("[[1.0e+01]]"), "b:1: expected 0 or 1, but found '1.0e+01'");
    EXPECT_EQ(parsed("1,,0"), "b:1: a cell is empty; write 0 for a dead one");
    EXPECT_EQ(parsed("[[0,1]\n"), "b:1: expected ',' or ']', but the text ends");
    EXPECT_EQ(parsed("[[0,1}]"), "b:1: expected ',' or ']', but found '}'");
    EXPECT_EQ(parsed("[0,1]"), "b:1: expected a row in brackets, but found '0'");
    EXPECT_EQ(parsed("[[1]]\n[[1]]"), "b:2: expected nothing after the board, but found '[[1'");
    EXPECT_EQ(parsed(" \n"), "b:1: there is no board here; one with no rows is written []");
    EXPECT_EQ(parsed("\x1b[2J"), "b:1: expected 0 or 1, but found '?[2J'");
}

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

TEST(Suite, enumerates_every_board) {
    EXPECT_EQ(every_board(3, 3).size(), 512U);
    EXPECT_EQ(every_board_with_cells(10).size(), 4U * 1024);
    EXPECT_EQ(neighborhoods(alive, 2, 3).size(), 28U + 56);
}

TEST(Suite, refuses_a_test_that_is_drawn_wrongly) {
    const Verdict verdict = plays({Board("101/010/101/"), Board("010/111/010/")});
    EXPECT_FALSE(verdict.passed);
    EXPECT_TRUE(says(verdict.explanation, "The test itself is wrong"));
}

TEST(Suite, names_the_first_wrong_cell_and_its_rule) {
    const std::string text =
        comparison(Board("101/010/101/"), Board("010/101/010/"), Board("010/111/010/"), true);
    EXPECT_TRUE(says(text, "row 1  010      101        111      .X."));
    EXPECT_TRUE(says(text, "row 1, column 1"));
    EXPECT_TRUE(says(text, "4 live neighbours"));
    EXPECT_TRUE(says(text, "a live cell with more than three dies"));
}

TEST(Suite, crops_a_large_board_around_the_fault) {
    const Board before = random_board(200, 300, 1);
    const Board expected = after_ticks(before, 1);
    Board actual = expected;
    actual.set(150, 250, !expected.alive(150, 250));
    const std::string text = comparison(before, expected, actual, true);
    EXPECT_TRUE(says(text, "row 150, column 250"));
    EXPECT_TRUE(says(text, ".X."));
    EXPECT_LT(split(text, '\n').size(), 24U);
}

}  // namespace
}  // namespace kata
