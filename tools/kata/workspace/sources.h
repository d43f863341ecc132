#pragma once

// A copy of a solution's files in memory.

#include <optional>
#include <string>
#include <vector>

#include "kata/plumbing.h"

namespace kata {

inline constexpr const char* header_name = "game_of_life.h";
inline constexpr const char* source_name = "game_of_life.cpp";
inline constexpr const char* own_tests_name = "my_test.cpp";

// A solution's files as they were at one moment. Only this copy is compiled, so a verdict always
// belongs to one version of the code.
struct Sources {
    struct File {
        std::string name;
        std::string text;

        bool operator==(const File& other) const {
            return name == other.name && text == other.text;
        }
    };

    fs::path folder;

    // These are the C++ files beside the header, and the files of the folder that they include.
    std::vector<File> files;

    bool stay_inside = false;  // No link may lead out of the folder.

    const File* find(const std::string& name) const;

    // Returns `names`, and the solution's files that they include, each once.
    Words with_includes(Words names) const;

    // Reads a file of the folder. It returns nothing if the file is missing or lies outside.
    std::optional<File> read(const fs::path& name) const;
};

bool is_test_file(const std::string& name);

bool holds_solution(const fs::path& folder);

// Says why holds_solution() is false, as a phrase that follows the folder's name.
std::string what_is_missing(const fs::path& folder);

Sources read_sources(const fs::path& folder, bool stay_inside = false);

// Returns the reference solution, which stays as it is when a student overwrites the top-level one.
Sources reference_sources();

}  // namespace kata
