// Finds the solutions that equal one another, or one that this project publishes, once comments,
// layout and names are set aside.

#include "explain/text.h"
#include "kata/review/marks/marks.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

bool is_keyword(const std::string& word) {
    return is_one_of(
        word, {"and",    "auto",     "bool", "break", "case",     "catch", "char",   "class",
               "const",  "continue", "do",   "else",  "false",    "for",   "if",     "int",
               "long",   "new",      "not",  "or",    "return",   "short", "static", "struct",
               "switch", "throw",    "true", "try",   "unsigned", "void",  "while"});
}

// Returns the solution's tokens, with one placeholder for every name that its author could choose.
std::string shape_of(const Sources& sources) {
    const Words source = sources.find(source_name) != nullptr ? Words{source_name} : Words();
    std::string shape;
    for (const std::string& file : sources.with_includes(Words{header_name} + source)) {
        for (const Token& token : tokens_of(sources.find(file)->text)) {
            shape += token.is_name() && !is_keyword(token.text) ? "@ " : token.text + " ";
        }
    }
    return shape;
}

}  // namespace

void note_equals(Reviews& reviews) {
    std::map<std::string, std::string> shapes;
    shapes["the reference solution"] = shape_of(reference_sources());
    for (const fs::path& path : fs::directory_iterator(installation().data / ".approaches")) {
        if (holds_solution(path))
            shapes["the approach " + path.filename().string()] = shape_of(read_sources(path));
    }
    for (const Review& row : reviews) {
        if (row.state == Submission::found) shapes[row.name] = shape_of(row.sources);
    }
    for (Review& row : reviews) {
        for (const auto& [name, shape] : shapes) {
            if (row.state == Submission::found && name != row.name && shape == shapes[row.name])
                row.same_as.push_back(name);
        }
    }
}

}  // namespace kata
