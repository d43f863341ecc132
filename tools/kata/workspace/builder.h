#pragma once

// Builds a program around a solution.

#include <string>

#include "kata/workspace/workspace.h"

namespace kata {

struct Build {
    fs::path program;  // Empty if the build failed.
    std::string warnings = {};
    std::string sentence = {};     // What is wrong, in plain words.
    std::string first_error = {};  // The student's line, and then the compiler's words.

    Words sources = {};  // The solution's .cpp files that are in the program.
    Words files = {};    // Those, the header, and the solution's files that they include.

    std::string caution = {};  // About code that builds, but is likely to go wrong.
};

// A target of tools/kata/programs/CMakeLists.txt, or the program of a test file.
Build build(const Workspace& workspace, const std::string& target = "game-of-life");

// Put before the program of a test file, this names one that needs no GameOfLife class.
inline const std::string without_class = "mine_";

}  // namespace kata
