// game-of-life-suite: the kata's tests, compiled once against the stand-in, to judge the solution
// in $GAME_OF_LIFE_PROBE. It prints a report, or else records for the tool:
//
//   --records I N   only every Nth test, from the Ith; only the first failure is explained
//   --smallest      seek the smallest failing board
//   --test NAME     only this test
//   --own PROGRAM   in place of the kata's tests, those of a student's GoogleTest program

#include <cstdio>
#include <cstdlib>

#include "guard/guard.h"
#include "kata/grader/record_text.h"
#include "kata/grader/tests.h"
#include "suite/explanation.h"
#include "suite/text.h"
#include "suite/wording.h"

namespace kata {
namespace {

void write_out(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

int run_own_tests(const std::string& program, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        auto [record, output] = run_guarded(program, name);
        record.note = record.outcome == Record::failed ? output : "";
        write_out(as_text(record));
        if (record.outcome == Record::failed) break;  // Each further one could hang as well.
    }
    return 0;
}

int grade(const std::vector<std::string>& words) {
    std::size_t shard = 0;
    std::size_t shards = 1;
    std::string only;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const auto left = words.end() - word - 1;
        if (*word == "--records" && left >= 2) {
            effort.first_only = true;
            shard = std::stoul(*++word);
            shards = std::stoul(*++word);
        } else if (*word == "--smallest") {
            effort.smallest = true;
        } else if (*word == "--test" && left >= 1) {
            only = *++word;
        } else if (*word == "--own" && left >= 1) {
            return run_own_tests(word[1], {word + 2, words.end()});
        } else {
            std::fputs("This program is run by game-of-life-kata.\n", stderr);
            return 2;
        }
    }
    std::vector<GradedTest> tests;
    for (const GradedTest& test : graded_tests()) {
        const std::string name = test.name;
        if (only.empty() || only == name || only == name.substr(name.find('.') + 1)) {
            tests.push_back(test);
        }
    }
    // A later record replaces these, unless the solution manages to end this program.
    for (std::size_t index = 0; index < tests.size() && effort.first_only; ++index) {
        write_out(
            as_text({tests[index].name, Record::failed, 0, "The tests were cut short here."}));
    }

    int counts[3] = {};
    for (std::size_t index = shard; index < tests.size(); index += shards) {
        begin_test(tests[index].name);
        tests[index].run();
        Record record = end_test();
        ++counts[record.outcome];
        if (effort.first_only) {
            if (record.finding && counts[Record::failed] > 1) record.finding->failure.printed = "";
            write_out(as_text(record));
        } else if (record.outcome != Record::passed) {
            write_out((record.outcome == Record::failed ? "FAILED " : "SKIPPED ") + record.name +
                      "\n" + describe(record) + "\n");
        }
    }
    if (!effort.first_only) {
        std::printf("%d passed, %d failed, %d skipped\n", counts[Record::passed],
                    counts[Record::failed], counts[Record::skipped]);
    }
    return counts[Record::failed] == 0 ? 0 : 1;
}

}  // namespace
}  // namespace kata

int main(int count, char** words) { return kata::grade({words + 1, words + count}); }
