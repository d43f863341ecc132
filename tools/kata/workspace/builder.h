#pragma once

// Builds a program around a solution.

#include <string>

#include "kata/workspace/workspace.h"

namespace kata {

struct Build {
    fs::path program;  // It is empty if the build failed.
    std::string warnings = {};
    std::string sentence = {};     // This says in plain words why the build failed.
    std::string first_error = {};  // This quotes the student's line, and then the compiler.

    Words sources = {};  // These .cpp files of the solution are in the program.
    Words files = {};    // This adds the header, and the solution's files that are included.

    std::string caution = {};  // This warns of code that builds, but is likely to go wrong.
};

// `target` is in tools/kata/programs/CMakeLists.txt, or is the program of a student's test file.
Build build(const Workspace& workspace, const std::string& target = "game-of-life");

// With this prefix, the program of a student's test file builds even without a GameOfLife class.
inline const std::string without_class = "mine_";

}  // namespace kata
