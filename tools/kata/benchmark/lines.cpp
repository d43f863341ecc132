// How often `look at:` names a line that a mentor would accept. tools/selftest/gallery/README.md
// describes the labels. The exit code is 1 if any solution fares worse than its labels expect.

#include <set>

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/plumbing.h"

namespace kata {
namespace {

// What follows the label, on each line that has it.
Words after_label(const std::string& text, const std::string& label) {
    Words found;
    for (const std::string& line : split(text, '\n')) {
        if (starts_with(line, label)) found.push_back(line.substr(label.size()));
    }
    return found;
}

struct Finding {
    Words leads;           // Each is "FILE:LINE: reason".
    bool named = false;    // One of them is a faulty line.
    bool accused = false;  // One of them claims more than to be the place of a crash.
};

Finding check(const fs::path& tool, const fs::path& solution, const std::string& expected) {
    Words command = {tool, "check", solution};
    if (contains(expected, "\nneeds --where")) command.emplace_back("--where");
    const ProcessResult outcome = run(command, solution, {"MAKEFLAGS="}, {600});
    if (outcome.status != 1 || !contains(outcome.output, "First failure: "))
        throw UserError(shown(solution) + " should fail a test:\n" + outcome.output);

    Finding finding{after_label(outcome.output, "look at: ")};
    for (const std::string& lead : finding.evidence) {
        const Words parts = split(lead, ':');
        for (const std::string& fault : after_label(expected, "fault: " + parts.at(0) + ":")) {
            const std::string lines = "," + fault.substr(0, fault.find(' ')) + ",";
            finding.named |= contains(lines, "," + parts.at(1) + ",");
        }
        finding.accused |= !starts_with(parts.at(2), " it ");
    }
    return finding;
}

bool meets_expectations(const fs::path& tool, const fs::path& gallery) {
    int solutions = 0, named = 0, wanted = 0, worse = 0;
    for (const fs::path& solution : std::set<fs::path>(fs::directory_iterator(gallery), {})) {
        if (!is_file(solution / "expected.txt")) continue;
        const std::string expected = "\n" + read_file(solution / "expected.txt");
        if (!contains(expected, "\nfault: ")) continue;
        const Finding finding = check(tool, solution, expected);
        const bool must_name = contains(expected, "\nnames a faulty line");
        const bool is_worse = !finding.named && (must_name || finding.accused);
        ++solutions;
        named += finding.named ? 1 : 0;
        wanted += must_name ? 1 : 0;
        worse += is_worse ? 1 : 0;
        const std::string result = finding.named ? ": a faulty line" : ": no faulty line";
        say(solution.filename().string() + result + (is_worse ? ", WORSE than expected\n" : "\n"));
        for (const std::string& lead : finding.evidence) say("    " + lead + "\n");
    }
    if (solutions == 0) throw UserError(shown(gallery) + " has no solution with a fault: line");
    say("\nA faulty line is named for " + std::to_string(named) + " of " +
        std::to_string(solutions) + ", and expected for " + std::to_string(wanted) +
        ". Worse than expected: " + std::to_string(worse) + ".\n");
    return worse == 0;
}

}  // namespace
}  // namespace kata

int main(int count, char** arguments) {
    try {
        if (count != 3) throw kata::UserError("usage: kata-lines TOOL GALLERY_FOLDER");
        const kata::fs::path tool = kata::fs::absolute(arguments[1]);
        return kata::meets_expectations(tool, kata::fs::absolute(arguments[2])) ? 0 : 1;
    } catch (const std::exception& error) {
        kata::print_to_stderr(std::string(error.what()) + "\n");
        return 2;
    }
}
