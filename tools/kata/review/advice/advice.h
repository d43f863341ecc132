#pragma once

#include <functional>
#include <optional>

#include "kata/review/advice/rules.h"

namespace kata {

struct Suggestion {
    const Rule* rule;
    Spot spot;
    std::string words;
    std::string quote;  // The student's line.
};

// What running the solution showed. Advice that can explain it comes first.
enum class Symptom { none, slow, copying };

struct Advice {
    Symptom symptom = Symptom::none;
    std::vector<Suggestion> all;     // One for each rule of advice that fits.
    std::vector<Suggestion> points;  // At most three, the most valuable first.
    std::optional<Suggestion> praise;
    std::string approach;  // Its folder in .approaches, if it is one of those.
    std::string lacking;   // Why the syntax tree was not read, though clang-query is installed.
};

// A solution that compiles.
struct Compiled {
    const Sources& sources;
    Words files;                                             // Those that the compiler read.
    std::string warnings;                                    // All that it printed.
    std::string standard;                                    // Such as "17".
    std::function<ProcessResult(const Words& command)> run;  // In solution/, which has those files.
};

Advice advice_for(const Compiled& solution, Symptom symptom);

// The name of the newest clang-query on PATH, or nothing.
std::string clang_query();

}  // namespace kata
