#pragma once

#include <string>
#include <vector>

#include "../probe/protocol.h"

namespace kata {

using kata_probe::Cause;

// Anything a solution did instead of answering.
struct Fault {
    Cause cause = Cause::none;
    std::string culprit = {};  // What was running, such as "tick()".
    std::string detail = {};   // An exception's text, or what a check or a sanitizer found.
    double amount = 0;         // The signal, exit code, errno, seconds or megabytes.

    // Addresses in hex, innermost first, each with a comma after it. A hang has several samples.
    std::vector<std::string> stacks = {};

    explicit operator bool() const { return cause != Cause::none; }
    bool reads_outside() const;
    bool costly() const;  // To meet it again would take a whole time limit.
};

std::string sentence_for(const Fault& fault);

// A few fixed words for the kind of fault, so that `kata review` can count it.
std::string name_of(const Fault& fault);

// "30 ms", "1.5 s".
std::string duration_in_words(double seconds);

}  // namespace kata
