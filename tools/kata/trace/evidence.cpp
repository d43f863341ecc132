#include "kata/trace/evidence.h"

#include <algorithm>

#include "explain/wording.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// Variables that can change, and are static or stand outside every class and function.
EvidenceList shared_variables(const Workspace& workspace, const Build& solution) {
    EvidenceList leads;
    for (const std::string& file : solution.files) {
        const std::vector<Token> tokens = tokens_of(workspace.sources().find(file)->text);
        std::string words;  // Of the declaration so far.
        int class_end = -1;
        for (int at = 0; at < static_cast<int>(tokens.size()); ++at) {
            const Token& token = tokens[at];
            const auto has = [&words](const char* word) {
                return contains(words, " " + std::string(word) + " ");
            };
            if (token.text == "{" && (has("class") || has("struct") || has("enum")))
                class_end = std::max(class_end, token.partner);
            const bool outside = token.function.empty() && at > class_end && !has("using") &&
                                 !has("typedef") && !has("class") && !has("struct");
            const bool declares = (token.text == ";" || token.text == "=") &&
                                  token.parentheses == 0 && !words.empty() &&
                                  tokens[at - 1].is_name() && !has("(") && !has("=");
            if (declares && (outside || has("static")) && !has("const") && !has("constexpr") &&
                token.function != "main") {
                leads.push_back(
                    {file, token.line,
                     "there is only one of this variable, for all games. Who should own it?"});
            }
            words = contains("; { }", token.text) ? "" : words + " " + token.text + " ";
        }
    }
    return leads;
}

// The index of the last token of the statement that begins at `start`.
int end_of_statement(const std::vector<Token>& tokens, int start) {
    const int last = static_cast<int>(tokens.size()) - 1;
    if (start >= last) return last;
    if (tokens[start].text == "{") return std::max(start, tokens[start].partner);
    if (tokens[start + 1].text == "(" && contains(" if for while ", " " + tokens[start].text + " "))
        return end_of_statement(tokens, std::max(start + 1, tokens[start + 1].partner) + 1);
    int at = start;
    while (at < last && tokens[at].text != ";") at = std::max(at + 1, tokens[at].partner);
    return at;
}

// The line of the innermost loop that spans these lines, or 0.
int loop_around(const std::string& text, int first, int last) {
    const std::vector<Token> tokens = tokens_of(text);
    int line = 0;
    for (int at = 0; at < static_cast<int>(tokens.size()) && tokens[at].line <= first; ++at) {
        const bool is_loop = tokens[at].text == "for" || tokens[at].text == "while";
        if (is_loop && tokens[end_of_statement(tokens, at)].line >= last) line = tokens[at].line;
    }
    return line;
}

}  // namespace

Evidence place_of_fault(const Sources& sources, const Record& test) {
    if (test.evidence.empty()) return {};
    Evidence seen = test.evidence[0];
    seen.reason = reason_for(test.cause);
    const Sources::File* file = sources.find(seen.file);
    if (file == nullptr) return {};
    const bool endless = test.cause == Cause::hang || test.cause == Cause::memory;
    const int loop = endless ? loop_around(file->text, seen.line, seen.last_line) : 0;
    if (loop == 0) return seen;
    return {file->name, loop,
            "it was still running in this loop when it was stopped. What should end it, or a loop "
            "around it?"};
}

EvidenceList evidence_for(const Workspace& workspace, const Build& solution, const Record& test) {
    const EvidenceList warnings = evidence_from_warnings(workspace, solution, test.cause);
    const Evidence place = place_of_fault(workspace.sources(), test);
    // The place of a crash keeps its turn, however many warnings there are.
    EvidenceList all;
    if (!warnings.empty()) all.push_back(warnings[0]);
    if (all.empty() && test.has(Mistake::shared_state)) all = shared_variables(workspace, solution);
    if (place.line > 0) all.push_back(place);
    all.insert(all.end(), warnings.begin(), warnings.end());

    EvidenceList leads;
    for (const Evidence& lead : all) {
        const bool is_new =
            leads.empty() || lead.file != leads[0].file || lead.line != leads[0].line;
        if (leads.size() < 2 && is_new) leads.push_back(lead);
    }
    return leads;
}

}  // namespace kata
