#pragma once

#include <string>
#include <vector>

#include "kata/plumbing.h"

namespace kata {

inline constexpr const char* header_name = "game_of_life.h";
inline constexpr const char* source_name = "game_of_life.cpp";

// A solution's files as they were at one moment. Only this copy is compiled, so a verdict always
// belongs to one version of the code, and nothing else in the folder has a say.
struct Sources {
    struct File {
        std::string name;
        std::string text;
    };

    std::vector<File> files;  // The header, what it includes, the source, what that includes.

    // What the header, or the whole solution, compiles from. Equal texts give equal programs.
    std::string header_text;
    std::string whole_text;
    bool cacheable = true;  // False if it includes a file by its absolute path.

    const File* find(const std::string& name) const;
};

bool holds_solution(const fs::path& folder);

// Why holds_solution() is false, as a phrase that follows the folder's name.
std::string what_is_missing(const fs::path& folder);

Sources read_sources(const fs::path& folder);

// The model solution, which stays as it is when a student overwrites the top-level one.
Sources model_sources();

}  // namespace kata
