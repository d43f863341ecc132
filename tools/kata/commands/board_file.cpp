#include "kata/commands/board_file.h"

#include <algorithm>

#include "kata/plumbing.h"
#include "suite/text.h"

namespace kata {
namespace {

class BoardParser {
  public:
    BoardParser(std::string text, std::string name)
        : text_(std::move(text)), name_(std::move(name)) {}

    Board parse() {
        skip_blanks();
        if (at_end()) fail("there is no board here; one with no rows is written []");
        const std::size_t bracket = text_.find_first_of("[{", at_);
        if (bracket == at_ || declaration_ends_at(bracket)) {
            at_ = bracket;
            read_nested();
        } else {
            read_rows();
        }
        return Board(cells_);
    }

  private:
    bool at_end() const { return at_ >= text_.size(); }
    bool next_is(const std::string& part) const {
        return text_.compare(at_, part.size(), part) == 0;
    }
    bool next_is_one_of(const std::string& set) const {
        return !at_end() && set.find(text_[at_]) != std::string::npos;
    }

    bool accept(const std::string& part) {
        if (!next_is(part)) return false;
        at_ += part.size();
        return true;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        const std::size_t end = std::min(at_, text_.find_last_not_of(" \t\n") + 1);
        const auto line = 1 + std::count(text_.data(), text_.data() + end, '\n');
        throw Trouble(name_ + ":" + std::to_string(line) + ": " + cause);
    }

    [[noreturn]] void expected(const std::string& what) const {
        if (at_end()) fail("expected " + what + ", but the text ends");
        const std::size_t end = text_.find_first_of(" \t\n,;]}", at_ + 1);
        fail("expected " + what + ", but found '" + printable(text_.substr(at_, end - at_), 20) +
             "'");
    }

    // As in `std::vector<std::vector<int>> board = {`, pasted from a program.
    bool declaration_ends_at(std::size_t bracket) const {
        if (bracket == std::string::npos) return false;
        const std::string before = trimmed(text_.substr(at_, bracket - at_));
        return !next_is_one_of("01") && before.find_first_of(";\n") == std::string::npos &&
               (before.back() == '=' || contains(before, "vector"));
    }

    // Text copied from a web page has no-break spaces.
    bool skip_space() { return accept(" ") || accept("\t") || accept("\xc2\xa0"); }

    // A spreadsheet's errors look like comments, but stand for a cell.
    bool next_is_remark() const {
        for (const char* error :
             {"#N/A", "#DIV/0!", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}) {
            if (next_is(error)) return false;
        }
        return next_is("#");
    }

    // Also skips a Markdown fence, and the line in which Excel names its separator.
    bool skip_comment() {
        if (next_is("/*")) {
            const std::size_t end = text_.find("*/", at_ + 2);
            if (end == std::string::npos) fail("this comment is never closed");
            at_ = end + 2;
        } else if (next_is("//") || next_is_remark() || next_is("```") || next_is("sep=")) {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else {
            return false;
        }
        return true;
    }

    void skip_blanks() {
        while (skip_space() || accept("\n") || skip_comment()) {
        }
    }

    // Spreadsheets and numpy write a cell as 1.0 or 1.000e+00.
    void read_cell() {
        if (!next_is_one_of("01")) expected("0 or 1");
        const std::size_t start = at_++;
        const bool has_fraction = accept(".0");
        while (has_fraction && accept("0")) {
        }
        const bool has_exponent = accept("e+00") || accept("E+00");
        if (next_is_one_of(has_fraction || has_exponent ? "0123456789.eE" : "23456789.eE")) {
            at_ = start;
            expected("0 or 1");
        }
        cells_ += text_[start];
    }

    void end_row() {
        const std::size_t width = cells_.size() - row_start_;
        if (row_start_ == 0) first_width_ = width;
        if (width != first_width_) {
            fail("this row has " + count_of(width, "cell") + ", but the first has " +
                 std::to_string(first_width_));
        }
        cells_ += '/';
        row_start_ = cells_.size();
    }

    // C++ allows a comma after the last item, and so this does.
    template <class ReadItem>
    void read_list(const std::string& what, const ReadItem& read_item) {
        if (!next_is_one_of("[{")) expected(what);
        const std::string closing = text_[at_++] == '[' ? "]" : "}";
        for (skip_blanks(); !accept(closing); skip_blanks()) {
            read_item();
            skip_blanks();
            if (!accept(",") && !next_is(closing)) expected("',' or '" + closing + "'");
        }
    }

    void read_nested() {
        read_list("a board", [this] {
            read_list("a row in brackets", [this] {
                if (accept("\"0\"") || accept("\"1\"")) return cells_.push_back(text_[at_ - 2]);
                const bool touching =
                    next_is("00") || next_is("01") || next_is("10") || next_is("11");
                touching ? expected("0 or 1") : read_cell();
            });
            end_row();
        });
        skip_blanks();
        if (accept(";")) skip_blanks();
        if (!at_end()) expected("nothing after the board");
    }

    void read_rows() {
        for (; !at_end(); skip_blanks()) {
            read_row();
            if (cells_.size() > row_start_) end_row();
            accept("/");
        }
        if (cells_.empty()) fail("there are no cells here");
    }

    // Cells either all touch, as in 0110, or all stand apart. In "1 10" the 10 is a slip.
    void read_row() {
        bool apart = false;
        std::size_t touching = std::string::npos;
        for (int gaps = 0, commas = 0; !at_end() && !next_is_one_of("\n/") && !next_is_remark();) {
            if (next_is_one_of("01")) {
                const bool first = cells_.size() == row_start_;
                if (commas > (first ? 0 : 1)) fail("a cell is empty; write 0 for a dead one");
                apart = apart || (!first && gaps + commas > 0);
                if (!first && gaps + commas == 0) touching = std::min(touching, at_ - 1);
                read_cell();
                gaps = commas = 0;
            } else if (accept(",") || accept(";")) {
                ++commas;
            } else if (skip_space() || accept("\"")) {
                ++gaps;
            } else {
                expected("0 or 1");
            }
        }
        if (apart && touching != std::string::npos) {
            at_ = touching;
            expected("0 or 1");
        }
    }

    std::string text_;
    std::string name_;
    std::size_t at_ = 0;
    std::string cells_;
    std::size_t row_start_ = 0;
    std::size_t first_width_ = 0;
};

}  // namespace

Board parse_board(const std::string& bytes, const std::string& name) {
    return BoardParser(decoded(bytes), name).parse();
}

}  // namespace kata
