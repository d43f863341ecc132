// Splits C++ code into tokens. This is not a parser, so whatever is concluded from the tokens
// should be confirmed by the compiler or by running the code.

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
    int parentheses = 0;  // The number of ( and [ open at the token, within its own braces.
    int partner = -1;     // If the token is a bracket, this is the index of the matching one.

    // The name of the function whose body has this token. It is empty outside any function's body.
    std::string function = {};

    std::size_t end() const { return offset + text.size(); }
    bool is_name() const;
    bool is_number() const;
};

// Returns the tokens in order. Comments and directives are left out, but a #define's text is kept.
std::vector<Token> tokens_of(const std::string& text);

// Returns an FNV-1a hash of the tokens. It ignores comments and layout, which an editor may change.
std::uint32_t fingerprint_of(const std::string& code);

}  // namespace kata
