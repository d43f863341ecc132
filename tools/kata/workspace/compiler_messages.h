// Reads what g++, clang++ and the linker print, and explains a failed build in plain words.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kata/workspace/sources.h"
#include "kata/workspace/tokens.h"

namespace kata {

struct Warning {
    std::string file;
    int line = 0;
    int column = 0;
    int noted_line = 0;  // The line of the note that follows it, such as "declared here".
    std::string text = {};
    std::string tag = {};  // The warning's flag, such as "-Wsign-compare".

    std::string place() const { return shown(file) + ", line " + std::to_string(line); }
};

struct CompilerError {
    std::string sentence;   // The cause, in plain words.
    std::string file = {};  // This is empty if no line of the student's is known to be at fault.
    int line = 0;
    std::string quote = {};  // The student's own line.
    std::string words = {};  // The compiler's own message, in whole lines.
};

// True if the compiler found an error in the code. A crash of the compiler does not count.
bool has_error(const std::string& output);

// Returns each error in the compiler's or linker's words, at the student's line that led to it.
std::vector<CompilerError> errors_in(const std::string& output, const Sources& sources);

// Explains the first fault in plain words. `output` is all that a failed build printed.
CompilerError explain_build_failure(const std::string& output, const Sources& sources);

// Warns if both game_of_life.h and game_of_life.cpp declare the class. Such a solution can build
// if the .cpp file does not include the header, but it may then crash.
std::optional<CompilerError> class_declared_twice(const Sources& sources);

// Returns the warnings that lie in the solution's own files.
std::vector<Warning> warnings_in(const std::string& output, const Sources& sources);

// Returns the index of the token that a warning points at, or tokens.size().
std::size_t token_at(const std::vector<Token>& tokens, const Warning& warning);

// Reads the "file:line:column" that begins a line of a compiler's output. The result is empty if
// the line does not begin with a place in the student's code.
Warning place_in(const std::string& line, const Sources& sources);

// Returns the name of the solution's file that `path` means, or nothing if it is not one of them.
std::string own_file(const std::string& path, const Sources& sources);

}  // namespace kata
