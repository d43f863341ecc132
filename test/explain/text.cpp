#include "text.h"

namespace kata {
namespace {

// The length of the printable UTF-8 character at `position`, or 0 if there is none.
std::size_t character_length(const std::string& text, std::size_t position) {
    const auto byte = [&](std::size_t offset) -> unsigned {
        return position + offset < text.size() ? text[position + offset] & 0xffU : 0U;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80) return lead >= ' ' && lead != 0x7f ? 1 : 0;
    if (lead < 0xc2 || lead > 0xf4) return 0;
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    for (std::size_t offset = 1; offset < length; ++offset) {
        if ((byte(offset) & 0xc0U) != 0x80) return 0;
    }
    const bool c1_control = lead == 0xc2 && byte(1) < 0xa0;
    return c1_control ? 0 : length;
}

}  // namespace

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

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) return "";
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

bool starts_with(const std::string& text, const std::string& prefix) {
    return text.compare(0, prefix.size(), prefix) == 0;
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

std::string printable(const std::string& text, std::size_t limit) {
    std::string safe;
    for (std::size_t position = 0; position < text.size();) {
        if (safe.size() >= limit) return safe + "...";
        const std::size_t length = character_length(text, position);
        safe += length > 0 ? text.substr(position, length) : text[position] == '\t' ? " " : "?";
        position += length > 0 ? length : 1;
    }
    return safe;
}

std::string printable_lines(const std::string& text) {
    std::string safe;
    for (const std::string& line : split(text, '\n')) safe += printable(line, 4000) + "\n";
    return safe;
}

}  // namespace kata
