// Puts one table of inputs through the readers of both `kata show --board` and `life`.

#include "in_folder.h"
#include "kata/cli/board_file.h"

namespace kata {
namespace {

class Matrices : public InFolder {
  protected:
    ProcessResult through_kata(const std::string& bytes) const {
        write("b", bytes);
        return shell(R"(kata show "$GALLERY/correct/plain" --board b -n 0)");
    }

    ProcessResult through_life(const std::string& bytes) const {
        write("b", bytes);
        return shell(R"("$BUILD/tools/lab/cli/life" run b -n 0 --format text)");
    }

    static std::string widened(const std::string& ascii, bool little_endian) {
        std::string bytes;
        for (const char letter : ascii) {
            bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
        }
        return bytes;
    }
};

TEST_F(Matrices, both_commands_read_every_spelling) {
    const std::string wide = "110\n001\n";
    const std::vector<std::pair<std::string, std::string>> table = {
        {"110 # top\n001\n011", "110\n001\n011\n"},
        {"110 // top\n001\n011", "110\n001\n011\n"},
        {"0 1 0; 0 1 1; 1 0 0", "010\n011\n100\n"},
        {"0,0;1,0\n1,0;1,0", "01\n11\n"},
        {"0,0\t1,0\n1,0\t1,0", "01\n11\n"},
        {"\"0,0\",\"1,0\"\n\"1,0\",\"1,0\"", "01\n11\n"},
        {"[[0,1],[1,1],]", "01\n11\n"},
        {"1,0;\n0,1;", "10\n01\n"},
        {";1,0;\n;0,0;", "1\n0\n"},
        {"1;1;0", "110\n"},
        {"My board\ntrue,true,false\nFALSE,False,TRUE", wide},
        {"Glider:\n[\n  [1, true, 0],\n  [0, 0, 1]\n]\n", wide},
        {"{\n{1, 1, 0},  // top\n/* low\nrow */ {0, 0, 1},\n};", wide},
        {"const std::vector<std::vector<int>> board = {{1,1,0},{0,0,1}};", wide},
        {"vector<vector<int>> board{\n{1,1,0},\n{0,0,1}};", wide},
        {"int board[2][3] = {{1,1,0},{0,0,1}};", wide},
        {"x = [[1,1,0],  # top\n     [0,0,1]]", wide},
        {"```json\n[[1.0,1,\"0\"],[0,0,1]]\n```\n", wide},
        {"[[1 1 0]\n [0 0 1]]", wide},
        {"[[1. 1. 0.]\n [0. 0.\n  1.]]", wide},
        {"[[ True  True False]\n [False False  True]]", wide},
        {"[[1]\n [0]]", "1\n0\n"},
        {"array([[1, 1, 0],\n       [0, 0, 1]])", wide},
        {"array([[1, 1, 0], [0, 0, 1]], dtype=uint8)", wide},
        {"board = np.array([[1, 1, 0], [0, 0, 1]])", wide},
        {"110/001", wide},
        {"1 1 0 / 0 0 1/\n", wide},
        {"110;001", wide},
        {"1,1,0;0,0,1", wide},
        {"1 1 0;\n0 0 1;\n", wide},
        {"\"110\",\n\"001\",\n", wide},
        {"\"1,1,0\"\n\"0,0,1\"\n", wide},
        {"1,1,0\n0,0,1\n,,\n", wide},
        {"1;1;0;\n0;0;1;\n", wide},
        {"1\t1 0\n0\t0\t1", wide},
        {"\n  110  \n\n  001\n\n", wide},
        {"#note\n// note\n/* note */\n110 #top\n#111\n001", wide},
        {"\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"", wide},
        {"sep=;\n1.0;1.0;0.0\n0;0;1", wide},
        {"1.000e+00 1.000e+00 0.000e+00\n0E+00 0 1", wide},
        {"110\r001\r", wide},
        {"\ufeff110\r\n001\r\n", wide},
        {"\xff\xfe" + widened("110\r\n001\r\n", true), wide},
        {"\xfe\xff" + widened("[[1,1,0],[0,0,1]]", false), wide}};
    for (const auto& [bytes, rows] : table) {
        EXPECT_EQ(split(parse_board(bytes, "b").text(), '/'), split(rows, '\n')) << bytes;
        EXPECT_EQ(through_life(bytes).output, rows) << bytes;
    }
    EXPECT_EQ(through_kata(table.back().first).output, "generation 0\n" + wide);
}

TEST_F(Matrices, both_commands_refuse_with_the_line_and_the_cause) {
    const std::vector<std::pair<std::string, std::string>> table = {
        {"010\n01\n", "b:2: the matrix is ragged: row 2 has 2 cells and the first has 3"},
        {"[[],\n[1]]", "b:2: the matrix is ragged: row 2 has 1 cell and the first has 0"},
        {"01\n\n0x\n", "b:3: expected 0 or 1, but found 'x'"},
        {"000000000000\n0000000000x0", "b:2: expected 0 or 1, but found 'x' in cell 11"},
        {"[[0,\n2]]", "b:2: expected 0 or 1, but found '2'"},
        {"[[10]]", "b:1: expected 0 or 1, but found '10'"},
        {"1 10\n0 0 1", "b:1: expected 0 or 1, but found '10'"},
        {"1,0\n#N/A,1", "b:2: expected 0 or 1, but found '#N/A'"},
        {"1;#NV\n0;#NV", "b:1: expected 0 or 1, but found '#NV'"},
        {"1,0.05", "b:1: expected 0 or 1, but found '0.05'"},
        {"1.01", "b:1: expected 0 or 1, but found '1.01'"},
        {"[[1.0e+01]]", "b:1: expected 0 or 1, but found '1.0e+01'"},
        {"0,1;1,0\n1,0;0,1", "b:1: expected 0 or 1, but found '0,1'"},
        {"0,0 1,0", "b:1: expected 0 or 1, but found '0 1'"},
        {"0,0;1,0", "b:1: '0,0;1,0' is one row with decimal commas, or a row before each ';'"},
        {"1,0;\n0,0;", "b:2: each row is two cells, or one with a decimal comma"},
        {"110//001", "b:1: '//' is a comment or an empty row"},
        {"1,,0", "b:1: cell 2 is empty; write a dead cell as 0"},
        {"110\n/* 001\n011", "b:2: this comment is never closed"},
        {"010\n111\n\n000\n101\n", "b:3: an empty line splits the rows into two matrices"},
        {"010\n\n00\n10", "b:3: the matrix is ragged"},
        {"010\n\n000\n101", "b:2: an empty line splits the rows into two matrices"},
        {"A\n0,1\n1,1\n,\nB\n1,0,1", "b:4: an empty line splits the rows into two matrices"},
        {"01/11\n\n# next\n10/00", "b:2: an empty line splits the rows into two matrices"},
        {"010\n\n111\n\n\n000\n\n101", "b:5: an empty line splits the rows into two matrices"},
        {"XOX\n010\n", "b:1: expected 0 or 1, but found 'X'"},
        {"OIO\n010\n", "b:1: expected 0 or 1, but found 'O', a letter in place of a digit"},
        {"Title\nl,o,l\n0,1,0\n", "b:2: expected 0 or 1, but found 'l', a letter in place"},
        {"I O I\n010\n", "b:1: expected 0 or 1, but found 'I', a letter in place"},
        {"[[0,1]\n", "b:1: expected ',' or ']', but the text ends"},
        {"[[0,1}]", "b:1: expected ',' or ']', but found '}'"},
        {"[[0 1]\n [1]]", "b:2: the matrix is ragged"},
        {"[[0,0 1,0]]", "b:1: expected ',' or ']', but found '1'"},
        {"[[0 1,0]]", "b:1: put a comma between all the items of a list, or none"},
        {"[[0 1 ... 1 0]]", "b:1: '...' stands for cells that NumPy left out"},
        {"array([[0, 1]]).T", "b:1: expected nothing after the matrix, but found '.T'"},
        {"[0,1]", "b:1: expected a row in brackets, but found '0'"},
        {"[[1]]\n[[1]]", "b:2: expected nothing after the matrix, but found '[[1'"},
        {" \n", "b:1: the input is empty"},
        {"0\n\x1b[2J", "b:2: expected 0 or 1, but found '?'"},
        {widened("10\n01\n", true), "UTF-16 with no byte-order mark"}};
    for (const auto& [bytes, message] : table) {
        for (const ProcessResult& outcome : {through_kata(bytes), through_life(bytes)}) {
            EXPECT_TRUE(ends_with_code(outcome, 2)) << bytes;
            EXPECT_TRUE(says(outcome.output, message));
        }
    }
}

TEST_F(Matrices, an_empty_one_has_no_cell) {
    for (const auto& [bytes, shape] : {std::pair{"[]", "(no rows"}, {"{{},{}}", "(2 rows"}}) {
        EXPECT_TRUE(says(through_kata(bytes).output, shape));
        const ProcessResult life = through_life(bytes);
        EXPECT_TRUE(ends_with_code(life, 0));
        EXPECT_EQ(life.output, "");
    }
}

TEST_F(Matrices, show_takes_the_rows_themselves_unless_they_name_a_file) {
    const std::string show = R"(kata show "$GALLERY/correct/plain" -n 0 --board 101/010/101)";
    EXPECT_EQ(output_of(show), "generation 0\n101\n010\n101\n");
    write("101/010/101", "11");
    EXPECT_EQ(output_of(show), "generation 0\n11\n");
}

TEST_F(Matrices, show_names_another_format_and_a_command_that_converts_it) {
    const std::pair<const char*, std::string> files[] = {{"x = 3, y = 3\nbo$2bo$3o!", "RLE"},
                                                         {"bob\nbbo\nooo\n", "RLE"},
                                                         {". x .\n. . x\nx x x\n", "plaintext"}};
    for (const auto& [text, format] : files) {
        write("my glider", text);
        const std::string output = output_of("kata show --board 'my glider'", 2);
        EXPECT_TRUE(says(output, "this is " + format));
        const std::string command = split(output, '`').at(1);
        EXPECT_EQ(output_of(R"("$BUILD/tools/lab/cli/")" + command + " 2>/dev/null"),
                  "010\n001\n111\n");
    }
}

}  // namespace
}  // namespace kata
