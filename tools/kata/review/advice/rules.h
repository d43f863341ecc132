// The rules of advice: all that a review can say about working code. To say more, add a row to the
// table in rules.cpp.

#pragma once

#include <string>
#include <variant>
#include <vector>

#include "kata/review/advice/measures.h"

namespace kata {

struct Rule {
    enum Kind {
        slow,      // This is advice that can explain a slow tick.
        copying,   // This is given only if the tests show that copies of a game disturb each other.
        advice,    // This is ordinary advice.
        polish,    // This is too small to give to a solution that gets no other advice.
        praise,    // This says what was done well, in a sentence with no period.
        approach,  // This has no sentence. Its name is the approach's folder in .approaches.
    };

    const char* name;  // If several rules of one name fit, only the first is given.
    Kind kind;

    // The finder says where the rule fits. It is one of four things: a matcher for clang-query, the
    // start of a warning's flag ("-W..."), a regular expression for a line ("^..."), or a function
    // of measures.cpp.
    std::variant<std::string, Measure*> finder;

    const char* words = "";        // The sentence, in Markdown. {} stands for the spot's text.
    std::size_t fewest_spots = 1;  // The rule is given only if it fits this many places.
};

// Returns the rules, with the most valuable first.
const std::vector<Rule>& rules();

// These are clang-query's `let` commands for the names that the matchers share. See vocabulary.cpp.
extern const char* const matcher_vocabulary;

}  // namespace kata
