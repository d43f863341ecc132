#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/files.h"

// Small tools for decoded text, in which "\n" is the only line ending.
namespace common {

constexpr std::string_view digits = "0123456789";

constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

inline bool has(std::string_view text, char wanted) { return text.find(wanted) != text.npos; }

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

// The text as valid UTF-8 with no control characters, safe for one line of a terminal or a file.
std::string printable(std::string_view text);

// The start of the text in quotes, for a message.
std::string quote(std::string_view text);

// Throws UserError("name:line: cause") about what follows `sound_part`.
[[noreturn]] void fail_after(std::string_view sound_part, const std::string& name,
                             const std::string& cause);

// decoded(), less what a web page or DOS leaves in a text. Throws UserError if it is not text.
std::string plain_text(std::string bytes, const std::string& name);

class Lines {
  public:
    explicit Lines(std::string_view text) : rest_(text) {}

    bool next(std::string_view& line);

    // Like next(), but trims the line and skips it if nothing is left.
    bool next_filled(std::string_view& line);

    std::string_view rest() const { return rest_; }

    // The line that an error thrown now is about: the last one read, unless set otherwise.
    std::int64_t number() const { return number_; }
    void blame(std::int64_t number) { number_ = number; }
    std::string place(const std::string& name) const {  // "name:line: "
        return name + ":" + std::to_string(number_ > 0 ? number_ : 1) + ": ";
    }

  private:
    std::string_view rest_;
    std::int64_t number_ = 0;
};

}  // namespace common
