#pragma once

#include <functional>
#include <iosfwd>
#include <string_view>
#include <vector>

#include "lab/formats/detail/draft.h"
#include "lab/formats/formats.h"

// The readers and writers, one source file a format, and what the writers share.
namespace life::detail {

void read_rle(Draft& draft);
void read_plaintext(Draft& draft);
void read_life105(Draft& draft);
void read_life106(Draft& draft);
void read_macrocell(Draft& draft);
void read_matrix(Draft& draft);

// Chooses among the readers by content.
void read_any(Draft& draft);

// Runs one reader on decoded text, and puts the name and line in front of its errors.
Document read_with(void (*reader)(Draft&), std::string_view text, const std::string& name,
                   const Overrides& overrides, std::uint64_t max_live_cells);

// The '#' lines that Life 1.05 and 1.06 have in common.
void read_life_remark(Draft& draft, std::string_view line);

// Draws a row of '.' and 'O' or '*', as in Life 1.05. Plaintext may also use '#' or 'x'.
void draw_picture_row(Draft& draft, std::string_view row, bool plaintext = false);

void write_rle(std::ostream& out, const Document& document);
void write_plaintext(std::ostream& out, const Document& document);
void write_life106(std::ostream& out, const Document& document);
void write_macrocell(std::ostream& out, const Document& document);
void write_csv(std::ostream& out, const Document& document);
void write_text(std::ostream& out, const Document& document);
void write_json(std::ostream& out, const Document& document);

bool is_gzip_path(const std::string& path);

// What formats that spell out every cell show: all of a bounded axis, the live part of an endless
// one, and never less than one cell.
Rect drawn_area(const Document& document);

// Visits the states of each row of drawn_area.
using Row = std::vector<State>;
void for_each_row(const Document& document, const std::function<void(const Row&)>& visit);

// Writes `text` after `prefix`, broken at spaces into lines of 70 characters. "" writes nothing.
void write_remark(std::ostream& out, std::string_view prefix, std::string_view text);

// The #N, #O and #C lines of RLE and macrocell.
void write_remarks(std::ostream& out, const Document& document);

}  // namespace life::detail
