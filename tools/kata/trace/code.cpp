// Answers questions about one line of the solution from its tokens.

#include "kata/trace/code.h"

#include <algorithm>

#include "explain/text.h"

namespace kata::trace {
namespace {

// Returns the index of the last token of the statement that begins at `start`.
int end_of_statement(const std::vector<Token>& tokens, int start) {
    const int last = static_cast<int>(tokens.size()) - 1;
    if (start >= last) return last;
    if (tokens[start].text == "{") return std::max(start, tokens[start].partner);
    if (tokens[start + 1].text == "(" && is_one_of(tokens[start].text, {"if", "for", "while"}))
        return end_of_statement(tokens, std::max(start + 1, tokens[start + 1].partner) + 1);
    int at = start;
    while (at < last && tokens[at].text != ";") at = std::max(at + 1, tokens[at].partner);
    return at;
}

// Returns the index of the first word after the operand `name` that begins at `start`, with its
// subscripts or arguments. It is 0 if something else begins there.
std::size_t end_of_operand(const Words& words, std::size_t start, const std::string& name) {
    std::string found = words[start];
    std::size_t end = start + 1;
    for (int open = 0; !words[end].empty(); ++end) {
        if (is_one_of(words[end], {"[", "("})) ++open;
        const bool is_member = open == 0 && is_one_of(words[end], {".", "->"});
        if (open == 0 && !is_member) break;
        if (is_one_of(words[end], {"]", ")"})) --open;
        if (is_member && words[++end] != "at") found += "." + words[end];
    }
    return found == name.substr(0, name.find('(')) ? end : 0;
}

bool compares_with_two_or_three(const std::string& sign, const std::string& operand) {
    return is_one_of(sign, {"==", "!=", "<", "<=", ">", ">="}) && is_one_of(operand, {"2", "3"});
}

}  // namespace

Role Line::role(const std::string& name) const {
    const auto [known, is_new] = known_roles.emplace(name, Role::none);
    if (!is_new) return known->second;
    Words words(2);  // Empty words at both ends spare us from minding the ends.
    for (const Token& token : tokens) words.push_back(token.text);
    words.resize(words.size() + 4);
    for (std::size_t at = 2; at < tokens.size() + 2; ++at) {
        const std::size_t end = end_of_operand(words, at, name);
        if (end == 0) continue;
        const std::string& next = words[end];
        const bool in_parentheses = tokens[at - 2].parentheses > 0;
        Role role = next == "=" && !in_parentheses ? Role::sets : Role::uses;
        if (compares_with_two_or_three(next == "=" && in_parentheses ? "==" : next,
                                       words[end + 1]) ||
            compares_with_two_or_three(words[at - 1], words[at - 2]) || words[at - 2] == "switch")
            role = has({"while"}) ? Role::uses : Role::compares;
        if (is_one_of(next, {"++", "--", "+=", "-="}) || is_one_of(words[at - 1], {"++", "--"}) ||
            (next == "=" && words[end + 1] == name))
            role = Role::adds_to;
        if (in_parentheses && is_loop() && (role == Role::adds_to || is_one_of(next, {"=", ":"})))
            role = Role::loops_over;
        known->second = std::max(known->second, role);
    }
    return known->second;
}

bool Line::has(std::initializer_list<const char*> words) const {
    const auto is_wanted = [&](const Token& token) { return is_one_of(token.text, words); };
    return std::any_of(tokens.begin(), tokens.end(), is_wanted);
}

bool Line::has_sequence(const Words& words) const {
    const auto is = [](const Token& token, const std::string& word) { return token.text == word; };
    return std::search(tokens.begin(), tokens.end(), words.begin(), words.end(), is) < tokens.end();
}

bool Line::is_condition() const {
    const bool compares = has({"&&", "||", "and", "or", "==", "!=", "<=", ">="}) ||
                          (has({"return", "bool"}) && has({"<", ">"}));
    return has({"if", "?", "switch"}) || (compares && !is_loop());
}

Code::Code(const Sources& sources, const Words& files) {
    std::map<std::string, std::string> constants;
    for (const std::string& file : files) {
        const Words texts = split("\n" + sources.find(file)->text, '\n');
        const std::vector<Token> tokens = tokens_of(sources.find(file)->text);
        for (int at = 0; at < static_cast<int>(tokens.size()); ++at) {
            const Token& token = tokens[at];
            const std::string& text = texts.at(token.line);
            if (at == 0 || token.line != tokens[at - 1].line) lines_.push_back({file, token.line});
            Line& line = lines_.back();
            line.tokens.push_back(token);
            line.text = trimmed(text.substr(0, token.column - 1 + token.text.size()));
            if (is_one_of(token.text, {"for", "while"}))
                line.loop_end = std::max(line.loop_end, tokens[end_of_statement(tokens, at)].line);
            if (at < 2 || !is_one_of(token.text, {"2", "3"})) continue;
            if (contains(text, "#define")) constants[tokens[at - 1].text] = token.text;
            if (line.has({"const", "constexpr"}) && tokens[at - 1].text == "=" && !line.has({"("}))
                constants[tokens[at - 2].text] = token.text;
        }
    }
    for (Line& line : lines_) {
        for (Token& token : line.tokens) {
            if (token.is_name() && constants.count(token.text) > 0)
                token.text = constants[token.text];
        }
    }
}

const Line* Code::at(const std::string& file, int number) const {
    for (const Line& line : lines_) {
        if (line.number == number && line.file == file) return &line;
    }
    return nullptr;
}

const Line* Code::declaration_of_member(const std::string& name) const {
    const std::string whole = name.substr(0, name.find('.'));
    for (const Line& line : lines_) {
        if (line.function().empty() && line.has({whole.c_str()}) && !line.has({"("})) return &line;
    }
    return nullptr;
}

const Line* Code::set_by_constructor(const std::string& member) const {
    if (declaration_of_member(member) == nullptr) return nullptr;
    const Line* found = nullptr;
    for (const Line& line : lines_) {
        const bool initializes =
            line.has_sequence({":", member, "("}) || line.has_sequence({",", member, "("}) ||
            (line.function() == "GameOfLife" && line.role(member) == Role::sets);
        if (initializes) found = &line;
    }
    return found;
}

const Line* Code::loop_around(const Line* first, int last_number) const {
    const Line* loop = nullptr;
    for (const Line& line : lines_) {
        const bool is_before = first != nullptr && line.file == first->file && &line <= first;
        if (is_before && line.loop_end >= last_number) loop = &line;
    }
    return loop;
}

}  // namespace kata::trace
