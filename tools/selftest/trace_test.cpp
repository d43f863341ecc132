// The trace's analysis and wording, with no compiler and no debugger. A pretend solution writes the
// log that the recorder would.

#include "kata/trace/trace.h"

#include "in_folder.h"

namespace kata {
namespace {

const char* const traced_text = R"(void tick() {
    auto next = grid;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            int n = 0;
            for (int i = r - 1; i <= r + 1; i++)
                for (int j = c - 1; j <= c + 1; j++) {
                    if (is_outside_or_itself) continue;
                    n += grid[i][j];
                }
            if (n == 3) next[r][c] = 1;
            if (n < 2 || n > 3) next[r][c] = 0;
        }
    grid = next;
}
)";

enum class Slip { in_place, no_left_column, crowding_at_three, no_last_row, never_stored };

class PretendSolution {
  public:
    explicit PretendSolution(Slip slip) : slip_(slip) {}

    std::string log_for(const Board& before) {
        log_ = "game\nbefore\t" + before.text() + "\n";
        grid_ = next_ = before;
        event(2, 0);
        event(3, 0);
        for (int r = 0; r < before.rows() - (slip_ == Slip::no_last_row ? 1 : 0); ++r) {
            values_ = {r, 0, 0, 0, 0};
            event(4, 1);
            for (int c = 0; c < before.columns(); ++c) visit(r, c);
        }
        event(14, 0);
        return log_ + "after\t" + (slip_ == Slip::never_stored ? before : next_).text() + "\n";
    }

  private:
    // The first `in_scope` of r, c, n, i and j are written. They are declared on lines 3 to 7.
    void event(int line, int in_scope) {
        log_ += "line\tlife.h\t" + std::to_string(line) + "\t1\n";
        for (int index = 0; index < in_scope; ++index) {
            log_ += "integer\tlife.h\t" + std::to_string(3 + index) + "\t" + "rcnij"[index] + "\t" +
                    std::to_string(values_[index]) + "\n";
        }
    }

    void access(const std::string& kind_and_name, bool value, int row, int column) {
        log_ += kind_and_name + (value ? "\t1\t" : "\t0\t") + std::to_string(row) + "\t" +
                std::to_string(column) + "\n";
    }

    void store(int r, int c, bool value) {
        next_.set(r, c, value);
        if (slip_ == Slip::in_place) grid_.set(r, c, value);
        access(slip_ == Slip::in_place ? "store\t\t0\tgrid" : "store\tlife.h\t2\tnext", value, r,
               c);
    }

    void visit(int r, int c) {
        values_ = {r, c, 0, 0, 0};
        int& n = values_[2];
        event(5, 2);
        event(6, 3);
        for (int& i = values_[3] = r - 1; i <= r + 1; ++i) {
            event(7, 4);
            for (int& j = values_[4] = c - 1; j <= c + 1; ++j) {
                event(8, 5);
                const bool is_lost = slip_ == Slip::no_left_column && j == 0;
                if (!grid_.contains(i, j) || (i == r && j == c) || is_lost) continue;
                event(9, 5);
                access("load\t\t0\tgrid", grid_.alive(i, j), i, j);
                n += grid_.alive(i, j) ? 1 : 0;
            }
        }
        event(11, 3);
        if (n == 3) store(r, c, true);
        event(12, 3);
        if (n < 2 || n > (slip_ == Slip::crowding_at_three ? 2 : 3)) store(r, c, false);
    }

    Slip slip_;
    Board grid_;
    Board next_;
    std::vector<int> values_;
    std::string log_;
};

std::unique_ptr<trace::Code> code_from(const std::string& text) {
    return std::make_unique<trace::Code>(Sources{"", {{"life.h", text}}}, Words{"life.h"});
}

trace::Trace traced(Slip slip, const std::string& board, const std::string& text = traced_text) {
    Record test{"Some.test", Record::failed};
    test.ticks = 1;
    PretendSolution solution(slip);
    const std::string log = solution.log_for(Board(board));
    return trace::analyze(code_from(text), log + solution.log_for(Board("1101/0111/1000/1011/")),
                          test);
}

std::string lines_named_by(const trace::Trace& trace) {
    std::string text;
    for (const Evidence& line : trace::lines_to_look_at(trace)) text += line.text() + "\n";
    return text;
}

trace::Trace crashed(const std::string& text, const std::string& log) {
    Record test{"Some.test", Record::failed};
    test.ticks = 1;
    test.cause = Cause::bad_index;
    return trace::analyze(code_from(text), "game\nbefore\t000/010/000/\n" + log, test);
}

TEST(Trace, draws_the_count_beside_the_true_counts) {
    const trace::Trace trace = traced(Slip::in_place, "101/101/101/");
    EXPECT_EQ(trace::describe_counts(trace), R"(
         board      your `n`   true counts
  row 0  1 [0] 1    1 [3] 2    1 [4] 1
  row 1  1  0  1    2  6  3    2  6  2
  row 2  1  0  1    1  3  2    1  4  1

At row 0, column 1, your `n` is 3, but the cell has 4 live neighbors. So the fault is in the counting: it reads a cell that has already changed.
)");
    EXPECT_EQ(
        lines_named_by(trace),
        "life.h:12: this changes row 0, column 0 while other cells still need its old value.\n"
        "life.h:9: this reads row 0, column 0 after it has been changed. Here i = 0, j = 0, "
        "grid[0][0] = 0.\n");
}

TEST(Trace, names_the_check_that_keeps_a_neighbor_out) {
    EXPECT_EQ(lines_named_by(traced(Slip::no_left_column, "110/100/000/")),
              "life.h:8: because of this, the live neighbor at row 1, column 0 is never read.\n");
}

TEST(Trace, tells_the_rules_from_the_loops_and_the_storing) {
    const trace::Trace rules = traced(Slip::crowding_at_three, "110/110/000/");
    EXPECT_TRUE(
        says(trace::describe_counts(rules), "is 3, which is right. So the fault is in the rules"));
    EXPECT_TRUE(starts_with(lines_named_by(rules), "life.h:12: this gives the cell the value 0."));

    const trace::Trace loops = traced(Slip::no_last_row, "000/000/010/");
    EXPECT_TRUE(says(trace::describe_counts(loops), "  row 2  0 [1] 0    . [.] .    1 [0] 1\n"));
    EXPECT_EQ(lines_named_by(loops),
              "life.h:3: because of this, row 2, column 1 is never counted.\n");

    const trace::Trace storing = traced(Slip::never_stored, "000/010/000/");
    EXPECT_TRUE(says(trace::describe_counts(storing), "fault is in how the new board is stored"));
    EXPECT_TRUE(starts_with(lines_named_by(storing), "life.h:14: "));
}

TEST(Trace, finds_a_count_that_is_right_only_by_luck) {
    const std::string text = trace::describe_counts(traced(Slip::no_left_column, "000/001/000/"));
    EXPECT_TRUE(says(text, "also run on this crowded board"));
    EXPECT_TRUE(says(text, "So the fault is in the counting."));
}

TEST(Trace, draws_no_variable_that_is_not_clearly_the_count) {
    std::string text = replaced(traced_text, "n == 3", "i == 3");
    text = replaced(text, "n < 2 || n > 3", "columns < 2");
    EXPECT_EQ(trace::describe_counts(traced(Slip::in_place, "101/101/101/", text)), "");
}

TEST(Trace, knows_a_count_that_is_looked_up_by_its_values) {
    std::string text = replaced(traced_text, "n == 3", "births[n]");
    text = replaced(text, "n < 2 || n > 3", "deaths[n]");
    EXPECT_TRUE(says(trace::describe_counts(traced(Slip::crowding_at_three, "110/110/000/", text)),
                     "your `n`"));
}

TEST(Trace, lists_the_lines_of_the_marked_cell_and_knows_where_they_start) {
    const std::string text =
        replaced(traced_text, "int n = 0;", "int n = 0; \"\033[2J" + std::string(90, 'x') + "\";");
    const trace::Trace trace = traced(Slip::in_place, "101/101/101/", text);
    const std::string visits = trace::describe_visits(trace);
    EXPECT_TRUE(says(visits, "The lines that ran for row 0, column 1"));
    EXPECT_TRUE(
        says(visits, "  9   5x   n += grid[i][j];                           n = 1, 2, 3\n"));
    EXPECT_FALSE(contains(visits, "\033"));
    for (const std::string& line : split(visits, '\n')) EXPECT_LT(line.size(), 80U) << line;
    EXPECT_EQ(trace.start->number, 5);
    EXPECT_EQ(trace.passes, 1);
}

TEST(Trace, shows_the_index_and_a_wrapped_value_at_a_crash) {
    const trace::Trace trace =
        crashed("void tick() {\nif (k >= 0)\nn += grid[k][j];\n}",
                "line\tlife.h\t2\t1\nunsigned\tlife.h\t1\tk\t-1\n"
                "crash\tlife.h\t3\t1\nunsigned\tlife.h\t1\tk\t-1\nrefused\t\t0\tgrid\t3\t-1\t-1\n");
    EXPECT_EQ(
        lines_named_by(trace),
        "life.h:3: this uses the index -1, but `grid` has only the indexes 0 to 2. Here k = -1 "
        "(wrapped around to a huge number).\n"
        "life.h:2: this condition ran just before the crash, and let that index through. Here k = "
        "-1 "
        "(wrapped around to a huge number).\n");
}

TEST(Trace, puts_a_warning_first_and_names_at_most_three_lines) {
    trace::Trace trace = traced(Slip::in_place, "101/101/101/");
    trace.warnings = {{"life.h", 2, "one"}, {"life.h", 3, "two"}, {"life.h", 4, "three"}};
    const std::vector<Evidence> lines = trace::lines_to_look_at(trace);
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0].reason, "one");
    EXPECT_EQ(lines[1].line, 12);
}

TEST(Trace, says_nothing_of_a_log_that_is_damaged_or_cut_anywhere) {
    EXPECT_EQ(lines_named_by(crashed("int x;", "crash\tother.h\t99\nload\t\t\n\t\nline\n")), "");
    Record test{"Some.test", Record::failed};
    test.ticks = 1;
    const std::string log = PretendSolution(Slip::in_place).log_for(Board("101/101/101/"));
    for (std::size_t size = 0; size < log.size() - 30; size += 997)
        EXPECT_FALSE(contains(trace::describe_counts(trace::analyze(code_from(traced_text),
                                                                    log.substr(0, size), test)),
                              "the rules"))
            << size;
}

TEST(Trace, tells_what_a_line_does_with_a_name) {
    using trace::Role;
    const auto role = [](const std::string& line, const std::string& name) {
        return code_from("const int MOST = 3;\n" + line)->at("life.h", 2)->role(name);
    };
    EXPECT_EQ(role("if (2 > n) {", "n"), Role::compares);
    EXPECT_EQ(role("if (n > MOST) {", "n"), Role::compares);
    EXPECT_EQ(role("if (counts.at(r).at(c) == 3) {", "counts"), Role::compares);
    EXPECT_EQ(role("if (around(r, c) == 3) {", "around()"), Role::compares);
    EXPECT_EQ(role("if (entry.second == 3) {", "entry.second"), Role::compares);
    EXPECT_EQ(role("if (entry.second == 3) {", "entry.first.second"), Role::none);
    EXPECT_EQ(role("for (int n = 0; n < 3; n++) {", "n"), Role::loops_over);
    EXPECT_EQ(role("n = n + 1;", "n"), Role::adds_to);
    EXPECT_EQ(role("int n = 3;  // n == 3", "n"), Role::sets);
}

}  // namespace
}  // namespace kata
