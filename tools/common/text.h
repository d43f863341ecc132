// What the readers of files need beyond the kata's string functions: decoding, quoting in messages,
// and reading by lines. After decoding, "\n" is the only line ending.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "../../test/explain/text.h"
#include "common/files.h"

namespace common {

using kata::contains;
using kata::is_blank;
using kata::starts_with;
using kata::trim;

constexpr std::string_view digits = "0123456789";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline bool has_any(std::string_view text, std::string_view wanted) {
    return text.find_first_of(wanted) != std::string_view::npos;
}

inline bool has_only(std::string_view text, std::string_view allowed) {
    return text.find_first_not_of(allowed) == std::string_view::npos;
}

std::string lower_case(std::string_view text);

// If `text` starts with `word` in any letter case, this drops the word and the blanks around it.
bool take_word(std::string_view& text, std::string_view word);

// Applies kata::printable() with no limit on length. Bytes that are not UTF-8 are first read as
// Latin-1, in which old files spell people's names.
std::string printable_in_full(std::string_view text);

// Returns the start of the text in quotes, for a message.
std::string quote(std::string_view text);

// Throws UserError("name:line: cause"), where the line is the one on which `valid_part` ends.
[[noreturn]] void fail_after(std::string_view valid_part, const std::string& name,
                             const std::string& cause);

// Applies decoded(), and drops the invisible marks that web pages and DOS leave in a text. Throws
// UserError if the bytes are not text.
std::string plain_text(std::string bytes, const std::string& name);

// Reads a text line by line, and keeps the line number for messages. To look ahead, copy it.
class Lines {
  public:
    explicit Lines(std::string_view text) : rest_(text) {}

    bool next(std::string_view& line);

    // This works like next(), but trims each line and skips those that are then empty.
    bool next_filled(std::string_view& line);

    std::string_view rest() const { return rest_; }

    // An error is reported at the line that was read last, unless blame() names another.
    std::int64_t number() const { return number_; }
    void blame(std::int64_t number) { number_ = number; }

    // Returns "name:line: ", with which a message begins.
    std::string place(const std::string& name) const {
        return name + ":" + std::to_string(number_ > 0 ? number_ : 1) + ": ";
    }

  private:
    std::string_view rest_;
    std::int64_t number_ = 0;
};

}  // namespace common
