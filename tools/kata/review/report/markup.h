// Writes Markdown in which a student's or a teacher's text stays plain text, and formats numbers.

#pragma once

#include "kata/review/report/csv.h"

namespace kata {

// Escapes the text for use in a heading, a sentence or a table cell.
std::string markdown_text(const std::string& text);
std::string markdown_list(const Words& items);
std::string markdown_block(const std::string& lines);

// The first row holds the headings.
std::string markdown_table(const std::vector<Words>& rows);

std::string joined_by(const std::string& separator, const Words& parts);

// Writes a ratio with few digits, as in 0.05, 1.5 or 20.
std::string rounded(double ratio);

// Writes a score with at most two decimals, as in 75 or 7.25. No score gives an empty text.
std::string score_text(std::optional<double> score);

}  // namespace kata
