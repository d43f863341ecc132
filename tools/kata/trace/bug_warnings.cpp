// Picks out the compiler's warnings that mean a bug, and puts them in plain words.

#include <algorithm>

#include "explain/text.h"
#include "kata/trace/evidence.h"
#include "kata/workspace/compiler_messages.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// This is a warning, with the token that it points at.
struct Suspect {
    const Warning& warning;
    const std::vector<Warning>& others;
    const std::vector<Token>& tokens;
    std::size_t at;
    Cause cause;
};

bool is_always(const Suspect& /*suspect*/) { return true; }

// A parameter that hides a member is an idiom, and so is a local copy of one in a method.
bool hides_a_member_for_good(const Suspect& suspect) {
    const Token& token = suspect.tokens[suspect.at];
    const bool member =
        contains(suspect.warning.text, "member") || contains(suspect.warning.text, "field");
    // g++ calls a variable unused only if it has no destructor, so the name is looked for too.
    bool unused = member;
    for (std::size_t at = suspect.at + 1;
         at < suspect.tokens.size() && suspect.tokens[at].function == token.function; ++at)
        unused = unused && suspect.tokens[at].text != token.text;
    for (const Warning& other : suspect.others) {
        unused = unused || (other.line == token.line && starts_with(other.tag, "-Wunused"));
    }
    return !token.function.empty() && token.parentheses == 0 &&
           (unused || (member && token.function == "GameOfLife"));
}

// Such a test is harmless if the same value is also held below a limit, since a wrapped one is
// huge.
bool guards_nothing(const Suspect& suspect) {
    if (!reads_outside(suspect.cause) && suspect.cause != Cause::hang) return false;
    const std::vector<Token>& tokens = suspect.tokens;
    std::size_t start = suspect.at;
    while (start > 0 && !is_one_of(tokens[start - 1].text, {"(", ";", "&&", "||", "return", "="})) {
        --start;
    }
    const std::size_t length = suspect.at - start;
    for (std::size_t other = 1; other + length + 1 < tokens.size(); ++other) {
        bool same = is_one_of(tokens[other - 1].text, {"(", "&&", "||", "return", "="}) &&
                    tokens[other].function == tokens[start].function &&
                    is_one_of(tokens[other + length].text, {"<", "<=", ">", ">="}) &&
                    tokens[other + length + 1].text != "0";
        for (std::size_t index = 0; index < length; ++index) {
            same = same && tokens[other + index].text == tokens[start + index].text;
        }
        if (same) return false;
    }
    return true;
}

bool is_no_matter_of_taste(const Suspect& suspect) {
    return contains(suspect.warning.text, "assignment") ||
           contains(suspect.warning.text, "mathematical");
}

struct Sign {
    Words tags;  // These are g++'s and clang's.
    const char* reason;
    bool (*is_evidence)(const Suspect&) = is_always;
};

// The surest come first. Style, such as a signed comparison, has no place here.
const Sign signs[] = {
    {{"-Wreturn-local-addr", "-Wreturn-stack-address"},
     "this returns a reference to something that ends with the function. What does the caller "
     "get?"},
    {{"-Wreturn-type"}, "the function can end here without returning a value."},
    {{"-Wuninitialized", "-Winit-self", "-Wmaybe-uninitialized", "-Wsometimes-uninitialized"},
     "this variable is used before it is given a value. What should it start from?"},
    {{"-Wshadow"},
     "this declares a new variable, which hides another of the same name. Which did you mean to "
     "set?",
     hides_a_member_for_good},
    {{"-Wself-assign", "-Wself-assign-overloaded"}, "this assigns a variable to itself."},
    {{"-Wunused-value", "-Wunused-comparison"},
     "this statement has no effect. What should it change?"},
    {{"-Wempty-body"},
     "the `;` after this condition ends the statement, so the code below always runs."},
    {{"-Wparentheses"},
     "this condition is easy to misread. Does it have `=` in place of `==`, or a chain such as `a "
     "< b < c`?",
     is_no_matter_of_taste},
    {{"-Wtype-limits", "-Wtautological-unsigned-zero-compare"},
     "an unsigned number is never below 0, so this test always gives the same answer. "
     "What do you get if you subtract 1 from an unsigned 0?",
     guards_nothing},
    {{"-Wbool-compare", "-Wlogical-op", "-Wtautological-compare", "-Wtautological-overlap-compare",
      "-Wconstant-logical-operand", "-Wint-in-bool-context"},
     "this condition always gives the same answer. What should it test?"},
    {{"-Wmisleading-indentation"},
     "only one statement belongs to this line, however the rest is indented."},
    {{"-Wimplicit-fallthrough=", "-Wimplicit-fallthrough"}, "this case runs on into the next one."},
};

}  // namespace

std::vector<Evidence> bug_warnings(const Workspace& workspace, const Build& solution, Cause cause) {
    workspace.make("strict");
    const std::string output = workspace.messages("strict", solution.sources + Words{"view.cpp"}) +
                               workspace.messages("strict-extra", solution.sources);
    const std::vector<Warning> warnings = warnings_in(output, workspace.sources());
    std::vector<Evidence> found;
    for (const Sign& sign : signs) {
        for (const Warning& warning : warnings) {
            const Sources::File* file = workspace.sources().find(warning.file);
            if (file == nullptr || std::count(sign.tags.begin(), sign.tags.end(), warning.tag) == 0)
                continue;
            const std::vector<Token> tokens = tokens_of(file->text);
            const Suspect suspect{warning, warnings, tokens, token_at(tokens, warning), cause};
            if (suspect.at == tokens.size() || !sign.is_evidence(suspect)) continue;
            const bool at_declaration = contains(warning.tag, "init") && warning.noted_line > 0;
            found.push_back(
                {warning.file, at_declaration ? warning.noted_line : warning.line, sign.reason});
        }
    }
    return found;
}

}  // namespace kata
