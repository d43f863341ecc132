#pragma once

#include <string>

#include "channel.h"

namespace kata {

// Anything a solution did instead of answering.
struct Fault {
    enum Kind { none, out_of_range, exception, crash, exit, hang, memory };
    Kind kind = none;
    std::string sentence;

    explicit operator bool() const { return kind != none; }
};

// `culprit` is what was running, such as "tick()".
Fault fault_from_exception(const std::string& culprit, const std::string& answer);
Fault fault_from_ending(const std::string& culprit, Ending ending, const std::string& printed,
                        double limit_seconds);

// The few lines worth showing of what the solution printed, or of a sanitizer's report.
std::string printed_excerpt(const std::string& printed);

}  // namespace kata
