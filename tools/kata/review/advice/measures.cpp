// Finds similar functions, crowded lines and lines of a given form, from a solution's tokens.

#include "kata/review/advice/measures.h"

#include <regex.h>

#include <algorithm>
#include <map>

#include "explain/text.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

struct Function {
    std::string name;
    std::string file;
    std::vector<Token> body;  // This includes the braces.
};

// Returns every function but main(), which is never run.
std::vector<Function> functions_in(const Files& files) {
    std::vector<Function> functions;
    for (const Sources::File& file : files) {
        const std::vector<Token> tokens = tokens_of(file.text);
        for (auto at = tokens.begin(); at < tokens.end(); ++at) {
            if (at->function.empty() || at->partner < at - tokens.begin()) continue;
            const auto last = tokens.begin() + at->partner;
            if (at->function != "main")
                functions.push_back({at->function, file.name, {at, last + 1}});
            at = last;
        }
    }
    return functions;
}

// Returns the share of pairs of adjacent tokens that two functions have in common, from 0 to 1.
double similarity(const Function& one, const Function& other) {
    std::map<std::string, int> pairs;
    for (std::size_t at = 1; at < one.body.size(); ++at)
        ++pairs[one.body[at - 1].text + one.body[at].text];
    int shared = 0;
    for (std::size_t at = 1; at < other.body.size(); ++at) {
        if (pairs[other.body[at - 1].text + other.body[at].text]-- > 0) ++shared;
    }
    return 2.0 * shared / static_cast<double>(one.body.size() + other.body.size());
}

}  // namespace

Spots twin_functions(const Files& files) {
    constexpr std::size_t fewest_tokens = 40;
    constexpr std::size_t most_functions = 100;
    const std::vector<Function> functions = functions_in(files);
    Spots spots;
    for (std::size_t later = 0; later < std::min(functions.size(), most_functions); ++later) {
        const Function& twin = functions[later];
        for (std::size_t at = 0; at < later && twin.body.size() >= fewest_tokens; ++at) {
            if (similarity(functions[at], twin) >= 0.75)
                spots.insert({twin.file, twin.body[0].line, 0, functions[at].name});
        }
    }
    return spots;
}

Spots dense_lines(const Files& files) {
    constexpr int most_tokens = 60;
    Spots spots;
    for (const Function& function : functions_in(files)) {
        std::map<int, int> counts;
        for (const Token& token : function.body) {
            // The parts of a table of offsets are not counted, since such a line is easy to read.
            if (!token.is_number() && !is_one_of(token.text, {"{", "}", ",", "-"}) &&
                ++counts[token.line] > most_tokens)
                spots.insert({function.file, token.line});
        }
    }
    return spots;
}

// Each matching line is replaced with an @. The tokenizer then drops those in a block comment.
Spots lines_like(const std::string& pattern, const Files& files) {
    regex_t expression;  // <regex> would double the time to compile the tool.
    if (regcomp(&expression, pattern.c_str(), REG_EXTENDED | REG_ICASE) != 0)
        throw std::logic_error(pattern);
    Spots spots;
    for (const Sources::File& file : files) {
        std::string marked;
        for (const std::string& line : split(file.text, '\n'))
            marked +=
                (regexec(&expression, trimmed(line).c_str(), 0, nullptr, 0) == 0 ? "@" : line) +
                "\n";
        for (const Token& token : tokens_of(marked)) {
            if (token.text == "@" && token.function != "main")
                spots.insert({file.name, token.line});
        }
    }
    regfree(&expression);
    return spots;
}

Spots unguarded_classes(const Files& files) {
    const char* guard = "^#[ \t]*(pragma[ \t]+once|ifndef|if[ \t]*![ \t]*defined)";
    for (const Sources::File& file : files) {
        if (file.name == header_name && lines_like(guard, {file}).empty())
            return lines_like("^(class|struct) [^;]*(\\{|$)", {file});
    }
    return {};
}

Spots unused_iostream(const Files& files) {
    for (const Sources::File& file : files) {
        for (const Token& token : tokens_of(file.text)) {
            if (is_one_of(token.text, {"cout", "cerr", "clog", "cin", "wcout", "endl", "ios",
                                       "printf", "puts"}) ||
                (token.is_name() && contains(token.text, "stream")))
                return {};
        }
    }
    return lines_like("^#[ \t]*include[ \t]*<iostream>", files);
}

}  // namespace kata
