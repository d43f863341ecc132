// The part of the matrix reader that cuts one line into fields, and reads a field as a cell.

#pragma once

#include <algorithm>
#include <cstdlib>

#include "common/text.h"

namespace common::matrix_text {

using Text = std::string_view;

constexpr int no_state = 256;
constexpr char no_separator = 0;  // The cells of a row such as 0110 have nothing between them.
constexpr Text padding = ",;\" \t\f\v";

inline Text without_padding(Text text) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

// Spreadsheets and NumPy spell a cell in many ways: "1", 1.0, 1,00, 1e+00, TRUE.
inline int spelled_state(Text field) {
    if (field.size() > 2 && field.front() == '"' && field.back() == '"') {
        field = trim(field.substr(1, field.size() - 2));
    }
    if (field.empty() || field.size() > 40) return no_state;
    std::string text = lower_case(field);
    if (text == "true" || text == "false") return text == "true";
    if (!is_digit(text[0]) || (text[0] == '0' && is_digit(text[1]))) return no_state;
    // With no decimal mark left in it, strtod reads the number alike in every locale.
    double scale = 1;
    if (const auto mark = text.find_first_of(".,"); mark != Text::npos) {
        text.erase(mark, 1);
        for (auto at = mark; is_digit(text[at]); ++at) scale *= 10;
    }
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end) / scale;
    const bool decimal =
        *end == 0 && !contains(text, 'x') && !contains(text, '.') && !contains(text, ',');
    return decimal && value < no_state && value == int(value) ? int(value) : no_state;
}

inline int state_of(Text field) {
    return field.size() == 1 && is_digit(field[0]) ? field[0] - '0' : spelled_state(field);
}

// Semicolons and tabs go first: where spreadsheets use them, a comma may be the decimal mark.
inline char separator_of(Text line) {
    line = trim(line);
    if (contains(line, ';')) return ';';
    if (contains(line, '\t') && !contains(line, ' ') && line.find(",\t") == Text::npos) return '\t';
    if (contains(line, ',')) return ',';
    if (contains(line, ' ')) return ' ';
    return std::all_of(line.begin(), line.end(), is_digit) ? no_separator : ',';
}

// Calls visit(field) for each field of the line, with the field trimmed.
template <class Visit>
void for_each_field(Text line, char separator, Visit visit) {
    if (separator == no_separator || separator == ' ') line = trim(line);
    const char other = separator == ' ' ? '\t' : separator;
    for (std::size_t start = 0, end = 0; start < line.size(); start = ++end) {
        if (separator == no_separator) {
            visit(line.substr(start, 1));
            continue;
        }
        if (line[start] == '"') end = std::min(line.find('"', start + 1), line.size());
        while (end < line.size() && line[end] != separator && line[end] != other) ++end;
        const Text field = trim(line.substr(start, end - start));
        if (separator != ' ' || !field.empty()) visit(field);
    }
}

// Returns a row without the quotes around it, as in `"0,1,0"`, and without a mark that only ends
// it, as in `010,` or `0 1 0;`.
inline Text without_wrapping(Text line, int states) {
    const Text core = without_padding(line);
    if (core.size() == line.size() || contains(core, '"')) return line;
    // Without quotes, `1,0` is two cells and not one with a decimal comma.
    const bool pair =
        core.size() == 3 && core[1] == ',' && trim(line).size() <= 4 + 2U * contains(line, '"');
    if (!pair && state_of(core) < states) return line;
    return contains(line, '"') || separator_of(core) != separator_of(line) ? core : line;
}

inline bool has_only_cells(Text line, int states) {
    line = without_wrapping(line, states);
    bool valid = !without_padding(line).empty();
    for_each_field(line, separator_of(line), [&](Text field) {
        valid = valid && (field.empty() || state_of(field) < states);
    });
    return valid;
}

}  // namespace common::matrix_text
