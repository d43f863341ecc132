// The project's one library of small string functions. It lives here because the kata may use
// nothing from tools/, while tools/common can build on it.

#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

// Cuts the text at each separator. A separator at the very end does not start another part.
std::vector<std::string> split(const std::string& text, char separator);

// True for a space, a tab or a line ending.
constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Returns the text without the blanks at its ends. The view is valid only as long as the text is.
inline std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

// Returns a copy of what trim() returns, which is safe to keep.
std::string trimmed(const std::string& text);

bool contains(const std::string& text, const std::string& part);

inline bool contains(std::string_view text, char wanted) { return text.find(wanted) != text.npos; }

inline bool starts_with(std::string_view text, std::string_view prefix) {
    return text.substr(0, prefix.size()) == prefix;
}

// This overload takes what converts only to a string, such as a path. It is a template so that
// the overload above wins where both would do.
template <class = void>
bool starts_with(const std::string& text, const std::string& prefix) {
    return starts_with(std::string_view(text), std::string_view(prefix));
}

// True if `word` equals one of `choices`.
bool is_one_of(const std::string& word, std::initializer_list<const char*> choices);

// Returns the text from the first `opening` to the next `closing`, or "" if either is missing.
std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing);

// Returns, for example, "1 row" or "2 rows".
std::string count_of(long long count, const std::string& noun);

// Returns the number of bytes in the first character of a text that is not empty. A byte that is
// not valid UTF-8 counts as a character of its own.
std::size_t character_length(std::string_view text);

// Makes someone else's text safe for one line of a terminal or an XML file. Control characters and
// broken UTF-8 become '?', and a text of more than `limit` bytes is cut short.
std::string printable(const std::string& text, std::size_t limit = 200);

// Applies printable() to each line, and keeps the line endings.
std::string printable_lines(const std::string& text);

}  // namespace kata
