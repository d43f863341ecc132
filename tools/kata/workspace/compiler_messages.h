#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kata/workspace/sources.h"
#include "kata/workspace/tokens.h"

// Reads what g++, clang++ and the linker print.
namespace kata {

struct Warning {
    std::string file;
    int line = 0;
    int column = 0;
    int noted_line = 0;  // Of the note that follows it, such as "declared here".
    std::string text = {};
    std::string tag = {};  // Such as "-Wsign-compare".

    std::string place() const { return shown(file) + ", line " + std::to_string(line); }
};

struct CompilerError {
    std::string sentence;
    std::string file = {};  // Empty if no line of the student's is known to be at fault.
    int line = 0;
    std::string quote = {};  // The student's own line.
    std::string words = {};  // The compiler's, in whole lines.
};

bool has_error(const std::string& output);

// Each error as the compiler or linker put it, at the student's line that led to it.
std::vector<CompilerError> errors_in(const std::string& output, const Sources& sources);

// The first fault, in plain words. `output` is all that a failed build printed.
CompilerError explain_build_failure(const std::string& output, const Sources& sources);

// This fault builds, and then crashes, if game_of_life.cpp does not include the header.
std::optional<CompilerError> class_declared_twice(const Sources& sources);

// The warnings that lie in the solution's own files.
std::vector<Warning> warnings_in(const std::string& output, const Sources& sources);

// The index of the token that a warning points at, or tokens.size().
std::size_t token_at(const std::vector<Token>& tokens, const Warning& warning);

// The solution's own name for the file that a tool's `path` means; empty if it is not one of them.
std::string own_file(const std::string& path, const Sources& sources);

}  // namespace kata
