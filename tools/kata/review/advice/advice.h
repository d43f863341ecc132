// Chooses the advice and praise for a working solution, and names its approach.

#pragma once

#include <functional>
#include <optional>

#include "kata/review/advice/rules.h"

namespace kata {

// A rule, applied to one line of a solution.
struct Suggestion {
    const Rule* rule;
    Spot spot;
    std::string words;
    std::string quote;  // The student's line.
};

// The fault that running the solution showed, if any. Advice that can explain it comes first.
enum class Symptom { none, slow, copying };

struct Advice {
    Symptom symptom = Symptom::none;
    std::vector<Suggestion> all;     // This has one suggestion for each rule of advice that fits.
    std::vector<Suggestion> points;  // These are the three most valuable ones, or fewer.
    std::optional<Suggestion> praise;
    std::string approach;        // The approach's folder in .approaches, if it was recognized.
    std::string approach_words;  // Sentences that name it and one to try next, each after a space.
    std::string lacking;  // The reason why clang-query is installed but could not read the code.
};

// A solution that compiles.
struct Compiled {
    const Sources& sources;
    Words files;           // The files that the compiler read.
    std::string warnings;  // All that the compiler printed.
    std::string standard;  // The C++ standard, such as "17".

    // Runs a command in the folder that holds those files.
    std::function<ProcessResult(const Words& command)> run;
};

Advice advice_for(const Compiled& solution, Symptom symptom);

// Returns the name of the newest clang-query on PATH, or nothing.
std::string clang_query();

}  // namespace kata
