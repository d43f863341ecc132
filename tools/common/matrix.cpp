// Reads a matrix of cells in the ways that people and programs write one: in brackets, as CSV, or
// as plain rows. Where a text has two readings, the reader refuses it and says why.

#include "common/matrix.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "common/matrix_cells.h"
#include "common/matrix_comments.h"

namespace common {
namespace {

using namespace matrix_text;
using std::to_string;

constexpr Text digit_lookalikes = "OoIil";

bool has_slashed_rows(Text line) { return contains(line, '/') && has_only(line, "01/.,;\" \t"); }

bool is_row(Text line) {
    line = trim(line);
    if (line.size() > 1 && is_digit(line[0]) && contains(",;\t", line[1])) return true;
    return (has_any(line, "01") && has_only(line, "01/.,; \t") && has_any(line, "/;")) ||
           has_only_cells(line, no_state);
}

// True if a line above the first row is a title, and not a row with damage in it.
bool is_title(Text line, Text first_row) {
    if (has_any(line, digits) && has_only(line, "0123456789.,;+-\" \t")) return false;
    if (has_any(line, "OoIilX") && has_only(line, "OoIilXx|01.*,;\" \t")) return false;
    const char separator = separator_of(first_row);
    // "0/1 matrix" and "10 x 10 board" start like rows, but go on with words.
    if (separator == no_separator && contains(trim(line), ' ')) return true;
    std::vector<bool> cells;
    for_each_field(line, separator, [&](Text field) { cells.push_back(state_of(field) <= 1); });
    std::size_t columns = 0;
    for_each_field(first_row, separator, [&](Text) { ++columns; });
    const auto cell = std::find(cells.begin(), cells.end(), true);
    return cell == cells.end() || (cell != cells.begin() && cells.size() != columns);
}

// Returns where the matrix's brackets open on this line, or npos. They may follow a declaration
// such as `std::vector<std::vector<int>> board =`, or NumPy's `array(`.
std::size_t opening_of(Text line) {
    const Text start = trim(line);
    const bool listed =
        starts_with(start, "[") && has_only(trim(start.substr(1)).substr(0, 1), "[]\"0123456789");
    if (listed || starts_with(start, "{")) return start.data() - line.data();
    const auto declared = contains(line, '=') ? line.find('=') : line.find("vector");
    const auto named = std::min(declared, line.find("array("));
    const auto at = named == Text::npos ? named : line.find_first_of("[{", named);
    return at != Text::npos && has_only(trim(line.substr(at + 1)).substr(0, 1), "[]{}")
               ? at
               : Text::npos;
}

class MatrixReader {
  public:
    MatrixReader(Lines& lines, const MatrixLimits& limits,
                 const std::function<void(const MatrixRow&)>& take)
        : lines_(lines), source_(lines), limits_(limits), take_(take) {}

    Notation read() {
        const std::int64_t start = find_matrix(lines_);
        Lines ahead = lines_;
        CommentFilter preview(ahead);
        Text first;
        while (ahead.number() < start && preview.next(first)) continue;
        first_separator_ = start == 0 ? ',' : separator_of(without_wrapping(first, limits_.states));
        const bool nested = opening_of(first) != Text::npos;
        const std::string first_row(start == 0 || nested ? "" : first);
        Text second;
        const bool alone = !preview.next(second);
        for (Text line; source_.next(line);) {
            const bool above = lines_.number() < start && !without_padding(line).empty();
            if (nested ? lines_.number() < start : above && is_title(line, first_row)) continue;
            nested ? read_nested(line) : read_line(line, alone);
        }
        source_.require_closed();
        if (nested) return Notation::nested;
        if (rows_ == 0) throw UserError("there are no cells; a matrix with none is written []");
        if (may_be_decimals_)
            throw UserError(
                "each row is two cells, or one with a decimal comma; leave out the ';' or the "
                "decimals");
        // Empty cells around a table are margins, unless they are how it spells its dead cells.
        if (first_empty_cell_line_ != 0 && only_ones_) {
            lines_.blame(first_empty_cell_line_);
            throw UserError("there are empty cells and no zeros; write a dead cell as 0");
        }
        return first_separator_ == no_separator || first_separator_ == ' ' ? Notation::plain
                                                                           : Notation::separated;
    }

  private:
    void read_line(Text line, bool alone) {
        char between_rows = has_slashed_rows(line) ? '/' : '\n';
        if (alone && between_rows != '/' && contains(without_padding(line), ';')) {
            const Text field = without_padding(line.substr(0, line.find(';')));
            if (!has_only_cells(line, limits_.states)) {
                between_rows = ';';
            } else if (field.size() == 3 && field[1] == ',' && !contains(line, '"')) {
                throw UserError(quote(trim(line)) + " is one row with decimal commas, or a row " +
                                "before each ';'; leave out the decimals, or give each row a line");
            }
        }
        if (between_rows == '\n') return read_row(line);
        first_separator_ = separator_of(line.substr(0, line.find(between_rows)));
        if (line.find("//") != Text::npos)
            throw UserError(
                "'//' is a comment or an empty row; put a space before it, or use one '/'");
        for_each_field(line, between_rows, [this](Text row) { read_row(row); });
    }

    void read_row(Text line) {
        if (without_padding(line).empty()) return line.empty() ? void() : note_empty_cell();
        refuse_second_matrix();
        if (trim(line) != "0,0;" && trim(line) != "1,0;") may_be_decimals_ = false;
        line = without_wrapping(line, limits_.states);
        // A damaged row such as 01x0 is still cut into single cells, so that the message can point
        // at the one bad cell.
        char separator = separator_of(line);
        if (first_separator_ == no_separator && separator == ',' && !contains(line, ','))
            separator = no_separator;
        std::int64_t margin = 0;
        bool after_gap = false;
        for_each_field(line, separator, [&](Text field) {
            if (!field.empty()) return after_gap ? refuse_empty_cell(row_.size() + 1) : add(field);
            if (separator != '\t') note_empty_cell();
            margin += row_.empty();
            after_gap = !row_.empty();
        });
        // Empty columns on the left are harmless only if every row has as many.
        if (std::exchange(margin_, margin) != margin && rows_ > 0) refuse_empty_cell(1);
        only_ones_ =
            only_ones_ && std::count(row_.begin(), row_.end(), 1) == std::ptrdiff_t(row_.size());
        end_row();
    }

    // The same gap between all the rows is only double spacing.
    void refuse_second_matrix() {
        const Gap gap = source_.take_gap();
        if (rows_ == 0) return;
        if (!first_gap_) first_gap_ = gap;
        if (gap.size == first_gap_->size) return;
        lines_.blame(gap.size > first_gap_->size ? gap.last_line : first_gap_->last_line);
        throw UserError(
            "an empty line splits the rows into two matrices; keep one, or remove the line");
    }

    void note_empty_cell() {
        if (first_empty_cell_line_ == 0) first_empty_cell_line_ = lines_.number();
    }

    [[noreturn]] static void refuse_empty_cell(std::size_t column) {
        throw UserError("cell " + to_string(column) + " is empty; write a dead cell as 0");
    }

    void read_nested(Text line) {
        rest_ = line.substr(opening_of(line));
        const bool in_call = contains(line.substr(0, opening_of(line)), '(');
        read_list("a matrix", [this] {
            read_list("a row in brackets", [this] {
                const Text cell = next_word();
                rest_.remove_prefix(cell.size());
                add(cell);
            });
            end_row();
        });
        if (in_call) read_end_of_call();
        accept(';');
        if (peek() != 0) expected("nothing after the matrix");
    }

    // NumPy may name the type of the cells after them, as in `array([[0, 1]], dtype=uint8)`.
    void read_end_of_call() {
        if (accept(',') && peek() != 0 && take_word(rest_, "dtype")) {
            rest_.remove_prefix(std::min(rest_.find(')'), rest_.size()));
        }
        if (!accept(')')) expected("')'");
    }

    // C++ and Python allow a comma after the last item, and NumPy prints no commas at all. A list
    // with only some is refused, because `[0,0 1,0]` may have decimal commas.
    template <class ReadItem>
    void read_list(const std::string& what, ReadItem read_item) {
        const char closing = accept('[') ? ']' : accept('{') ? '}' : 0;
        if (closing == 0) expected(what);
        std::optional<bool> has_commas;
        while (!accept(closing)) {
            if (peek() == 0) expected(std::string("'") + closing + "'");
            if (starts_with(rest_, "...")) {
                throw UserError("'...' stands for cells that NumPy left out; use numpy.savetxt");
            }
            read_item();
            const bool comma = accept(',');
            if (!has_commas) has_commas = comma || closing == '}' || peek() == 0;
            if (comma == *has_commas || peek() == closing) continue;
            if (comma) throw UserError("put a comma between all the items of a list, or none");
            expected(std::string("',' or '") + closing + "'");
        }
    }

    // Returns the next character that is not blank, or 0 at the end.
    char peek() {
        for (;; rest_.remove_prefix(1)) {
            if (rest_.empty() && !source_.next(rest_)) break;
            if (!is_blank(rest_[0])) return rest_[0];
        }
        rest_ = {};
        return 0;
    }

    bool accept(char wanted) {
        if (peek() != wanted) return false;
        rest_.remove_prefix(1);
        return true;
    }

    Text next_word() const {
        const auto ends = [](char c) { return c == ',' || c == ']' || c == '}' || is_blank(c); };
        return rest_.substr(0, std::find_if(rest_.begin() + 1, rest_.end(), ends) - rest_.begin());
    }

    [[noreturn]] void expected(const std::string& what) const {
        source_.require_closed();
        throw UserError("expected " + what + ", but " +
                        (rest_.empty() ? "the text ends" : "found " + quote(next_word())));
    }

    void add(Text field) {
        const int state = state_of(field);
        if (state >= limits_.states) refuse_cell(field, state);
        row_.push_back(state);
        if (std::int64_t(row_.size()) > limits_.side) end_row();
    }

    [[noreturn]] void refuse_cell(Text field, int state) const {
        std::string cause =
            limits_.states == 2 ? "0 or 1" : "0 to " + to_string(limits_.states - 1);
        cause = "expected " + cause + ", but found " + quote(field);
        if (row_.size() >= 8) cause += " in cell " + to_string(row_.size() + 1);
        if (has_only(field, digit_lookalikes)) cause += ", a letter in place of a digit";
        if (state == no_state) throw UserError(cause);
        throw UserError(cause + "; " + limits_.rule + " has no state " + to_string(state) +
                        (rows_ == 0 && rest_.empty()
                             ? ", so if this row is a size or column numbers, remove it"
                             : ""));
    }

    void end_row() {
        if (rows_++ == 0) width_ = row_.size();
        if (std::max<std::int64_t>(row_.size(), rows_) > limits_.side) {
            throw UserError("the matrix is too large: the limit is " + to_string(limits_.side) +
                            " cells a side");
        }
        if (row_.size() != width_) {
            throw UserError("the matrix is ragged: row " + to_string(rows_) + " has " +
                            to_string(row_.size()) + (row_.size() == 1 ? " cell" : " cells") +
                            " and the first has " + to_string(width_));
        }
        take_(row_);
        row_.clear();
    }

    Lines& lines_;
    CommentFilter source_;
    const MatrixLimits& limits_;
    const std::function<void(const MatrixRow&)>& take_;
    MatrixRow row_;
    std::int64_t rows_ = 0;
    std::size_t width_ = 0;
    // This is what is left of the current line, while a matrix in brackets is read.
    Text rest_;
    char first_separator_ = ',';
    std::int64_t margin_ = 0;
    std::int64_t first_empty_cell_line_ = 0;
    std::optional<Gap> first_gap_;
    bool only_ones_ = true;
    bool may_be_decimals_ = true;
};

}  // namespace

std::int64_t find_matrix(const Lines& lines) {
    Lines ahead = lines;
    CommentFilter source(ahead);
    Text line;
    for (int titles = 0; titles <= max_title_lines && source.next(line); ++titles) {
        if (opening_of(line) != Text::npos || is_row(line)) return ahead.number();
    }
    return 0;
}

Notation read_rows(Lines& lines, const MatrixLimits& limits,
                   const std::function<void(const MatrixRow&)>& take) {
    return MatrixReader(lines, limits, take).read();
}

}  // namespace common
