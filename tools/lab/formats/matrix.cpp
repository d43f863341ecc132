// Matrices as CSV or as plain rows: "0,1,0", "0;1;0", "0 1 0", "010", or with tabs.

#include <algorithm>
#include <charconv>
#include <ostream>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

constexpr char no_separator = 0;

char separator_of(std::string_view line) {
    // Semicolons go first: where spreadsheets use them, a comma is the decimal mark.
    for (const char separator : {';', ',', '\t', ' '}) {
        if (trim(line).find(separator) != std::string_view::npos) return separator;
    }
    return has_only(trim(line), digits) ? no_separator : ',';
}

// Calls visit(field), with the field trimmed, until that returns false.
template <class Visit>
void for_each_field(std::string_view line, char separator, Visit visit) {
    if (separator == no_separator || separator == ' ') line = trim(line);
    for (std::size_t start = 0, end = 0; start < line.size(); start = end) {
        if (separator == no_separator) {
            if (!visit(line.substr(end++, 1))) return;
            continue;
        }
        while (end < line.size() && line[end] != separator) ++end;
        const std::string_view field = trim(line.substr(start, end++ - start));
        if ((separator != ' ' || !field.empty()) && !visit(field)) return;
    }
}

// Spreadsheets and numpy spell a cell in many ways: "1", 1.0, 1,00, 1e+00, TRUE.
std::optional<int> parse_spelled_state(std::string_view field) {
    if (field.size() > 2 && field.front() == '"' && field.back() == '"') {
        field = trim(field.substr(1, field.size() - 2));
    }
    if (field.empty() || field.size() > 40) return std::nullopt;
    std::string text = lower_case(field);
    if (text == "true" || text == "false") return text == "true";
    if (!is_digit(text[0]) || (text[0] == '0' && is_digit(text[1]))) return std::nullopt;
    std::replace(text.begin(), text.end(), ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || *end != 0 || value >= limits::max_states) return std::nullopt;
    const int state = static_cast<int>(value);
    return state == value ? std::optional(state) : std::nullopt;
}

inline std::optional<int> parse_state(std::string_view field) {
    if (field.size() == 1 && is_digit(field[0])) return field[0] - '0';
    return parse_spelled_state(field);
}

bool is_empty_row(std::string_view line) { return has_only(line, ",;\" \t\f\v"); }

struct Shape {
    char separator = no_separator;
    std::int64_t columns = 0;
};

Shape shape_of(std::string_view row) {
    Shape shape{separator_of(row)};
    for_each_field(row, shape.separator, [&](auto) { return ++shape.columns != 0; });
    return shape;
}

// Whether a line is a title, and not a row with damage in it.
bool is_title(std::string_view line, const Shape& shape) {
    if (has_any(line, digits) && has_only(line, "0123456789.,;+-\" \t")) return false;
    const auto [separator, columns] = shape;
    std::int64_t fields = 0;
    bool has_cell = false;
    bool starts_with_cell = false;
    for_each_field(line, separator, [&](std::string_view field) {
        has_cell |= parse_state(field).value_or(2) <= 1;
        if (fields++ == 0) starts_with_cell = has_cell;
        return true;
    });
    // "0/1 matrix" and "10 x 10 board" start like rows, but go on with words.
    const bool worded = separator == no_separator && has_any(trim(line), " ");
    return worded || !(starts_with_cell || (has_cell && fields == columns));
}

std::string_view find_first_row(Lines lines) {
    for (std::string_view line; lines.next_filled(line);) {
        if (is_matrix_row(line)) return line;
    }
    return {};
}

class MatrixReader {
  public:
    explicit MatrixReader(Draft& draft) : draft_(draft) {}

    void read() {
        const std::string_view first_row = find_first_row(draft_.lines);
        const Shape shape = shape_of(first_row);
        const bool plain = !has_any(first_row, ",;\t");
        draft_.document.format = plain ? Format::text : Format::csv;
        for (std::string_view line; draft_.lines.next(line);) {
            const std::string_view trimmed = trim(line);
            if (is_empty_row(trimmed)) {
                if (!trimmed.empty()) note_empty_cell();
                continue;
            }
            // Not every '#' opens a comment: a row may start with a spreadsheet's "#N/A".
            const bool may_be_title = trimmed.data() < first_row.data() || trimmed[0] == '#';
            if (starts_with(trimmed, "# ") || (may_be_title && is_title(line, shape))) continue;
            // Compact rows stay so when damaged, for the message to point at the one bad cell.
            const bool compact = shape.separator == no_separator && !has_any(trimmed, ",; \t");
            read_row(line, compact ? no_separator : separator_of(line));
        }
        // Empty cells around a table are margins, unless they are how it spells its dead cells.
        if (first_empty_cell_line_ != 0 && only_ones_) {
            draft_.lines.blame(first_empty_cell_line_);
            throw InputError("there are empty cells and no zeros; write a dead cell as 0");
        }
    }

  private:
    void read_row(std::string_view line, char separator) {
        draft_.move_to(0, draft_.frame ? draft_.frame->height : 0);
        std::int64_t width = 0;
        std::int64_t margin = 0;
        bool after_gap = false;
        for_each_field(line, separator, [&](std::string_view field) {
            if (field.empty()) {
                if (separator != '\t') note_empty_cell();
                margin += width == 0;
                after_gap = width > 0;
                return true;
            }
            if (after_gap) refuse_empty_cell(width + 1);
            const std::optional<int> state = parse_state(field);
            if (!state) {
                throw InputError("cell " + std::to_string(width + 1) + " of this row is " +
                                 quote(field) + ", not 0 or 1");
            }
            if (!draft_.frame && *state >= draft_.document.rule.states()) {
                throw InputError("the first row holds " + quote(field) + ", which is no state of " +
                                 draft_.document.rule.text() +
                                 "; if it is a size or column numbers, remove it");
            }
            draft_.draw_cell(*state);
            only_ones_ &= *state == 1;
            return ++width <= limits::max_board_side;
        });
        // Empty columns on the left are harmless only if every row has as many.
        if (margin_.value_or(margin) != margin) refuse_empty_cell(1);
        margin_ = margin;
        end_matrix_row(draft_, width);
    }

    void note_empty_cell() {
        if (first_empty_cell_line_ == 0) first_empty_cell_line_ = draft_.lines.number();
    }

    [[noreturn]] static void refuse_empty_cell(std::int64_t column) {
        throw InputError("cell " + std::to_string(column) + " is empty; write a dead cell as 0");
    }

    Draft& draft_;
    std::optional<std::int64_t> margin_;
    std::int64_t first_empty_cell_line_ = 0;
    bool only_ones_ = true;
};

}  // namespace

bool is_matrix_row(std::string_view line) {
    if (line.size() > 1 && is_digit(line[0]) && has_any(line.substr(1, 1), ",;\t")) return true;
    bool sound = !is_empty_row(line);
    for_each_field(line, separator_of(line), [&](std::string_view field) {
        return sound &= field.empty() || parse_state(field).has_value();
    });
    return sound;
}

void end_matrix_row(Draft& draft, std::int64_t width) {
    if (!draft.frame) draft.frame = Size{width, 0};
    if (width != draft.frame->width) {
        throw InputError("the matrix is ragged: row " + std::to_string(draft.frame->height + 1) +
                         " has " + std::to_string(width) + (width == 1 ? " cell" : " cells") +
                         " and the first has " + std::to_string(draft.frame->width));
    }
    if (std::max(width, ++draft.frame->height) > limits::max_board_side) {
        throw InputError("the matrix is too large: the limit is " +
                         std::to_string(limits::max_board_side) + " cells a side");
    }
}

void read_matrix(Draft& draft) { MatrixReader(draft).read(); }

std::string comma_separated(const Row& row) {
    std::string line;
    for (const State state : row) {
        if (state > 9) line += std::to_string(state / 10);
        line += digits[state % 10];
        line += ',';
    }
    line.pop_back();
    return line;
}

void write_csv(std::ostream& out, const Document& document) {
    // Alone on a line, "12" would read back as two cells.
    const bool needs_comma = drawn_area(document).width == 1 && document.cells.max_state() > 9;
    for_each_row(document, [&](const Row& row) {
        out << comma_separated(row) << (needs_comma ? ",\n" : "\n");
    });
}

void write_text(std::ostream& out, const Document& document) {
    for_each_row(document, [&](const Row& row) {
        std::string line(row.size(), '0');
        for (std::size_t x = 0; x < row.size(); ++x) line[x] = digits[row[x]];
        out << line << '\n';
    });
}

}  // namespace life::detail
