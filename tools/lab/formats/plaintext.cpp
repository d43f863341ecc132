#include <algorithm>
#include <ostream>

#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

void read_comment(Draft& draft, std::string_view text) {
    Document& document = draft.document;
    if (document.name.empty() && take_word(text, "name:")) {
        document.name = printable(text);
    } else if (document.author.empty() && take_word(text, "author:")) {
        document.author = printable(text);
    } else {
        draft.add_comment(text);
    }
}

}  // namespace

void draw_picture_row(Draft& draft, std::string_view row) {
    for (std::size_t at = 0; at < row.size(); ++at) {
        const char c = row[at];
        const int alive = (c == 'O') + (c == '*') + (c == 'o');
        if (alive + (c == '.') == 0) {
            throw InputError("a row takes only '.' for dead and 'O' or '*' for alive, not " +
                             quote(row.substr(at)));
        }
        draft.draw_short_run(1, alive != 0);
    }
}

void read_plaintext(Draft& draft) {
    draft.document.format = Format::cells;
    std::optional<std::string_view> indentation;
    Size size;
    std::int64_t y = 0;
    for (std::string_view line; draft.lines.next(line);) {
        const std::string_view row = trim(line);
        if (row.empty()) {
            ++y;
            continue;
        }
        // "#.#" is someone's row of cells, and must not vanish as a comment.
        if (row[0] == '!' || (row[0] == '#' && !has_only(row, "#."))) {
            read_comment(draft, row.substr(1));
            if (!indentation) y = 0;
            continue;
        }
        const std::string_view blanks = line.substr(0, row.data() - line.data());
        if (indentation.value_or(blanks) != blanks) {
            throw InputError("this row is not indented like the first; write dead cells as '.'");
        }
        indentation = blanks;
        draft.move_to(0, y);
        draw_picture_row(draft, row);
        size = {std::max(size.width, static_cast<std::int64_t>(row.size())), ++y};
    }
    if (!indentation) throw InputError("there are only comments, and no pattern");
    draft.frame = size;
}

void write_plaintext(std::ostream& out, const Document& document) {
    write_remark(out, "!Name: ", document.name);
    write_remark(out, "!Author: ", document.author);
    for (const std::string& comment : document.comments) write_remark(out, "! ", comment);
    for_each_row(document, [&](const Row& row) {
        std::string line(row.size(), '.');
        for (std::size_t x = 0; x < row.size(); ++x) line[x] = ".O"[row[x]];
        out << line << '\n';
    });
}

}  // namespace life::detail
