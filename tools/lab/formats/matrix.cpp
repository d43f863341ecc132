#include "common/matrix.h"

#include <ostream>
#include <utility>

#include "lab/core/limits.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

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

}  // namespace

void read_matrix(Draft& draft) {
    Document& document = draft.document;
    Lines first = draft.lines;
    std::string_view line;
    const std::string_view text = first.rest();
    if ((first.next_filled(line) && first.number() < find_matrix(draft.lines)) ||
        contains(text, '#') || contains(text, '*') || contains(text, '=') ||
        text.find("//") != text.npos) {
        document.passed_over.insert("the text beside the cells");
    }
    Size& size = draft.frame.emplace();
    const MatrixLimits allowed{document.rule.states(), "rule " + document.rule.text(),
                               limits::max_board_side};
    const Notation notation = read_rows(draft.lines, allowed, [&](const Row& row) {
        draft.move_to(0, size.height++);
        size.width = static_cast<std::int64_t>(row.size());
        for (const State state : row) draft.draw_cell(state);
    });
    document.format = notation == Notation::nested      ? Format::json
                      : notation == Notation::separated ? Format::csv
                                                        : Format::text;
    if (size.width == 0) document.empty_rows = size.height;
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

void write_json(std::ostream& out, const Document& document) {
    out << '[';
    const char* separator = "";
    const auto write_row = [&](const std::string& cells) {
        out << std::exchange(separator, ",") << '[' << cells << ']';
    };
    if (document.cells.empty() && !document.topology.finite()) {
        for (std::int64_t row = 0; row < document.empty_rows.value_or(0); ++row) write_row("");
    } else {
        for_each_row(document, [&](const Row& row) { write_row(comma_separated(row)); });
    }
    out << "]\n";
}

}  // namespace life::detail
