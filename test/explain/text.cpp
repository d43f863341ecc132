// The string functions that text.h describes.

#include "text.h"

namespace kata {

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = text.find(separator, start);
        if (end == std::string::npos) end = text.size();
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string trimmed(const std::string& text) { return std::string(trim(text)); }

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

bool is_one_of(const std::string& word, std::initializer_list<const char*> choices) {
    for (const char* choice : choices) {
        if (word == choice) return true;
    }
    return false;
}

std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing) {
    const std::size_t found = text.find(opening);
    if (found == std::string::npos) return "";
    const std::size_t start = found + opening.size();
    const std::size_t end = text.find(closing, start);
    return end == std::string::npos ? "" : text.substr(start, end - start);
}

std::string count_of(long long count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::size_t character_length(std::string_view text) {
    const unsigned lead = text[0] & 0xff;
    if (lead < 0xc2 || lead > 0xf4) return 1;
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    char32_t code = lead & (0x7f >> length);
    for (std::size_t at = 1; at < length; ++at) {
        if (at == text.size() || (text[at] & 0xc0) != 0x80) return 1;
        code = code << 6 | (text[at] & 0x3f);
    }
    const bool overlong = length > 2 && code < (length == 3 ? 0x800U : 0x10000U);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return overlong || surrogate || code > 0x10ffff ? 1 : length;
}

std::string printable(const std::string& text, std::size_t limit) {
    std::string safe;
    for (std::string_view rest = text; !rest.empty();) {
        if (safe.size() >= limit) return safe + "...";
        const std::string_view character = rest.substr(0, character_length(rest));
        rest.remove_prefix(character.size());
        // In UTF-8, the second range of control characters ends just before "\xc2\xa0".
        const bool is_control =
            character.size() == 1 ? character < " " || character > "~" : character < "\xc2\xa0";
        // XML forbids these two, and Exercism's runner reads its results as XML.
        const bool is_safe =
            !is_control && character != "\xef\xbf\xbe" && character != "\xef\xbf\xbf";
        safe += is_safe ? character : character == "\t" ? " " : "?";
    }
    return safe;
}

std::string printable_lines(const std::string& text) {
    std::string safe;
    for (const std::string& line : split(text, '\n')) safe += printable(line, 4000) + "\n";
    return safe;
}

}  // namespace kata
