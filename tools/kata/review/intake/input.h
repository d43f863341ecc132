// Reads the folders and archives that `review` is given into one tree.

#pragma once

#include "kata/review/intake/archive.h"

namespace kata {

// A file or folder of the input. An archive is a folder here. No link is followed.
struct Node {
    fs::path name;  // The student's name for it.
    fs::path path;  // The mentor's name for it, such as class.zip/student_a/life.h.
    fs::path real;  // Where it is on the disk.

    bool is_folder = false;
    std::vector<Node> children = {};
    Unpacked unpacked = {};

    std::string problem = {};  // Why it was not read, as a phrase that follows its name.

    // These are set only for a C++ file.
    std::string text = {};
    bool declares_class = false;
    bool defines_tick = false;

    bool is_header() const { return declares_class || name.filename() == header_name; }
    bool has_work() const;  // True if it may hold a solution.
};
using Nodes = std::vector<Node>;

// Leaves out what is nobody's work: hidden files, build folders, and this project's own tests and
// tools in a fork or a started folder.
Node read_input(const fs::path& operand, Trust trust);

// Adds a file, or all those below a folder, each named by its path from `name` on.
void add_files(const Node& node, const fs::path& name, Nodes& files);

}  // namespace kata
