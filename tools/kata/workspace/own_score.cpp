#include "kata/workspace/own_score.h"

#include <chrono>

#include "explain/wording.h"
#include "kata/workspace/compiler_messages.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// On a right solution. The tests then run once for each mistake.
constexpr int most_seconds_scored = 3;

ProcessResult run_scored(const Workspace& workspace, const std::string& left_out, double seconds,
                         Words settings) {
    settings.push_back("GAME_OF_LIFE_SECONDS=" + std::to_string(seconds));
    ProcessResult outcome = workspace.run(
        {workspace.program("scored"), "--verdict", "--gtest_filter=*-" + left_out}, {60}, settings);
    if (outcome.status == 2) throw UserError("the tests did not run: " + printable(outcome.output));
    return outcome;
}

std::string why_it_does_not_build(const ProcessResult& made) {
    if (!made.stopped.empty()) return "The compiler " + made.stopped + " and was stopped.";
    if (!has_error(made.output))
        throw UserError("the tests cannot be built:\n" + printable_lines(made.output));
    std::string place;
    for (const std::string& line : split(made.output, '\n')) {
        const std::string number = between(line, "/my_test.cpp:", ":");
        if (place.empty() && has_error(line) && !number.empty())
            place = " (see line " + printable(number) + ")";
    }
    return "It does not compile with only the constructor, tick() and matrix()" + place +
           ". Only tests that need no more can be scored; others can go in another *_test.cpp.";
}

std::string code_of(const std::string& text) {
    std::string code;
    for (const Token& token : tokens_of(text)) code += token.text + " ";
    return code;
}

}  // namespace

std::string OwnScore::figure() const {
    return obstacle.empty() ? std::to_string(caught) + " of " + std::to_string(mistakes)
                            : "not scored";
}

OwnScore score_own_tests(const Workspace& workspace) {
    if (const ProcessResult made = workspace.make("scored"); !made.succeeded())
        return {why_it_does_not_build(made)};
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    const ProcessResult right =
        run_scored(workspace, "", most_seconds_scored, {"GAME_OF_LIFE_RECORDS=../scratch/scored"});
    // A busy machine only adds to this, so no wrong solution is caught for being slow.
    const double patience = 0.1 + 4 * std::chrono::duration<double>(Clock::now() - began).count();
    const Records tests = records_in(workspace.collect("scored"));
    if (count(tests, Record::incomplete) > 0) {
        return {"It takes over " + std::to_string(most_seconds_scored) +
                " s on a right solution. Slow tests can go in another *_test.cpp."};
    }
    OwnScore score;
    std::string left_out;
    for (const Record& test : tests) {
        if (test.outcome != Record::failed) continue;
        left_out += test.name + ":";
        score.wrong_tests.push_back(test);
    }
    // Else every wrong solution would seem to be caught.
    if (!right.succeeded() && !run_scored(workspace, left_out, patience, {}).succeeded())
        return {"It fails on a right solution, and not in any one test."};

    std::vector<KnownMistake> mistakes;
    for (const KnownMistake& mistake : known_mistakes()) {
        if (mistake.example != nullptr) mistakes.push_back(mistake);
    }
    std::vector<ProcessResult> outcomes(mistakes.size());
    in_parallel(mistakes.size(), workspace.threads(), [&](std::size_t index) {
        outcomes[index] = run_scored(
            workspace, left_out, patience,
            {std::string("GAME_OF_LIFE_MISTAKE=") + mistakes[index].name, "GTEST_FAIL_FAST=1"});
    });
    for (const KnownMistake& mistake : mistakes) {
        if (!outcomes[score.mistakes++].succeeded()) {
            ++score.caught;
        } else if (score.question.empty()) {
            score.question = std::string("One that escapes is \"") + mistake.name +
                             "\". Which test would fail if " + mistake.example + "?";
        }
    }
    return score;
}

Words sentences_for(const OwnScore& score) {
    if (!score.obstacle.empty()) return {"my_test.cpp is not scored. " + score.obstacle};
    Words lines = {"Your tests catch " + score.figure() + " mistakes."};
    for (const Record& test : score.wrong_tests) {
        lines.push_back(name_and_line(test) +
                        " is wrong: it fails a right solution, so it catches nothing. Do the "
                        "instructions promise what it expects?");
    }
    if (!score.question.empty()) lines.push_back(score.question);
    return lines;
}

bool is_untouched_example(const Sources::File& file) {
    const fs::path meta = installation().data / ".meta";
    const std::string code = code_of(file.text);
    return code == code_of(read_file(meta / "starter" / own_tests_name)) ||
           code == code_of(read_file(meta / "tdd" / own_tests_name));
}

}  // namespace kata
