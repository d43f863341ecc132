// Reads the errors and warnings in the output of g++, clang++ and the linker.

#include "kata/workspace/compiler_messages.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "explain/text.h"

namespace kata {
namespace {

std::string printable_line(const std::string& line) { return printable(line, line.size()) + "\n"; }

// clang++ spells out the condition of the kata's static_assert, which means nothing to a student.
std::string without_our_condition(std::string words) {
    const std::size_t start = words.find(" due to requirement"), end = words.find(" \"kata: ");
    return start < end && end != std::string::npos ? words.erase(start, end - start) : words;
}

}  // namespace

Warning place_in(const std::string& line, const Sources& sources) {
    Warning place{own_file(between(line, "", ":"), sources)};
    if (place.file.empty()) return {};
    const char* const end = line.data() + line.size();
    const char* const next = std::from_chars(&line[line.find(':') + 1], end, place.line).ptr;
    if (next < end) std::from_chars(next + 1, end, place.column);
    return place.line > 0 ? place : Warning();
}

bool has_error(const std::string& output) {
    return contains(output, " error: ") && !contains(output, "internal compiler error") &&
           !contains(output, "signal terminated program");
}

std::vector<CompilerError> errors_in(const std::string& output, const Sources& sources) {
    std::vector<CompilerError> errors;
    // The student's last line that was named. For an error inside a library, g++ names the line
    // that called it before the error, and clang++ does so in a note after it.
    Warning at;
    bool takes_notes = false;
    for (const std::string& line : split(output, '\n')) {
        // Neither quoted code nor the #include that led to a library is the place of an error.
        if (starts_with(line, " ") || starts_with(line, "In file included")) continue;
        const Warning place = place_in(line, sources);
        std::size_t start = std::min(line.find("undefined reference"), line.find("multiple def"));
        if (start == std::string::npos) start = line.find("error: ");
        const std::size_t note = line.find(": note: ");
        if (place.line > 0 && note == std::string::npos) at = place;
        if (contains(line, ": warning: ")) {
            takes_notes = false;
            at = {};
        } else if (start < note) {
            const std::size_t end = contains(line, "first defined") ? line.find("; ") : line.size();
            const std::string words = without_our_condition(line.substr(start, end - start));
            errors.push_back({"", at.file, at.line, "", printable_line(words)});
            takes_notes = true;
            at = {};
        } else if (note != std::string::npos && takes_notes) {
            CompilerError& error = errors.back();
            if (error.line == 0) error = {"", place.file, place.line, "", error.words};
            // A library can add dozens of notes, and the first one tends to name the cause. The
            // notes on the kata's own static_assert would only confuse a student.
            const bool has_enough =
                contains(error.words, "note: ") || contains(error.words, "kata: ");
            const bool awaits_list = contains(error.words + "\n", ":\n\n");
            if (place.line == 0 && has_enough && !awaits_list) continue;
            error.words +=
                (place.line > 0 ? place.place() : "Elsewhere") + printable_line(line.substr(note));
        }
    }
    return errors;
}

std::string own_file(const std::string& path, const Sources& sources) {
    const std::string normal = fs::path(path).lexically_normal().string();
    for (const Sources::File& file : sources.files) {
        const bool is_in_solution = contains("/" + normal + "\n", "/solution/" + file.name + "\n");
        if (normal == file.name || is_in_solution) return file.name;
    }
    return "";
}

std::vector<Warning> warnings_in(const std::string& output, const Sources& sources) {
    std::vector<Warning> warnings;
    bool awaits_note = false;
    for (const std::string& line : split(output, '\n')) {
        const bool is_note = line.find(": note: ") < line.find(": warning: ");
        if (starts_with(line, " ") || (!is_note && !contains(line, ": warning: "))) continue;
        Warning warning = place_in(line, sources);
        if (std::exchange(awaits_note, false) && is_note && warning.file == warnings.back().file)
            warnings.back().noted_line = warning.line;
        if (warning.file.empty() || is_note) continue;
        // The solution's own main() is never run, so its warnings do not matter.
        const std::vector<Token> tokens = tokens_of(sources.find(warning.file)->text);
        const std::size_t at = token_at(tokens, warning);
        if (at < tokens.size() && tokens[at].function == "main") continue;

        const std::string text = between(line + "\n", ": warning: ", "\n");
        const std::size_t tag = text.rfind(" [");
        warning.text = printable(text.substr(0, tag));
        warning.tag = tag == std::string::npos ? "" : between(text.substr(tag), "[", "]");
        warnings.push_back(warning);
        awaits_note = true;
    }
    return warnings;
}

std::size_t token_at(const std::vector<Token>& tokens, const Warning& warning) {
    std::size_t found = tokens.size();
    for (std::size_t at = 0; at < tokens.size() && tokens[at].line <= warning.line; ++at) {
        const bool is_first = found == tokens.size();
        if (tokens[at].line == warning.line && (is_first || tokens[at].column <= warning.column)) {
            found = at;
        }
    }
    return found;
}

}  // namespace kata
