#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Small tools for decoded text, in which "\n" is the only line ending.
namespace life::detail {

constexpr std::string_view digits = "0123456789";

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

inline bool has_any(std::string_view text, std::string_view wanted) {
    return text.find_first_of(wanted) != std::string_view::npos;
}

inline bool has_only(std::string_view text, std::string_view allowed) {
    return text.find_first_not_of(allowed) == std::string_view::npos;
}

inline std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text);

// If `text` starts with `word` in any letter case, drops that and the blanks around it.
bool take_word(std::string_view& text, std::string_view word);

// Takes a whole number, and any comma or semicolon after it, off the front of `text`. Throws
// InputError, which speaks of `what`. Defined for std::int64_t and std::uint64_t.
template <class Number>
Number take_number(std::string_view& text, std::string_view what);

// The start of the text in quotes, for a message.
std::string quote(std::string_view text);

void append_utf8(std::string& text, char32_t code);

class Lines {
  public:
    explicit Lines(std::string_view text) : rest_(text) {}

    bool next(std::string_view& line);

    // Like next(), but trims the line and skips it if nothing is left.
    bool next_filled(std::string_view& line);

    std::string_view rest() const { return rest_; }

    // The line that an InputError thrown now is about: the last one read, unless set otherwise.
    std::int64_t number() const { return number_; }
    void blame(std::int64_t number) { number_ = number; }

  private:
    std::string_view rest_;
    std::int64_t number_ = 0;
};

}  // namespace life::detail
