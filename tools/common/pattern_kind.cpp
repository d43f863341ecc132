// Tells a pattern file's format from its first lines, and names the formats that nothing here
// reads.

#include "common/pattern_kind.h"

#include "common/matrix.h"

namespace common {
namespace {

[[noreturn]] void refuse_format(const std::string& name) {
    throw UserError(name + " files are not supported; open it in Golly and save it as RLE");
}

// A pattern copied from a chat or a README comes between two lines of backticks.
void drop_fence(Lines& lines) {
    constexpr std::string_view fence = "```";
    Lines inside = lines;
    std::string_view line;
    if (!inside.next_filled(line) || !starts_with(line, fence)) return;
    const std::string_view text = inside.rest();
    const auto end = text.find(fence);
    if (end == std::string_view::npos || !has_only(text.substr(end), "` \t\n")) return;
    lines = Lines(text.substr(0, end));
    lines.blame(inside.number());
}

bool is_rle_data(std::string_view line) {
    if (has_only(line, "0123456789bo")) return has_any(line, "b") || line.back() == 'o';
    const std::string_view cells = line.substr(0, line.find('!'));
    std::string allowed = "0123456789bo$. \tABCDEFGHIJKLMNOPQRSTUVWX";
    // The prefixes of high states count only beside a count or a '$', or "sort!" would be cells.
    if (has_any(cells, "$0123456789")) allowed += "pqrstuvwxy";
    return has_any(line, "$!") && has_only(cells, allowed);
}

// True for rows of 'b' and 'o', which are RLE with no '$'. A row such as "ooo" also suits
// plaintext, so the first row with anything else decides.
bool has_rows_of_b_and_o(std::string_view line, Lines rest) {
    while (has_only(line, "o \t") && rest.next_filled(line)) continue;
    return contains(line, 'b') && has_only(line, "0123456789bo$! \t");
}

// In David Bell's format, a line such as 2k3h@! follows the comments and moves to the first cell.
bool is_dblife(std::string_view line, Lines rest) {
    while (line[0] == '!' && rest.next_filled(line)) continue;
    return line.find("@!") != line.npos &&
           has_only(line.substr(0, line.find('@')), "0123456789-hjkl ");
}

PatternKind read_until_known(Lines& lines) {
    const std::int64_t matrix_line = find_matrix(lines);
    std::string_view line;
    bool has_blocks = false;
    bool has_hash_rows = false;
    for (bool has_comments = false;; has_comments = true) {
        if (!lines.next_filled(line)) {
            if (has_hash_rows) return PatternKind::plaintext;
            throw UserError(has_comments ? "there are only comments, and no pattern"
                                         : "the input is empty");
        }
        std::string_view name = line;
        if (take_word(name, "[m2]")) return PatternKind::macrocell;
        if (!take_word(name, "#")) break;
        if (take_word(name, "mcell")) refuse_format("MCell");
        if (take_word(name, "life") && starts_with(name, "1.0")) {
            if (starts_with(name, "1.05")) return PatternKind::life105;
            if (starts_with(name, "1.06")) return PatternKind::life106;
            refuse_format("Life " + printable_in_full(name.substr(0, 4)));
        }
        has_hash_rows =
            has_only(line, "#. \t") && (has_hash_rows || !has_comments || line.size() > 1);
        has_blocks |= line == "#P" || starts_with(line, "#P ");
    }
    if (matrix_line != 0 && matrix_line <= lines.number()) return PatternKind::matrix;
    if (is_dblife(line, lines)) refuse_format("dblife");
    if (line[0] == '!') return PatternKind::plaintext;
    // Above a matrix, a line such as "x x" or "b b" is a title.
    if (matrix_line == 0 && has_rows_of_b_and_o(line, lines)) return PatternKind::rle;
    if (has_only(line, ".Oo*# \t") || (matrix_line == 0 && has_only(line, ".xX \t"))) {
        return has_blocks ? PatternKind::life105 : PatternKind::plaintext;
    }
    if (is_rle_header(line) || is_rle_data(line)) return PatternKind::rle;

    Lines ahead = lines;
    std::string_view later;
    for (int titles = 1; titles <= max_title_lines && ahead.next_filled(later); ++titles) {
        if (starts_with(line, "--") && starts_with(later, "local ")) refuse_format("Lua script");
        if (ahead.number() == matrix_line) break;
        if (is_rle_header(later)) {
            throw UserError("text before the RLE header must start with #C: " + quote(line));
        }
        if (line[0] != '.' && has_only(later, ".O") && has_any(later, "O")) {
            throw UserError("text before the rows must start with '!': " + quote(line));
        }
    }
    // A digit or a dot is probably a damaged first row, and then its reader has the better message.
    if (matrix_line != 0 || is_digit(line[0])) return PatternKind::matrix;
    if (line[0] == '.') return PatternKind::plaintext;
    if (starts_with(line, "-- ") || starts_with(line, "--[[")) refuse_format("Lua script");
    throw UserError(quote(line) + " does not start a pattern in a known format: RLE, plaintext, " +
                    "Life 1.05 or 1.06, or a 0/1 matrix as JSON, CSV or plain rows");
}

}  // namespace

std::string name_of(PatternKind kind) {
    const char* names[] = {"a matrix", "RLE", "plaintext", "Life 1.05", "Life 1.06", "macrocell"};
    return names[static_cast<int>(kind)];
}

bool is_rle_header(std::string_view line) {
    return (take_word(line, "x") || take_word(line, "y") || take_word(line, "rule")) &&
           starts_with(line, "=");
}

PatternKind kind_of_pattern(Lines& lines) {
    drop_fence(lines);
    const Lines start = lines;
    const PatternKind kind = read_until_known(lines);
    lines = start;
    return kind;
}

}  // namespace common
