#pragma once

#include <initializer_list>
#include <string>
#include <vector>

namespace kata {

// A separator at the very end does not start another part.
std::vector<std::string> split(const std::string& text, char separator);

std::string trimmed(const std::string& text);
bool contains(const std::string& text, const std::string& part);
bool starts_with(const std::string& text, const std::string& prefix);

// True if `word` equals one of `choices`.
bool is_one_of(const std::string& word, std::initializer_list<const char*> choices);

// The text from the first `opening` to the next `closing`, or nothing if either is lacking.
std::string between(const std::string& text, const std::string& opening,
                    const std::string& closing);

// "1 row", "2 rows".
std::string count_of(long long count, const std::string& noun);

// Someone else's text, made safe for one line of a terminal or an XML file: control characters
// and broken UTF-8 become '?', and what is over the limit is cut.
std::string printable(const std::string& text, std::size_t limit = 200);
std::string printable_lines(const std::string& text);

}  // namespace kata
