// Puts the results of `check` into words.

#include <utility>

#include "explain/wording.h"
#include "kata/cli/check.h"
#include "kata/cli/console.h"

namespace kata {
namespace {

std::string list_of(const Records& tests) {
    const std::string labels[] = {colored(Color::green, "pass"), colored(Color::red, "FAIL"),
                                  colored(Color::yellow, "skip"), colored(Color::yellow, "time")};
    std::string text;
    std::string group;
    for (const Record& test : tests) {
        if (std::exchange(group, test.group()) != test.group())
            text += colored(Color::bold, printable(group)) + "\n";
        text += "  " + labels[test.outcome] + "  " +
                printable(test.name.substr(test.name.find('.') + 1)) + "\n";
    }
    return text + "\n";
}

std::string verdict_on(const Records& tests, bool list_all) {
    return (list_all ? list_of(tests) : "") +
           in_verdict_colors(short_verdict(tests), exit_code_for(tests));
}

}  // namespace

std::string in_verdict_colors(const std::string& verdict, int exit_code) {
    std::string text;
    for (const std::string& line : split(verdict, '\n')) {
        const bool is_hint = starts_with(line, "likely mistake:") ||
                             starts_with(line, "observed:") || starts_with(line, "look at:");
        const Color color = is_hint || exit_code == 3 ? Color::yellow
                            : exit_code == 0          ? Color::green
                                                      : Color::red;
        text += (text.empty() || is_hint ? colored(color, line) : line) + "\n";
    }
    return text;
}

std::string why_not_built(const Build& built) {
    return colored(Color::red, built.sentence) + "\n\n" + built.first_error +
           "\nNo test can run until this is mended.\n";
}

std::string report_on(const CheckResult& result, bool list_all) {
    if (result.solution.program.empty()) return why_not_built(result.solution);
    std::string text;
    if (result.failing_stage() != nullptr && exit_code_for(result.tests) == 0) {
        text = (list_all ? list_of(result.tests) : "") +
               (result.tests.empty() ? ""
                                     : "The original tests: " + short_verdict(result.tests, true));
    } else if (!result.tests.empty()) {
        text = verdict_on(result.tests, list_all);
    }
    for (const auto& [stage, built, tests] : result.stages) {
        text += (text.empty() ? "" : "\n") + colored(Color::bold, "Stage: " + stage.name) + "\n\n" +
                (built.program.empty() ? why_not_built(built) : verdict_on(tests, list_all));
    }
    if (!result.solution.caution.empty())
        text += colored(Color::yellow, "warning: " + result.solution.caution) + "\n";
    return text + (result.has_sanitizers ? "" : without_sanitizers);
}

std::string report_on(const OwnTestsResult& result, bool list_all, bool kata_passes) {
    std::string text = colored(Color::bold, "Your own tests (" + shown(result.file) + ")") + "\n\n";
    if (result.needs_earlier_release) {
        return text +
               "They were not run, since they need the test/ folder of an earlier release. ctest "
               "runs them.\n";
    }
    if (result.built.program.empty()) return text + why_not_built(result.built);
    text += verdict_on(result.tests, list_all);
    const Record* failure = first(result.tests, Record::failed);
    if (failure == nullptr) return text;
    if (!failure->evidence.empty()) text += in_verdict_colors(look_at(*failure), 1);
    if (kata_passes && failure->cause == Cause::none) {
        text +=
            "\nYour class passes all of the kata's tests, so suspect this test first. Does what it "
            "expects follow the rules?\n";
    }
    return text;
}

}  // namespace kata
