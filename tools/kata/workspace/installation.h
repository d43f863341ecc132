#pragma once

// Where the tool's own parts are: in a checkout and its build folder, or under an install prefix.

#include "kata/plumbing.h"

namespace kata {

struct Installation {
    fs::path tool;
    fs::path data;  // This folder is laid out like the checkout.
    fs::path player;
    fs::path cache;
    Words compiler;
    std::string command;  // A user types this to run the tool.
};

// A test or a benchmark gives `tool`, the path of game-of-life-kata, since it is not that program.
void locate_installation(const std::string& program_name, const fs::path& tool = "/proc/self/exe");
const Installation& installation();

}  // namespace kata
