// `hint`: gives the hints of the present step, one at a time.

#include <cstdlib>

#include "common/text.h"
#include "explain/wording.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// Returns the items under the heading that begins with the step's name.
Words hints_for(const std::string& step, const std::string& page) {
    Words hints;
    bool inside = false;
    for (const std::string& line : split(page, '\n')) {
        if (starts_with(line, "#")) inside = starts_with(lower_case(line), "## " + step);
        if (inside && starts_with(line, "- ")) hints.push_back(line.substr(2));
        if (inside && starts_with(line, "  ")) hints.back() += line.substr(1);
    }
    return hints;
}

}  // namespace

std::string next_hint(const Sources& sources, const CheckResult& result) {
    const StageResult* failing = result.failing_stage();
    if (result.solution.program.empty() || (failing != nullptr && failing->tests.empty()))
        return "A hint needs code that compiles.\n";
    const Record* test = result.test_to_work_on();
    if (test == nullptr) return "No test fails, so there is nothing left to hint at.\n";
    if (test->cause == Cause::missing_constructor) return describe(*test);

    // In a stage, each group of tests is a step.
    const std::string step = failing != nullptr ? lower_case(test->group()) : step_of(*test);
    const std::string page = failing != nullptr ? failing->stage.our_text_of(failing->stage.page)
                                                : read_file(installation().data / ".docs/hints.md");
    const Words hints = step.empty() ? Words() : hints_for(step, page);
    if (hints.empty()) return "There is no hint for " + printable(test->name) + ".\n";

    // The count is kept in the cache, since nothing is written into the student's folder.
    const std::string key = fs::canonical(sources.folder).string() + step;
    const fs::path count =
        installation().cache / ("hints-" + std::to_string(std::hash<std::string>()(key)));
    const std::size_t next =
        is_file(count) ? std::strtoul(read_file(count).c_str(), nullptr, 10) % hints.size() : 0;
    replace_file(count, std::to_string(next + 1));
    const std::string title = "Hint " + std::to_string(next + 1) + " of " +
                              std::to_string(hints.size()) + " for " + step + ":";
    return colored(Color::bold, title) + " " + hints[next] + "\n";
}

int hint_command(const Arguments& arguments) {
    const Workspace workspace(read_sources(chosen_folder(arguments.operands)), trust_for(arguments),
                              arguments.standard);
    const CheckResult result = check_solution(workspace);
    const bool is_built = !result.solution.program.empty();
    say(is_built ? next_hint(workspace.sources(), result) : why_not_built(result.solution));
    return is_built ? 0 : 1;
}

}  // namespace kata
