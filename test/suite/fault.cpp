#include "fault.h"

#include <csignal>
#include <cstdio>
#include <cstring>

#include "text.h"

namespace kata {
namespace {

bool opens_sanitizer_report(const std::string& text) {
    return contains(text, "ERROR: AddressSanitizer") || contains(text, "runtime error: ");
}

bool is_library_assertion(const std::string& printed) {
    const bool from_library = contains(printed, "/c++/") || contains(printed, "_LIBCPP_ASSERT");
    return from_library && (contains(printed, "size()") || contains(printed, "empty()") ||
                            contains(printed, "out of bounds"));
}

Fault sanitizer_fault(const std::string& culprit, const std::string& printed) {
    const auto found = [&](Fault::Kind kind, const char* what) {
        return Fault{kind, culprit + " " + what + ", and a sanitizer stopped it."};
    };
    if (contains(printed, "buffer-overflow") || contains(printed, "buffer-underflow") ||
        contains(printed, "out of bounds")) {
        return found(Fault::out_of_range, "used memory outside an array or vector");
    }
    if (contains(printed, "use-after-")) return found(Fault::crash, "used memory that was gone");
    if (contains(printed, "double-free")) return found(Fault::crash, "freed the same memory twice");
    if (contains(printed, "stack-overflow")) return found(Fault::crash, "ran out of stack");
    if (contains(printed, "allocation-size-too-big") || contains(printed, "out of memory")) {
        return found(Fault::memory, "asked for more memory than there is");
    }
    if (contains(printed, "runtime error: ")) {
        return found(Fault::crash, "did something that C++ leaves undefined");
    }
    return found(Fault::crash, "crashed");
}

std::string signal_in_words(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "a segmentation fault: a bad pointer or index, or recursion without end";
        case SIGFPE:
            return "an arithmetic error: a division or a % by zero";
        case SIGABRT:
            return "abort(): a failed assert, damaged memory or an exception with nowhere to go";
        case SIGILL:
            return "an illegal instruction: often a function that ends without its return";
        default:
            return "signal " + std::to_string(signal);
    }
}

}  // namespace

Fault fault_from_exception(const std::string& culprit, const std::string& answer) {
    const std::size_t space = answer.find(' ');
    const std::string type = answer.substr(0, space);
    const std::string what = space == std::string::npos ? "" : printable(answer.substr(space + 1));
    if (type == "out_of_range") {
        return {Fault::out_of_range, culprit + " threw the exception std::out_of_range: " + what};
    }
    if (type == "bad_alloc") {
        return {Fault::memory, culprit + " ran out of memory and threw std::bad_alloc."};
    }
    return {Fault::exception, culprit + " threw an exception: " + what};
}

Fault fault_from_ending(const std::string& culprit, Ending ending, const std::string& printed,
                        double limit_seconds) {
    if (ending.kind == Ending::not_started) {
        return {Fault::crash, std::string("The program that holds the solution did not start (") +
                                  std::strerror(ending.code) + "). Build the project again."};
    }
    if (ending.kind == Ending::out_of_time) {
        char limit[32];
        std::snprintf(limit, sizeof limit, "%.2g s", limit_seconds);
        return {Fault::hang, culprit + " did not finish within " + limit +
                                 " and was stopped. Look for an endless loop."};
    }
    if (ending.kind == Ending::out_of_memory) {
        return {Fault::memory, culprit + " used more than " +
                                   std::to_string(probe_memory_limit_mb) +
                                   " MB of memory and was stopped."};
    }
    if (is_library_assertion(printed)) {
        return {Fault::out_of_range, culprit +
                                         " crashed: it used an index that is out of range, and the "
                                         "standard library's checked mode stopped it."};
    }
    if (opens_sanitizer_report(printed)) return sanitizer_fault(culprit, printed);
    if (ending.kind == Ending::signalled) {
        return {Fault::crash, culprit + " crashed with " + signal_in_words(ending.code) + "."};
    }
    return {Fault::exit, culprit + " ended the whole program with exit(" +
                             std::to_string(ending.code) + ") instead of returning."};
}

std::string printed_excerpt(const std::string& printed) {
    constexpr std::size_t most_lines = 12;
    std::vector<std::string> lines;
    bool in_report = false;
    for (const std::string& line : split(printed, '\n')) {
        if (!in_report && opens_sanitizer_report(line)) {
            in_report = true;
            lines.clear();
        }
        if (in_report && (trimmed(line).empty() || lines.size() == most_lines)) break;
        // The fault's sentence already says this, without the template names.
        if (!is_library_assertion(line)) lines.push_back(line);
    }
    if (lines.empty()) return "";
    const std::size_t first = lines.size() > most_lines ? lines.size() - most_lines : 0;
    std::string excerpt = in_report   ? "The sanitizer's report:\n"
                          : first > 0 ? "The last lines it printed:\n"
                                      : "It printed:\n";
    for (std::size_t index = first; index < lines.size(); ++index) {
        excerpt += "  | " + printable(lines[index], in_report ? 400 : 120) + "\n";
    }
    return excerpt;
}

}  // namespace kata
