#include <utility>

#include "lab/core/error.h"
#include "lab/formats/detail/bytes.h"
#include "lab/formats/detail/codecs.h"

namespace life {
namespace detail {
namespace {

using Reader = void (*)(Draft&);

// How many lines of title may stand above a matrix.
constexpr int max_title_lines = 20;

[[noreturn]] void refuse_format(const std::string& name) {
    throw InputError(name + " files are not supported; open it in Golly and save it as RLE");
}

// The reader that a line names outright, if it does.
Reader named_reader(std::string_view line) {
    if (take_word(line, "[m2]")) refuse_format("macrocell");
    if (!take_word(line, "#")) return nullptr;
    if (take_word(line, "mcell")) refuse_format("MCell");
    if (!take_word(line, "life") || !starts_with(line, "1.0")) return nullptr;
    if (starts_with(line, "1.05")) return read_life105;
    if (starts_with(line, "1.06")) return read_life106;
    refuse_format("Life " + printable(line.substr(0, 4)));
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

// Leaves `lines` at the line to blame if there is no reader.
Reader choose_reader(Lines& lines) {
    std::string_view line;
    bool has_blocks = false;
    for (bool has_remarks = false;; has_remarks = true) {
        if (!lines.next_filled(line)) {
            throw InputError(has_remarks ? "there are only comments, and no pattern"
                                         : "the input is empty");
        }
        if (const Reader reader = named_reader(line)) return reader;
        if (line[0] != '#') break;
        has_blocks |= line == "#P" || starts_with(line, "#P ");
    }
    if (is_rle_header(line)) return read_rle;
    if (line[0] == '!') return read_plaintext;
    if (has_only(line, ".Oo* \t")) return has_blocks ? read_life105 : read_plaintext;
    if (is_rle_data(line)) return read_rle;

    Lines ahead = lines;
    std::string_view later = line;
    for (int skipped = 0; skipped <= max_title_lines; ++skipped) {
        if (opens_json(later)) return read_json;
        if (is_matrix_row(later)) return read_matrix;
        if (is_rle_header(later)) {
            throw InputError("text before the RLE header must start with #C: " + quote(line));
        }
        if (line[0] != '.' && has_only(later, ".O") && has_any(later, "O")) {
            throw InputError("text before the rows must start with '!': " + quote(line));
        }
        if (!ahead.next_filled(later)) break;
    }
    // Probably a damaged first row, and then its reader has the better message.
    if (is_digit(line[0])) return read_matrix;
    if (line[0] == '.') return read_plaintext;
    if (starts_with(line, "-- ") || starts_with(line, "--[[")) refuse_format("Lua script");
    throw InputError(quote(line) + " does not start a pattern in a known format: RLE, plaintext, " +
                     "Life 1.05 or 1.06, or a 0/1 matrix as JSON, CSV or plain rows");
}

}  // namespace

void read_any(Draft& draft) {
    drop_fence(draft.lines);
    const Lines start = draft.lines;
    const Reader reader = choose_reader(draft.lines);
    draft.lines = start;
    reader(draft);
}

Document read_with(Reader reader, std::string_view text, const std::string& name,
                   const Overrides& overrides, std::uint64_t max_live_cells) {
    Draft draft(text, name, overrides, max_live_cells);
    try {
        reader(draft);
        return draft.finish();
    } catch (const InputError& error) {
        throw InputError(draft.place() + error.what());
    }
}

}  // namespace detail

Document parse_document(std::string bytes, const std::string& name, const Overrides& overrides) {
    std::string text = detail::decode(std::move(bytes), name, limits::max_unpacked_bytes);
    detail::respell_kata_notation(text);
    return detail::read_with(detail::read_any, text, name, overrides, limits::max_file_live_cells);
}

Document read_document(const std::string& path, const Overrides& overrides) {
    const std::string name = path == "-" ? "stdin" : printable(path);
    return parse_document(detail::read_bytes(path, name, limits::max_file_bytes), name, overrides);
}

}  // namespace life
