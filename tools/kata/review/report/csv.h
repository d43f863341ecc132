// Reads a CSV file as a course system exports it or as a spreadsheet saves it, and writes one.

#pragma once

#include <optional>

#include "kata/plumbing.h"

namespace kata {

struct CsvCell {
    std::string text;       // Without its quotes, as printable UTF-8. It may have several lines.
    std::size_t start = 0;  // These two say which bytes of the file hold the cell.
    std::size_t end = 0;
    bool has_open_quote = false;
};
using CsvRow = std::vector<CsvCell>;

struct CsvTable {
    char separator = ',';
    CsvRow headings = {};           // Empty if the file has no row of headings.
    std::vector<CsvRow> rows = {};  // The rows below the headings, except those that are empty.
};

// Skips any rows, such as a title, above the first one that satisfies `is_headings`. The separator
// may be a comma, a semicolon or a tab. `name` is the file's name, for error messages.
CsvTable read_csv(const std::string& bytes, const std::string& name,
                  bool (*is_headings)(const CsvRow&));

// Reads a number such as 7.5, 7,5, 1,500.00 or 7.5E+01. Its last point or comma starts the
// decimals.
std::optional<double> number_in(const std::string& text);

// Quotes the text if need be. Puts an apostrophe before what a spreadsheet would run as a formula.
std::string csv_field(const std::string& text);
std::string csv_line(const Words& cells);

// Excel reads a CSV file as UTF-8 only if it starts with this.
inline constexpr const char* byte_order_mark = "\ufeff";

}  // namespace kata
