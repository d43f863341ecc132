// Turns the bytes of a file into clean text, and helps to read that text line by line.

#include "common/text.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace common {
namespace {

using namespace std::string_view_literals;
using kata::character_length;

std::string to_utf8(std::string bytes, const char* encoding, const std::string& name) {
    const iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == iconv_t(-1)) {  // NOLINT(performance-no-int-to-ptr)
        throw UserError(name + ": this system cannot read " + encoding + "; save it as UTF-8");
    }
    std::string text;
    char* next = bytes.data();
    std::size_t left = bytes.size();
    for (bool valid = true; valid && left > 0;) {
        char piece[1 << 16];
        char* end = piece;
        std::size_t room = sizeof piece;
        valid = iconv(converter, &next, &left, &end, &room) != std::size_t(-1) || errno == E2BIG;
        text.append(piece, end);
    }
    iconv_close(converter);
    if (left > 0) fail_after(text, name, "the text is cut off or damaged within a character");
    return text;
}

// This works in place, to spare a copy of a huge file. So `to` may not be longer than `from`.
void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::size_t read = text.find(from);
    if (read == std::string::npos) return;
    char* write = &text[read];
    while (read < text.size()) {
        read += from.size();
        const std::size_t kept = std::min(text.find(from, read), text.size()) - read;
        write = std::copy(to.begin(), to.end(), write);
        std::char_traits<char>::move(write, &text[read], kept);
        write += kept;
        read += kept;
    }
    text.resize(write - text.data());
}

}  // namespace

std::string decoded(std::string bytes, const std::string& name) {
    // iconv takes the byte order from the mark.
    if (starts_with(bytes, "\xff\xfe\0\0"sv) || starts_with(bytes, "\0\0\xfe\xff"sv)) {
        bytes = to_utf8(std::move(bytes), "UTF-32", name);
    } else if (starts_with(bytes, "\xff\xfe") || starts_with(bytes, "\xfe\xff")) {
        bytes = to_utf8(std::move(bytes), "UTF-16", name);
    }
    replace_all(bytes, "\xef\xbb\xbf", "");  // Files that were joined have several marks.
    // A file that is converted to CRLF twice has "\r\r\n" at the end of each line.
    for (const char* line_end : {"\r\r\n", "\r\n", "\r"}) replace_all(bytes, line_end, "\n");
    return bytes;
}

std::string plain_text(std::string bytes, const std::string& name) {
    constexpr std::pair<std::string_view, const char*> refusals[] = {
        {"PK\x03\x04", "zip archives and spreadsheets are not supported; unpack it or save as CSV"},
        {"\xd0\xcf\x11\xe0", "Office files are not supported; save it as CSV"},
        {"\x1f\x8b", "this is a gzip file; unpack it first"},
        {"\xfd\x37zXZ", "xz files are not supported; unpack it first"},
        {"BZh9", "bzip2 files are not supported; unpack it first"},
        {"\x89PNG", "PNG pictures cannot be read as patterns"},
        {"GIF8", "GIF pictures cannot be read as patterns"},
        {"{\\rtf", "rich text is not supported; save it as plain text"}};
    std::string text = decoded(std::move(bytes), name);
    for (const auto& [mark, cause] : refusals) {
        if (starts_with(text, mark)) fail_after("", name, cause);
    }
    if (contains(text, '\0')) {
        fail_after(text.c_str(), name,
                   "a zero byte: the file is damaged, is not text, or is UTF-16 with no "
                   "byte-order mark; save it as UTF-8");
    }
    // Web pages leave zero-width and no-break spaces in a text, and DOS ends it with a mark.
    replace_all(text, "\xe2\x80\x8b", "");
    replace_all(text, "\xc2\xa0", " ");
    if (!text.empty() && text.back() == '\x1a') text.pop_back();
    return text;
}

void fail_after(std::string_view valid_part, const std::string& name, const std::string& cause) {
    const auto line = std::count(valid_part.begin(), valid_part.end(), '\n') + 1;
    throw UserError(name + ":" + std::to_string(line) + ": " + cause);
}

std::string printable_in_full(std::string_view text) {
    std::string utf8;
    for (; !text.empty(); text.remove_prefix(character_length(text))) {
        const std::string_view character = text.substr(0, character_length(text));
        const unsigned byte = text[0] & 0xff;
        if (character.size() == 1 && byte > 0x7f) {
            utf8 += {char(0xc0 | byte >> 6), char(0x80 | (byte & 0x3f))};
        } else {
            utf8 += character;
        }
    }
    return kata::printable(utf8, std::string::npos);
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return result;
}

bool take_word(std::string_view& text, std::string_view word) {
    const std::string_view start = trim(text);
    if (lower_case(start.substr(0, word.size())) != word) return false;
    text = trim(start.substr(word.size()));
    return true;
}

std::string quote(std::string_view text) {
    std::size_t end = 0;
    for (int count = 0; count < 30 && end < text.size(); ++count) {
        end += character_length(text.substr(end));
    }
    return "'" + printable_in_full(text.substr(0, end)) + (end == text.size() ? "'" : "...'");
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

}  // namespace common
