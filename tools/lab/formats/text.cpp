#include "lab/formats/detail/text.h"

#include <algorithm>
#include <charconv>

#include "lab/core/error.h"
#include "lab/formats/formats.h"

namespace life {
namespace {

// Takes one character off the front. A byte that is not sound UTF-8 is read as Latin-1.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead < 0xc2 || lead > 0xf4 ? 1 : 2 + (lead > 0xdf) + (lead > 0xef);
    char32_t code = lead & (0x7f >> length);
    std::size_t taken = 1;
    for (; taken < std::min(length, text.size()) && (text[taken] & 0xc0) == 0x80; ++taken) {
        code = code << 6 | (text[taken] & 0x3f);
    }
    const bool sound =
        length > 1 && taken == length && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    text.remove_prefix(sound ? length : 1);
    return sound ? code : lead;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
        detail::append_utf8(result, code == '\t' ? ' ' : control ? '?' : code);
    }
    return result;
}

namespace detail {

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

bool take_word(std::string_view& text, std::string_view word) {
    const std::string_view trimmed = trim(text);
    if (lower_case(trimmed.substr(0, word.size())) != word) return false;
    text = trim(trimmed.substr(word.size()));
    return true;
}

template <class Number>
Number take_number(std::string_view& text, std::string_view what) {
    text = trim(text);
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(end - text.data());
    if (error == std::errc::result_out_of_range) {
        throw InputError(std::string(what) + " is too large: " + quote(text));
    }
    if (text.empty()) throw InputError(std::string(what) + " is missing");
    if (error != std::errc{} || has_any(rest.substr(0, 1), ".+-")) {
        throw InputError(std::string(what) + " must be a whole number, not " + quote(text));
    }
    text = trim(rest);
    if (has_any(text.substr(0, 1), ",;")) text = trim(text.substr(1));
    return number;
}

template std::int64_t take_number(std::string_view&, std::string_view);
template std::uint64_t take_number(std::string_view&, std::string_view);

std::string quote(std::string_view text) {
    std::string_view rest = text;
    for (int shown = 0; shown < 30 && !rest.empty(); ++shown) take_character(rest);
    text.remove_suffix(rest.size());
    return "'" + printable(text) + (rest.empty() ? "'" : "...'");
}

void append_utf8(std::string& text, char32_t code) {
    const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(tail == 0 ? code : 0xff80 >> tail | code >> 6 * tail);
    for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

bool Lines::next(std::string_view& line) {
    if (rest_.empty()) return false;
    line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    return true;
}

bool Lines::next_filled(std::string_view& line) {
    while (next(line)) {
        line = trim(line);
        if (!line.empty()) return true;
    }
    return false;
}

}  // namespace detail
}  // namespace life
