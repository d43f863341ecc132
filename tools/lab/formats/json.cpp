#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <ostream>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

using Json = nlohmann::json;

// The parser tells its handler no positions, so this iterator keeps one where we can see it.
struct WatchedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;

    reference operator*() const { return **at; }
    WatchedIterator& operator++() {
        ++*at;
        return *this;
    }
    bool operator!=(const WatchedIterator& other) const { return *at != *other.at; }
};

// Takes the parser's events one by one: no tree is built, and nesting stops at the third level.
class MatrixHandler {
  public:
    explicit MatrixHandler(Draft& draft) : draft_(draft) {}

    bool start_array(std::size_t /*size*/) {
        if (++depth_ > 2) refuse("a list nested three deep");
        draft_.move_to(0, draft_.frame ? draft_.frame->height : 0);
        width_ = 0;
        return true;
    }

    bool end_array() {
        if (depth_-- == 2) end_matrix_row(draft_, width_);
        return true;
    }

    bool number_unsigned(std::uint64_t value) {
        if (depth_ != 2) refuse("a cell outside a row");
        if (value >= limits::max_states) refuse("the cell " + std::to_string(value));
        draft_.draw_cell(static_cast<int>(value));
        if (++width_ > limits::max_board_side) end_matrix_row(draft_, width_);
        return true;
    }

    bool number_float(double value, const std::string& text) {
        const bool whole = value >= 0 && value < limits::max_states && value == int(value);
        return whole ? number_unsigned(int(value)) : refuse("the cell " + quote(text));
    }

    bool number_integer(std::int64_t value) { return number_float(value, std::to_string(value)); }
    bool boolean(bool alive) { return number_unsigned(alive ? 1 : 0); }

    bool string(const std::string& text) {
        return text == "0" || text == "1" ? boolean(text == "1")
                                          : refuse("the text " + quote(text));
    }

    static bool null() { return refuse("null"); }
    static bool start_object(std::size_t /*size*/) { return refuse("an object"); }

    // The parser wants these, but never gets as far as calling them.
    static bool key(const std::string& /*name*/) { return false; }
    static bool end_object() { return false; }
    static bool binary(const Json::binary_t& /*bytes*/) { return false; }

    static bool parse_error(std::size_t /*offset*/, const std::string& token,
                            const Json::exception& error) {
        // The message reads "[id] parse error at ... - cause; last read: 'all of the token'".
        std::string_view cause = error.what();
        const auto dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        if (starts_with(cause, "unexpected ']'; expected '['")) cause = "a comma ends a list";
        if (cause == "unexpected number literal; expected ']'" ||
            cause == "unexpected '['; expected ']'") {
            cause = "a comma is missing";
        }
        const auto cut = cause.find("; last read");
        const std::string tail = token.substr(std::max<std::size_t>(token.size(), 12) - 12);
        throw InputError(
            "not valid JSON: " + printable(cause.substr(0, std::min<std::size_t>(cut, 100))) +
            (cut != std::string_view::npos ? " at the end of " + quote(tail) : ""));
    }

  private:
    [[noreturn]] static bool refuse(const std::string& found) {
        throw InputError("expected a JSON matrix of 0 and 1, such as [[0,1],[1,0]], but found " +
                         found);
    }

    Draft& draft_;
    int depth_ = 0;
    std::int64_t width_ = 0;
};

}  // namespace

void read_json(Draft& draft) {
    draft.document.format = Format::json;
    std::string_view line;
    for (Lines ahead = draft.lines; ahead.next_filled(line) && !opens_json(line);) {
        draft.lines = ahead;  // A title.
    }
    const std::string_view text = draft.lines.rest();
    const char* at = text.data();
    const char* end = at + text.size();
    MatrixHandler handler(draft);
    try {
        Json::sax_parse(WatchedIterator{&at}, WatchedIterator{&end}, &handler,
                        Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    } catch (const InputError&) {
        // The last character read may be the line break after the culprit.
        const auto breaks = std::count(text.data(), at == text.data() ? at : at - 1, '\n');
        draft.lines.blame(draft.lines.number() + 1 + breaks);
        throw;
    }
    if (draft.frame && draft.frame->width == 0) draft.document.empty_rows = draft.frame->height;
}

bool opens_json(std::string_view line) {
    if (starts_with(line, "{") || starts_with(line, "/*")) return true;
    return take_word(line, "[") && has_only(line.substr(0, 1), "[]/\"0123456789");
}

void write_json(std::ostream& out, const Document& document) {
    out << '[';
    const char* separator = "";
    const auto write_row = [&](const std::string& cells) {
        out << std::exchange(separator, ",") << '[' << cells << ']';
    };
    if (document.cells.empty() && !document.topology.finite()) {
        for (std::int64_t row = 0; row < document.empty_rows; ++row) write_row("");
    } else {
        for_each_row(document, [&](const Row& row) { write_row(comma_separated(row)); });
    }
    out << "]\n";
}

}  // namespace life::detail
