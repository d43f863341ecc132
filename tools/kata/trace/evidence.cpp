// Turns what the judge knows of a failure into lines of the solution.

#include "kata/trace/evidence.h"

#include "explain/wording.h"
#include "kata/trace/code.h"

namespace kata {
namespace {

// Returns the lines that declare a variable which all games share, or else a member that only
// refers to something.
std::vector<Evidence> suspect_declarations(const trace::Code& code, bool shared) {
    std::vector<Evidence> found;
    int open_classes = 0;
    bool class_follows = false;
    for (const trace::Line& line : code.lines()) {
        const bool is_outside = line.function().empty();
        class_follows = class_follows || line.has({"class", "struct", "enum"});
        const bool calls = line.has({"("}) && !line.has({"="}) && is_outside;
        const bool declares = line.tokens.back().text == ";" && line.tokens.size() > 2 && !calls &&
                              !class_follows &&
                              !line.has({"using", "typedef", "default", "delete", "namespace"});
        const bool is_shared = (line.has({"static"}) || (is_outside && open_classes == 0)) &&
                               !line.has({"const", "constexpr"});
        if (declares && shared && is_shared && line.function() != "main")
            found.push_back({line.file, line.number,
                             "there is only one of this variable, for all games. Should each game "
                             "have its own, as a member?"});
        if (declares && !shared && is_outside && open_classes > 0 && line.has({"&", "*"}))
            found.push_back({line.file, line.number,
                             "this member refers to a board outside the object. Should the game "
                             "keep its own copy?"});
        if (class_follows && line.has({"{"})) ++open_classes;
        if (line.has({"{", ";"})) class_follows = false;
        if (is_outside && open_classes > 0 && line.has_sequence({"}", ";"}) && !line.has({"="}))
            --open_classes;
    }
    return found;
}

}  // namespace

std::vector<Evidence> warnings_for(const Workspace& workspace, const Build& solution,
                                   const Record& test) {
    std::vector<Evidence> warnings = bug_warnings(workspace, solution, test.cause);
    const bool shares = test.has(Mistake::shared_state);
    const bool refers = test.has(Mistake::keeps_reference) || test.has(Mistake::changes_input) ||
                        test.has(Mistake::dangling) || test.has(Mistake::shallow_copy);
    if (!warnings.empty() || !(shares || refers)) return warnings;
    return suspect_declarations(trace::Code(workspace.sources(), solution.files), shares);
}

Evidence place_of_fault(const Sources& sources, const Record& test) {
    if (test.evidence.empty() || sources.find(test.evidence[0].file) == nullptr) return {};
    Evidence seen = test.evidence[0];
    seen.reason = reason_for(test.cause);
    if (test.cause != Cause::hang && test.cause != Cause::memory) return seen;
    const trace::Code code(sources, {seen.file});
    const trace::Line* loop = code.loop_around(code.at(seen.file, seen.line), seen.last_line);
    if (loop == nullptr) return seen;
    return {seen.file, loop->number,
            "it was still running in this loop when it was stopped. What should end it, or a loop "
            "around it?"};
}

}  // namespace kata
