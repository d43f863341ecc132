// Splits C++ code into tokens, matches their brackets, and notes which function each one is in.

#include "kata/workspace/tokens.h"

#include <cctype>

#include "explain/text.h"

namespace kata {
namespace {

bool is_word_character(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' ||
           (character & 0x80) != 0;
}

// Returns the end of the token, comment or directive that starts at `at`.
std::size_t end_of_token(const std::string& text, std::size_t at) {
    const auto is = [&](const char* start) { return text.compare(at, 2, start) == 0; };
    const auto past = [&](const std::string& closing, std::size_t from) {
        const std::size_t found = text.find(closing, from);
        return found == std::string::npos ? text.size() : found + closing.size();
    };
    if (text.compare(at, 8, "#define ") == 0) return at + 7;
    if (is("//") || text[at] == '#') return past("\n", at);
    if (is("/*")) return past("*/", at + 2);
    std::size_t end = at + 1;
    if (text[at] == '"' || text[at] == '\'') {
        while (end < text.size() && text[end] != text[at] && text[end] != '\n') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return end < text.size() ? end + 1 : text.size();
    }
    if (is_word_character(text[at])) {
        while (end < text.size() && is_word_character(text[end])) ++end;
        return end;
    }
    for (const char* pair : {"::", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=",
                             "&&", "||", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="}) {
        if (is(pair)) return at + 2;
    }
    return end;
}

// Returns the name of the function whose body this brace opens, or nothing. That is the first name
// with a "(" after it since the last declaration ended.
std::string function_opened_by(const std::vector<Token>& tokens, int brace) {
    const Token& before = tokens[brace > 0 ? brace - 1 : 0];
    const bool initializes = before.text == "=" || before.text == "]" || before.text == ">" ||
                             (before.is_name() && brace > 1 &&
                              (tokens[brace - 2].text == ":" || tokens[brace - 2].text == ","));
    std::string name;
    for (int index = brace - 1; index > 0 && !initializes; --index) {
        const Token& token = tokens[index];
        if (token.text == ";" || token.text == "{" || !token.function.empty()) break;
        if ((token.text == ")" || token.text == "}") && token.partner > 0) index = token.partner;
        if (tokens[index].text == "(") name = tokens[index - 1].text;
    }
    return name;
}

// Fills in each token's partner, parentheses and function.
void add_structure(std::vector<Token>& tokens) {
    std::vector<int> open;
    for (int index = 0; index < static_cast<int>(tokens.size()); ++index) {
        Token& token = tokens[index];
        if (!open.empty()) {
            const Token& opening = tokens[open.back()];
            token.function = opening.function;
            token.parentheses = opening.text == "{" ? 0 : opening.parentheses + 1;
        }
        if (token.text == "{" && token.function.empty() && token.parentheses == 0) {
            token.function = function_opened_by(tokens, index);
        }
        if (token.text == "(" || token.text == "[" || token.text == "{") open.push_back(index);
        if ((token.text == ")" || token.text == "]" || token.text == "}") && !open.empty()) {
            token.partner = open.back();
            tokens[open.back()].partner = index;
            open.pop_back();
        }
    }
}

}  // namespace

bool Token::is_number() const { return text[0] >= '0' && text[0] <= '9'; }

bool Token::is_name() const { return is_word_character(text[0]) && !is_number(); }

std::vector<Token> tokens_of(const std::string& text) {
    std::vector<Token> tokens;
    int line = 1;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const bool blank = std::isspace(static_cast<unsigned char>(text[at])) != 0;
        const std::size_t end = blank ? at + 1 : end_of_token(text, at);
        const std::string word = text.substr(at, end - at);
        if (!blank && word[0] != '#' && !starts_with(word, "//") && !starts_with(word, "/*")) {
            tokens.push_back({word, at, line, static_cast<int>(at - line_start) + 1});
        }
        for (; at < end; ++at) {
            if (text[at] != '\n') continue;
            ++line;
            line_start = at + 1;
        }
    }
    add_structure(tokens);
    return tokens;
}

std::uint32_t fingerprint_of(const std::string& code) {
    std::uint32_t hash = 2166136261U;
    for (const Token& token : tokens_of(code)) {
        for (const unsigned char byte : token.text + " ") hash = (hash ^ byte) * 16777619U;
    }
    return hash;
}

}  // namespace kata
