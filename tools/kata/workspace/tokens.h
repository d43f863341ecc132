#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kata {

struct Token {
    std::string text;
    std::size_t offset = 0;
    int line = 0;
    int column = 0;
    int parentheses = 0;  // How many are open before it, within the innermost braces.
    int partner = -1;     // For a bracket, the index of its match.

    // The name before the parameters of the function whose body it is in, or nothing.
    std::string function = {};

    std::size_t end() const { return offset + text.size(); }
    bool is_name() const;
    bool is_number() const;
};

// C++ as a row of tokens, with no comments and no directives but the values of macros. It is no
// parser: what is built on it must be confirmed by the compiler or by running the code.
std::vector<Token> tokens_of(const std::string& text);

// Of the code alone, since an editor may change the layout unasked. It is FNV-1a.
std::uint32_t fingerprint_of(const std::string& code);

}  // namespace kata
