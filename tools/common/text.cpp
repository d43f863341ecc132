#include "common/text.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace common {
namespace {

using namespace std::string_view_literals;

// The length of the first character. A byte that is not sound UTF-8 stands alone.
std::size_t character_length(std::string_view text) {
    const unsigned lead = text[0] & 0xff;
    const std::size_t length = lead < 0xc2 || lead > 0xf4 ? 1 : 2 + (lead > 0xdf) + (lead > 0xef);
    char32_t code = lead & (0x7f >> length);
    for (std::size_t at = 1; at < length; ++at) {
        if (at == text.size() || (text[at] & 0xc0) != 0x80) return 1;
        code = code << 6 | (text[at] & 0x3f);
    }
    const bool overlong = length > 2 && code < (length == 3 ? 0x800 : 0x10000);
    return overlong || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff) ? 1 : length;
}

std::string to_utf8(std::string bytes, const char* encoding, const std::string& name) {
    const iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == iconv_t(-1)) {  // NOLINT(performance-no-int-to-ptr)
        throw UserError(name + ": this system cannot read " + encoding + "; save it as UTF-8");
    }
    std::string text;
    char* next = bytes.data();
    std::size_t left = bytes.size();
    for (bool sound = true; sound && left > 0;) {
        char piece[1 << 16];
        char* end = piece;
        std::size_t room = sizeof piece;
        sound = iconv(converter, &next, &left, &end, &room) != std::size_t(-1) || errno == E2BIG;
        text.append(piece, end);
    }
    iconv_close(converter);
    if (left > 0) fail_after(text, name, "the text is cut off or damaged within a character");
    return text;
}

// In place, so `to` may not be longer than `from`.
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
    // The first is CRLF that was converted to CRLF again.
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
    if (has(text, '\0')) {
        fail_after(text.c_str(), name,
                   "a zero byte: the file is damaged, is not text, or is UTF-16 with no "
                   "byte-order mark; save it as UTF-8");
    }
    replace_all(text, "\xe2\x80\x8b", "");                        // zero-width space
    replace_all(text, "\xc2\xa0", " ");                           // no-break space
    if (!text.empty() && text.back() == '\x1a') text.pop_back();  // the DOS end-of-file mark
    return text;
}

void fail_after(std::string_view sound_part, const std::string& name, const std::string& cause) {
    const auto line = std::count(sound_part.begin(), sound_part.end(), '\n') + 1;
    throw UserError(name + ":" + std::to_string(line) + ": " + cause);
}

std::string printable(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(character_length(text))) {
        std::string character(text.substr(0, character_length(text)));
        // Old pattern files spell their authors in Latin-1.
        const unsigned byte = text[0] & 0xff;
        if (character.size() == 1 && byte > 0x7f) {
            character = {char(0xc0 | byte >> 6), char(0x80 | (byte & 0x3f))};
        }
        const bool control = byte < ' ' || (character >= "\x7f" && character < "\xc2\xa0");
        result += byte == '\t' ? " " : control ? "?" : character;
    }
    return result;
}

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

std::string quote(std::string_view text) {
    std::size_t end = 0;
    for (int count = 0; count < 30 && end < text.size(); ++count) {
        end += character_length(text.substr(end));
    }
    return "'" + printable(text.substr(0, end)) + (end == text.size() ? "'" : "...'");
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
