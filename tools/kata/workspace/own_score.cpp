// Builds my_test.cpp against the class in programs/mistaken.cpp, and runs it once as a right
// solution and once for each known mistake.

#include "kata/workspace/own_score.h"

#include <algorithm>

#include "explain/wording.h"
#include "kata/workspace/compiler_messages.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

const std::string only_the_class = "only the constructor, tick() and matrix()";

// The class that is scored on has none of the student's helpers, so the code that does not compile
// with it is left out. Leaving out a function breaks the tests that call it, which takes another
// round. If the program cannot be built, the score gets an obstacle.
void build_scored(const Workspace& workspace, OwnScore& score) {
    constexpr int most_rounds = 6;
    std::string text = workspace.sources().find(own_tests_name)->text;
    for (int round = 1; score.obstacle.empty(); ++round) {
        workspace.place("scored/my_test.cpp", "#line 1 \"/solution/my_test.cpp\"\n" + text);
        const ProcessResult made = workspace.make("scored");
        if (made.succeeded()) return;
        if (made.stopped.empty() && !has_error(made.output))
            throw UserError("the tests cannot be built:\n" + printable_lines(made.output));
        std::set<int> lines;
        for (const CompilerError& error : errors_in(made.output, workspace.sources())) {
            if (error.line > 0) lines.insert(error.line);
        }
        const std::string rest = without_code_at(text, lines, score.unscored);
        if (!made.stopped.empty()) {
            score.obstacle = "The compiler " + made.stopped + " and was stopped.";
        } else if (trimmed(rest) == trimmed(text) || round == most_rounds) {
            score.obstacle =
                "It does not compile with " + only_the_class + "." +
                (lines.empty() ? "" : " See line " + std::to_string(*lines.begin()) + ".");
        }
        text = rest;
    }
}

// Returns true if the tests pass within this much processor time. `left_out` is a filter.
bool scored_tests_pass(const Workspace& workspace, const std::string& left_out, double seconds,
                       Words settings) {
    settings.push_back("GAME_OF_LIFE_SECONDS=" + std::to_string(seconds));
    const ProcessResult result =
        workspace.run({workspace.program("scored"), "--verdict", "--gtest_filter=*-" + left_out},
                      {600}, settings);
    if (result.status == 2) throw UserError("the tests did not run: " + printable(result.output));
    return result.succeeded();
}

}  // namespace

std::string without_code_at(const std::string& text, const std::set<int>& lines,
                            Words& test_names) {
    std::string rest;
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        const bool is_bad_include = lines.count(++number) > 0 && starts_with(trimmed(line), "#");
        rest += (is_bad_include ? "#include \"game_of_life.h\"" : line) + "\n";
    }
    const std::vector<Token> tokens = tokens_of(rest);
    const int count = static_cast<int>(tokens.size());
    for (int start = 0, at = 0; at < count; ++at) {
        const Token& opening = tokens[start];
        if (opening.text != "namespace") at = std::max(at, tokens[at].partner);
        const Token& last = tokens[at];
        const bool semicolon_follows = at + 1 < count && tokens[at + 1].text == ";";
        if (!is_one_of(last.text, {";", "{", "}"}) || semicolon_follows) continue;
        const auto line = lines.lower_bound(opening.line);
        if (line != lines.end() && *line <= last.line && opening.text != "namespace") {
            if (contains(opening.text, "TEST") && start + 4 < at)
                test_names.push_back(printable(tokens[start + 4].text));
            for (std::size_t letter = opening.offset; letter < last.end(); ++letter)
                rest[letter] = rest[letter] == '\n' ? '\n' : ' ';
        }
        start = at + 1;
    }
    return rest;
}

std::string OwnScore::figure() const {
    if (!obstacle.empty()) return "not scored";
    return std::to_string(caught) + " of " + std::to_string(caught + escaped.size());
}

OwnScore score_own_tests(const Workspace& workspace) {
    OwnScore score;
    build_scored(workspace, score);
    if (!score.obstacle.empty()) return score;

    // A test may never end on a wrong solution, so quick tests get a short limit. It is four times
    // the first of these limits that is enough on the right solution.
    Records tests;
    double seconds = 0;
    bool all_pass = false;
    for (const double limit : {0.25, 1.0, 3.0}) {
        seconds = 4 * limit;
        all_pass =
            scored_tests_pass(workspace, "", limit, {"GAME_OF_LIFE_RECORDS=../scratch/scored"});
        tests = records_in(workspace.collect("scored"));
        if (count(tests, Record::incomplete) == 0) break;
    }
    if (count(tests, Record::incomplete) > 0)
        return {"It takes over 3 s on a right solution. Move slow tests to another *_test.cpp."};
    if (tests.empty() && !score.unscored.empty())
        return {"None of its tests compiles with " + only_the_class + "."};

    // A test that fails on the right solution would seem to catch every mistake.
    std::string left_out;
    for (const Record& test : tests) {
        if (test.outcome != Record::failed) continue;
        left_out += test.name + ":";
        score.wrong_tests.push_back(test);
    }
    if (!all_pass && !scored_tests_pass(workspace, left_out, seconds, {}))
        return {"It fails on a right solution, in code that is outside its tests."};

    const std::vector<KnownMistake>& mistakes = known_mistakes();
    std::vector<int> escapes(mistakes.size());
    in_parallel(mistakes.size(), workspace.threads(), [&](std::size_t index) {
        if (mistakes[index].example == nullptr) return;
        const std::string choice = std::string("GAME_OF_LIFE_MISTAKE=") + mistakes[index].name;
        escapes[index] =
            scored_tests_pass(workspace, left_out, seconds, {choice, "GTEST_FAIL_FAST=1"});
    });
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        if (escapes[index]) score.escaped.push_back(mistakes[index].id);
        if (!escapes[index] && mistakes[index].example != nullptr) ++score.caught;
    }
    return score;
}

Words sentences_for(const OwnScore& score, bool list_all) {
    if (!score.obstacle.empty()) return {"my_test.cpp is not scored. " + score.obstacle};
    Words paragraphs = {"Your tests catch " + score.figure() + " mistakes."};
    for (const std::string& name : score.unscored)
        paragraphs.push_back(name + " is not scored. A scored test may use " + only_the_class +
                             ".");
    for (const Record& test : score.wrong_tests) {
        paragraphs.push_back(name_and_line(test) +
                             " is wrong: it fails on a right solution, so it does not count. Check "
                             "what it expects against the instructions.");
    }
    if (score.escaped.empty()) return paragraphs;
    const KnownMistake& plainest = about(score.escaped[0]);
    const std::string question = std::string("One mistake that they miss is \"") + plainest.name +
                                 "\". Which test would fail if " + plainest.example + "?";
    std::string list = "They miss these mistakes. For each one, write a test that would fail if:";
    for (const Mistake mistake : score.escaped)
        list += std::string("\n  - ") + about(mistake).example + " (" + about(mistake).name + ")";
    return paragraphs + Words{list_all ? list : question};
}

bool is_untouched_example(const Sources::File& file) {
    const fs::path meta = installation().data / ".meta";
    const std::uint32_t code = fingerprint_of(file.text);
    return code == fingerprint_of(read_file(meta / "starter" / own_tests_name)) ||
           code == fingerprint_of(read_file(meta / "tdd" / own_tests_name));
}

}  // namespace kata
