// Reads and writes CSV. The reader keeps each cell's place in the file, so that a gradebook can be
// filled in without a change to any other byte.

#include "kata/review/report/csv.h"

#include <regex>

#include "common/text.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

bool looks_like_formula(const std::string& text) { return trim(text).find_first_of("=+-@") == 0; }

// Also takes away the apostrophe that csv_field() puts before a formula.
std::string cleaned(const std::string& raw) {
    Words lines = split(decoded(trimmed(raw)), '\n');
    for (std::string& line : lines) line = printable_in_full(line);
    const std::string text = trimmed(joined_by("\n", lines));
    return starts_with(text, "'") && looks_like_formula(text.substr(1)) ? text.substr(1) : text;
}

CsvCell read_cell(const std::string& bytes, std::size_t start, char separator) {
    CsvCell cell{"", start, start};
    for (; cell.end < bytes.size(); ++cell.end) {
        const char next = bytes[cell.end];
        if (!cell.has_open_quote && (next == separator || next == '\r' || next == '\n')) break;
        if (next != '"' || (!cell.has_open_quote && !trim(cell.text).empty())) {
            cell.text += next;
        } else if (cell.has_open_quote && bytes[cell.end + 1] == '"') {
            cell.text += bytes[++cell.end];
        } else {
            cell.has_open_quote = !cell.has_open_quote;
        }
    }
    cell.text = cleaned(cell.text);
    return cell;
}

CsvTable read_table(const std::string& bytes, char separator, bool (*is_headings)(const CsvRow&)) {
    CsvTable table{separator};
    CsvRow row;
    bool is_filled = false;
    for (std::size_t at = starts_with(bytes, byte_order_mark) ? 3 : 0; at <= bytes.size(); ++at) {
        const CsvCell& cell = row.emplace_back(read_cell(bytes, at, separator));
        is_filled = is_filled || !cell.text.empty();
        at = cell.end;
        if (bytes[at] == separator) continue;
        if (!table.headings.empty() && is_filled) table.rows.push_back(row);
        if (table.headings.empty() && is_headings(row)) table.headings = row;
        row.clear();
        is_filled = false;
    }
    return table;
}

}  // namespace

CsvTable read_csv(const std::string& bytes, const std::string& name,
                  bool (*is_headings)(const CsvRow&)) {
    CsvTable widest;
    for (const char separator : {',', ';', '\t'}) {
        const CsvTable table = read_table(bytes, separator, is_headings);
        if (table.headings.size() > widest.headings.size()) widest = table;
    }
    for (const CsvRow& row : widest.rows) {
        if (row.back().has_open_quote)
            fail_after(bytes.substr(0, row.back().start), name, "a quote is never closed");
    }
    return widest;
}

std::optional<double> number_in(const std::string& text) {
    static const std::regex number(
        R"((\d{1,3}\D{1,3}\d{3}(?=[.,])|\d{1,9})(?:[.,](\d{1,20}(?:[eE][-+]?\d\d?)?))?)");
    static const std::regex thousands_separator(R"(\D)");
    std::smatch parts;
    if (!std::regex_match(text, parts, number)) return std::nullopt;
    return std::stod(std::regex_replace(parts.str(1), thousands_separator, "") + "." +
                     parts.str(2));
}

std::string csv_field(const std::string& text) {
    if (!looks_like_formula(text) && !has_any(text, "\",; \t\n")) return text;
    std::string field = looks_like_formula(text) ? "\"'" : "\"";
    for (const char character : text) field.append(character == '"' ? 2 : 1, character);
    return field + "\"";
}

std::string csv_line(const Words& cells) {
    Words fields;
    for (const std::string& cell : cells) fields.push_back(csv_field(cell));
    return joined_by(",", fields) + "\n";
}

}  // namespace kata
