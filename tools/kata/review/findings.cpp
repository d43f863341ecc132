#include <cstdlib>

#include "kata/build/compiler_messages.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

constexpr std::size_t most_findings = 3;

// "game_of_life.cpp, line 12" for "path/game_of_life.cpp:12...", if the file is the solution's.
std::string own_place(const std::string& location, const Sources& sources) {
    for (std::size_t colon = location.find(':'); colon != std::string::npos;
         colon = location.find(':', colon + 1)) {
        const std::string file = own_file(location.substr(0, colon), sources);
        const int line = std::atoi(location.c_str() + colon + 1);
        if (!file.empty() && line > 0) return printable(file) + ", line " + std::to_string(line);
    }
    return "";
}

// The addresses in the probe from a report's stack, innermost first.
Words stack_of(const std::string& report) {
    Words addresses;
    for (const std::string& line : split(report, '\n')) {
        const std::string offset = between(line, "solution-probe+0x", ")");
        if (!offset.empty() && offset.find_first_not_of("0123456789abcdef") == std::string::npos) {
            addresses.push_back("0x" + offset);
        }
    }
    return addresses;
}

std::string place_in_solution(const Workspace& workspace, const fs::path& probe,
                              const std::string& report) {
    for (const std::string& line : split(report, '\n')) {
        if (!contains(line, "runtime error: ")) continue;
        std::string place = own_place(between(line, "| ", " runtime"), workspace.sources());
        if (!place.empty()) return place;
    }
    Words command = stack_of(report);
    if (command.empty() || find_program("addr2line").empty()) return "";
    command.insert(command.begin(), {"addr2line", "-i", "-e", probe.string()});
    for (const std::string& line : split(workspace.run(command, {10, 2048}).output, '\n')) {
        std::string place = own_place(line, workspace.sources());
        if (!place.empty()) return place;
    }
    return "";
}

std::string finding_in_words(const std::string& explanation) {
    if (contains(explanation, "checked mode")) return "an index is out of range";
    const std::string undefined = between(explanation, "runtime error: ", "\n");
    if (!undefined.empty()) return "undefined behaviour: " + undefined;
    const std::string kind = between(explanation, "ERROR: AddressSanitizer: ", " on ");
    if (kind == "SEGV") return "a bad pointer or index (segmentation fault)";
    if (kind == "ABRT") return "the program aborts";
    if (contains(kind, "buffer-"))
        return "memory outside an array or vector is used (" + kind + ")";
    if (contains(kind, "use-after-")) return "memory is used after it is gone (" + kind + ")";
    return printable(kind.substr(0, kind.find('\n')), 80);
}

}  // namespace

// Naming the lines takes a sanitizer longer than a whole test, so it is done afterwards, once.
Words sanitizer_settings() {
    return {"ASAN_OPTIONS=symbolize=0:hard_rss_limit_mb=2048:max_malloc_fill_size=1048576",
            "UBSAN_OPTIONS=symbolize=0:print_stacktrace=1"};
}

std::vector<Finding> sanitizer_findings(const Workspace& workspace, const fs::path& probe,
                                        const Results& results) {
    std::vector<Finding> findings;
    std::string stacks_seen;
    std::string places_seen;
    for (const TestResult& test : results.tests) {
        const std::string text = finding_in_words(test.explanation);
        std::string stack = "(";
        for (const std::string& address : stack_of(test.explanation)) stack += address;
        if (text.empty() || contains(stacks_seen, stack += ")")) continue;
        stacks_seen += stack;
        const std::string place = place_in_solution(workspace, probe, test.explanation);
        if (contains(places_seen, "(" + place + ")")) continue;
        places_seen += "(" + place + ")";
        findings.push_back({place, text});
        if (findings.size() == most_findings) break;
    }
    if (results.all_pass()) {
        const Outcome leak_check = workspace.run({probe.string(), "0110/1100/0100/0000", "2"}, {10},
                                                 {"ASAN_OPTIONS=symbolize=0:detect_leaks=1"});
        if (contains(leak_check.output, "detected memory leaks")) {
            findings.push_back({place_in_solution(workspace, probe, leak_check.output),
                                "memory allocated here is never freed. That gives no wrong board, "
                                "so the verdict stands"});
        }
    }
    return findings;
}

}  // namespace kata
