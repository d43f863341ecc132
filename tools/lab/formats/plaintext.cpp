// Plaintext (.cells): a picture with a character for each cell, and comments that start with '!'.

#include <algorithm>
#include <ostream>
#include <utility>

#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

void read_comment(Draft& draft, std::string_view text) {
    Document& document = draft.document;
    if (document.name.empty() && take_word(text, "name:")) {
        document.name = printable_in_full(text);
    } else if (document.author.empty() && take_word(text, "author:")) {
        document.author = printable_in_full(text);
    } else {
        draft.add_comment(text);
    }
}

// Returns the cells of a row such as ". * ." without the gaps, if every gap is the given one.
std::optional<std::string> without_gaps(std::string_view row, std::string_view gap) {
    std::string cells;
    for (std::size_t at = 0; at < row.size(); at += 1 + gap.size()) {
        const bool last = at + 1 == row.size();
        if (is_blank(row[at]) || (!last && row.substr(at + 1, gap.size()) != gap)) return {};
        cells += row[at];
    }
    return cells;
}

// Returns the blanks between the picture's cells, which are none if the cells touch. Only a row
// with a '.' can tell, because the blank in "* *" may be a dead cell.
std::string_view gap_between_cells(Lines ahead) {
    for (std::string_view row; ahead.next_filled(row);) {
        if (row.size() < 2 || !contains(row, '.') || !has_only(row, ".Oo*#xX \t")) continue;
        const std::string_view gap = row.substr(1, row.find_first_not_of(" \t", 1) - 1);
        if (without_gaps(row, gap)) return gap;
    }
    return "";
}

// In a picture drawn with '#', only the place of a line such as "####" tells a row from a comment.
// This class refuses a picture in which that, or the mark for a live cell, is in doubt.
class LiveMarks {
  public:
    void comment() {
        if (hashed_)
            throw InputError("a comment among rows of '#' could be a row; start it with '!'");
        after_comment_ = true;
    }

    void row(std::string_view row, Lines ahead) {
        hashed_ |= contains(row, '#');
        crossed_ |= contains(row, 'x') || contains(row, 'X');
        lettered_ |= contains(row, 'O') || contains(row, 'o') || contains(row, '*');
        // In a picture with both 'X' and 'O', either letter may stand for the dead cells.
        if (hashed_ + crossed_ + lettered_ > 1) {
            throw InputError(std::string("live cells are drawn both with '") +
                             (hashed_ ? '#' : 'x') + "' and otherwise, as in " + quote(row));
        }
        std::string_view next;
        if (std::exchange(after_comment_, false) && has_only(row, "# \t") &&
            !(ahead.next_filled(next) && next.size() == row.size())) {
            throw InputError(quote(row) +
                             " could be a row or end the comment above; start comments with '!'");
        }
    }

  private:
    bool hashed_ = false;
    bool crossed_ = false;
    bool lettered_ = false;
    bool after_comment_ = false;
};

}  // namespace

void draw_picture_row(Draft& draft, std::string_view row, bool plaintext) {
    for (std::size_t at = 0; at < row.size(); ++at) {
        const char c = row[at];
        const int alive = (c == 'O') + (c == '*') + (c == 'o') +
                          (plaintext && (c == '#' || c == 'x' || c == 'X'));
        if (alive + (c == '.') == 0) {
            if (plaintext && is_digit(c) && has_only(row, "0123456789.O*") &&
                !is_digit(row.back())) {
                throw InputError("a count in a row, as in dblife files, is not supported; " +
                                 quote(row) + " needs each cell drawn");
            }
            if (plaintext && is_blank(c)) {
                throw InputError("a space in " + quote(row) +
                                 " could be a dead cell or only a gap; write dead cells as '.', "
                                 "and leave out the spaces");
            }
            throw InputError("a row takes only '.' for dead and 'O' or '*' for alive, not " +
                             quote(row.substr(at)));
        }
        draft.draw_short_run(1, alive != 0);
    }
}

void read_plaintext(Draft& draft) {
    draft.document.format = Format::cells;
    std::optional<std::string_view> indentation;
    LiveMarks marks;
    const std::string_view gap = gap_between_cells(draft.lines);
    Size size;
    std::int64_t y = 0;
    for (std::string_view line; draft.lines.next(line);) {
        const std::string_view row = trim(line);
        if (row.empty()) {
            ++y;
            continue;
        }
        const std::optional<std::string> joined =
            gap.empty() ? std::nullopt : without_gaps(row, gap);
        const std::string_view cells = joined ? *joined : row;
        if (row[0] == '!' || (row[0] == '#' && !has_only(cells, "#."))) {
            if (row[0] == '#') marks.comment();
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
        marks.row(row, draft.lines);
        if (!gap.empty() && !joined) {
            throw InputError("the cells of " + quote(row) +
                             " are not spaced like those of other rows");
        }
        draw_picture_row(draft, cells, true);
        size = {std::max(size.width, static_cast<std::int64_t>(cells.size())), ++y};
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
