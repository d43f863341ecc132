// Measures how often `look at:` names a line that a mentor would accept.
// tools/selftest/gallery/README.md describes the labels. The exit code is 1 if any solution fares
// worse than its labels expect, or if too few have a faulty line named.

#include <algorithm>
#include <set>

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/trace/trace.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/results.h"

namespace kata {
namespace {

// Returns what follows the label, on each line that has it.
Words after_label(const std::string& text, const std::string& label) {
    Words found;
    for (const std::string& line : split(text, '\n')) {
        if (starts_with(line, label)) found.push_back(line.substr(label.size()));
    }
    return found;
}

struct Result {
    fs::path solution;
    std::string labels;
    std::string report = {};
    bool has_count = false;
    bool names_a_line = false;
    bool names_a_fault = false;
};

void measure(Result& result) {
    const Workspace workspace(read_sources(result.solution), Trust::unconfined, "17", 1);
    const Build solution = build(workspace);
    if (solution.program.empty()) throw UserError(shown(result.solution) + " does not compile");
    // If the labels say which test fails first, the others need not run.
    const Words known = after_label(result.labels, "first failure: ");
    const Records tests = run_tests(workspace, solution.program, known.empty() ? "*" : known[0]);
    const Record* failure = first(tests, Record::failed);
    if (failure == nullptr) throw UserError(shown(result.solution) + " should fail a test");

    const trace::Trace trace = trace::trace_of(workspace, solution, *failure);
    result.report = trace::describe_counts(trace);
    result.has_count = contains(result.report, "true counts");
    for (const Evidence& evidence : trace::lines_to_look_at(trace)) {
        result.names_a_line = true;
        result.report += "look at: " + evidence.text() + "\n";
        for (const std::string& fault :
             after_label(result.labels, "fault: " + evidence.file + ":")) {
            const Words lines = split(fault.substr(0, fault.find(' ')), ',');
            result.names_a_fault |=
                std::count(lines.begin(), lines.end(), std::to_string(evidence.line)) > 0;
        }
    }
}

bool meets_expectations(const fs::path& gallery, int fewest_named) {
    std::vector<Result> results;
    for (const fs::path& solution : std::set<fs::path>(fs::directory_iterator(gallery), {})) {
        const fs::path file = solution / "expected.txt";
        const std::string labels = is_file(file) ? read_file(file) : "";
        if (!after_label(labels, "fault: ").empty()) results.push_back({solution, labels});
    }
    if (results.empty()) throw UserError(shown(gallery) + " has no solution with a fault: line");
    in_parallel(results.size(), processor_count(),
                [&](std::size_t index) { measure(results[index]); });

    int counts = 0, named = 0, misled = 0, worse = 0;
    for (const Result& result : results) {
        const bool is_worse =
            !result.names_a_fault && contains(result.labels, "names a faulty line");
        counts += result.has_count ? 1 : 0;
        named += result.names_a_fault ? 1 : 0;
        misled += result.names_a_line && !result.names_a_fault ? 1 : 0;
        worse += is_worse ? 1 : 0;
        print("\n== " + result.solution.filename().string() +
              (result.names_a_fault  ? ": a faulty line"
               : result.names_a_line ? ": only faultless lines"
                                     : ": no line") +
              (is_worse ? ", WORSE than expected\n" : "\n") + result.report);
    }
    print("\nOf " + count_of(static_cast<long long>(results.size()), "solution") +
          ", the count is drawn for " + std::to_string(counts) + ", a faulty line is named for " +
          std::to_string(named) + ", and only faultless lines for " + std::to_string(misled) +
          ". Worse than expected: " + std::to_string(worse) + ".\n");
    return worse == 0 && named >= fewest_named;
}

}  // namespace
}  // namespace kata

int main(int count, char** arguments) {
    return kata::run_reporting_errors([&] {
        if (count != 3) throw kata::UserError("usage: kata-lines GALLERY_FOLDER FEWEST_NAMED");
        kata::locate_installation("", TOOL);
        if (kata::find_program("gdb").empty()) throw kata::UserError("the trace needs gdb");
        return kata::meets_expectations(kata::fs::absolute(arguments[1]), std::stoi(arguments[2]))
                   ? 0
                   : 1;
    });
}
