// Sums up a whole run of tests in a few lines.

#include "wording.h"

namespace kata {
namespace {

std::string line_of_steps(const Records& tests, const std::string& current) {
    std::string line = "Steps:";
    for (const std::string& step : all_steps()) {
        Records of_step;
        for (const Record& test : tests) {
            if (step_of(test) == step) of_step.push_back(test);
        }
        const bool done = !of_step.empty() && exit_code_for(of_step) == 0;
        line += (step == current ? " [>] " : done ? " [x] " : " [ ] ") + step;
    }
    return line + "\n";
}

}  // namespace

std::string score_of(const Records& tests) {
    int not_run = 0;
    for (const Record& test : tests) not_run += test.cause == Cause::not_run ? 1 : 0;
    const auto also = [](int number, const char* words) {
        return number > 0 ? ", " + std::to_string(number) + words : "";
    };
    return std::to_string(count(tests, Record::passed)) + " of " + std::to_string(tests.size()) +
           " pass" + also(count(tests, Record::incomplete) - not_run, " ran out of time") +
           also(not_run, " not run") + also(count(tests, Record::skipped), " skipped") + ".";
}

std::string name_and_line(const Record& test) {
    if (test.check.line <= 0) return printable(test.name);
    return printable(test.name) + " (" + printable(test.check.file) + ", line " +
           std::to_string(test.check.line) + ")";
}

std::string short_verdict(const Records& tests, bool a_stage_fails) {
    // A student's own tests may have a group named Start too.
    const bool is_whole_suite =
        tests.size() > 1 && tests[0].name == "Start.matrix_gives_back_the_starting_board";
    if (const Record* test = first(tests, Record::failed)) {
        const bool has_step = is_whole_suite && !step_of(*test).empty();
        return score_of(tests) + "\n" + (has_step ? line_of_steps(tests, step_of(*test)) : "") +
               (tests.size() > 1 ? "\nFirst failure: " : "\nFailure: ") + name_and_line(*test) +
               "\n\n" + describe(*test);
    }
    std::string text = score_of(tests);
    if (exit_code_for(tests) != 0) {
        text += " The verdict is incomplete: nothing failed, but some tests did not finish.";
    } else if (is_whole_suite && !a_stage_fails) {
        text += " Your Game of Life is right.";
    }
    text += "\n";
    for (const Record& test : tests) {
        if (test.outcome == Record::passed || test.cause == Cause::not_run) continue;
        text += (test.outcome == Record::skipped ? "skipped: " : "out of time: ") +
                printable(test.name) + ": " + describe(test);
    }
    return text;
}

}  // namespace kata
