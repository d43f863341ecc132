// Finds the line of the solution on which it crashed, or in which it was stopped.

#include <cstdio>
#include <cstdlib>

#include "explain.h"

#ifdef KATA_SANITIZED
extern "C" void __sanitizer_symbolize_pc(void* address, const char* format, char* text,
                                         std::size_t size);
#endif

namespace kata {

// This is defined in run/startup.cpp.in.
extern const char* const solution_folder;

namespace {

// The calls of one stack that lie in the student's own files, with the outermost first.
using Calls = std::vector<Evidence>;

// Returns the student's name for a file, or nothing if it is not theirs.
[[maybe_unused]] std::string own_name_of(std::string path) {
    const std::string folder = std::string(solution_folder) + "/";

    // On macOS the symbolizer gives a bare file name.
    if (!path.empty() && !contains(path, "/")) {
        std::FILE* file = std::fopen((folder + path).c_str(), "r");
        if (file == nullptr) return "";
        std::fclose(file);
        path.insert(0, folder);
    }
    if (!starts_with(path, folder)) return "";
    const std::string name = path.substr(folder.size());
    const bool is_ours = starts_with(name, "test/") || contains(name, "CMakeFiles/") ||
                         contains(name, "_deps/") || name == "game_of_life_test.cpp";
    return is_ours ? "" : name;
}

Calls own_calls([[maybe_unused]] const std::vector<void*>& stack) {
    Calls calls;
#ifdef KATA_SANITIZED
    for (void* address : stack) {
        char text[4200];
        __sanitizer_symbolize_pc(address, "%l %s\n", text, sizeof text);
        const Evidence call{own_name_of(between(text, " ", "\n")),
                            static_cast<int>(std::strtol(text, nullptr, 10))};
        if (!call.file.empty() && call.line > 0) calls.insert(calls.begin(), call);
    }
#endif
    return calls;
}

// The callers of an endless loop stand still, so it lies in the outermost call that is seen to
// move. A crash has only one sample, and so gets its innermost call.
Evidence outermost_moving(const std::vector<Calls>& samples) {
    Evidence found;
    for (std::size_t depth = 0; depth < samples[0].size() && found.line == found.last_line;
         ++depth) {
        found = samples[0][depth];
        for (const Calls& calls : samples) {
            if (depth >= calls.size() || calls[depth].file != found.file) continue;
            if (calls[depth].line > found.last_line) found.last_line = calls[depth].line;
            if (calls[depth].line < found.line) found.line = calls[depth].line;
        }
    }
    return found;
}

Evidence most_often_innermost(const std::vector<Calls>& samples) {
    Evidence found;
    int most = 0;
    for (const Calls& one : samples) {
        int same = 0;
        for (const Calls& other : samples)
            same += other.back().line == one.back().line && other.back().file == one.back().file
                        ? 1
                        : 0;
        if (same <= most) continue;
        found = one.back();
        most = same;
    }
    return found;
}

}  // namespace

void add_fault(Record& record, const Fault& fault) {
    record.cause = fault.cause;
    record.culprit = fault.culprit;
    record.detail = fault.detail;
    record.amount = fault.amount;
    std::vector<Calls> samples;
    for (const std::vector<void*>& stack : fault.stacks) {
        if (Calls calls = own_calls(stack); !calls.empty()) samples.push_back(calls);
    }
    if (samples.empty() || fault.cause == Cause::missing_constructor) return;
    record.evidence = {fault.cause == Cause::out_of_time ? most_often_innermost(samples)
                                                         : outermost_moving(samples)};
}

std::string not_looked_for() {
#ifdef KATA_SANITIZED
    return "";
#else
    return without_sanitizers;
#endif
}

}  // namespace kata
