#pragma once

#include <algorithm>
#include <cstdlib>

#include "common/text.h"

// For matrix.cpp: how one line falls into cells, and how a cell is spelled.
namespace common::matrix_text {

using Text = std::string_view;

constexpr int no_state = 256;
constexpr char touching = 0;  // The separator of 0110.
constexpr Text padding = ",;\" \t\f\v";

inline Text stripped(Text text) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

// Spreadsheets and numpy spell a cell in many ways: "1", 1.0, 1,00, 1e+00, TRUE.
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
    return std::all_of(line.begin(), line.end(), is_digit) ? touching : ',';
}

// Calls visit(field), with the field trimmed.
template <class Visit>
void for_each_field(Text line, char separator, Visit visit) {
    if (separator == touching || separator == ' ') line = trim(line);
    const char other = separator == ' ' ? '\t' : separator;
    for (std::size_t start = 0, end = 0; start < line.size(); start = ++end) {
        if (separator == touching) {
            visit(line.substr(start, 1));
            continue;
        }
        if (line[start] == '"') end = std::min(line.find('"', start + 1), line.size());
        while (end < line.size() && line[end] != separator && line[end] != other) ++end;
        const Text field = trim(line.substr(start, end - start));
        if (separator != ' ' || !field.empty()) visit(field);
    }
}

// The row inside the quotes or before the closing mark of "0,1,0" or 010, or 0 1 0;
inline Text unwrapped(Text line, int states) {
    const Text core = stripped(line);
    if (core.size() == line.size() || contains(core, '"')) return line;
    const bool pair =
        core.size() == 3 && core[1] == ',' && trim(line).size() <= 4 + 2U * contains(line, '"');
    if (!pair && state_of(core) < states) return line;
    return contains(line, '"') || separator_of(core) != separator_of(line) ? core : line;
}

inline bool has_only_cells(Text line, int states) {
    line = unwrapped(line, states);
    bool sound = !stripped(line).empty();
    for_each_field(line, separator_of(line), [&](Text field) {
        sound = sound && (field.empty() || state_of(field) < states);
    });
    return sound;
}

}  // namespace common::matrix_text
