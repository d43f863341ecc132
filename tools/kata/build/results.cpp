#include "kata/build/results.h"

#include <cstdlib>

#include "kata/installation.h"
#include "suite/text.h"

namespace kata {
namespace {

// The suite quotes whatever a solution prints behind a margin, so these lines are GoogleTest's.
Results parsed_results(const Outcome& outcome) {
    const std::string opening = "[==========] Running ";
    const std::string run_label = "[ RUN      ] ";
    Results results;
    std::string* open_text = nullptr;
    for (const std::string& line : split(outcome.output, '\n')) {
        if (starts_with(line, opening)) {
            results.total = std::atoi(line.c_str() + opening.size());
        } else if (starts_with(line, run_label)) {
            results.tests.push_back({line.substr(run_label.size()), false, 0, ""});
            open_text = &results.tests.back().explanation;
        } else if (open_text == nullptr) {
            continue;
        } else if (starts_with(line, "[       OK ] ") || starts_with(line, "[  FAILED  ] ")) {
            TestResult& test = results.tests.back();
            test.passed = starts_with(line, "[       OK ] ");
            test.line = std::atoi(between(*open_text, "_test.cpp:", ":").c_str());
            const std::string told = between(*open_text, " (\n\n", "\n)\nExpected: true");
            if (!told.empty()) *open_text = told + "\n";
            open_text = nullptr;
        } else {
            *open_text += line + "\n";
        }
    }
    if (open_text != nullptr) {
        *open_text = outcome.stopped.empty()
                         ? "The test program itself was ended during this test.\n"
                         : "The tests " + outcome.stopped + " and were stopped during this one.\n";
    } else if (results.total == 0 || results.total != static_cast<int>(results.tests.size())) {
        throw Trouble("the suite did not run: " + printable(outcome.output + outcome.stopped, 400));
    }
    return results;
}

}  // namespace

int Results::passed() const {
    int count = 0;
    for (const TestResult& test : tests) count += test.passed ? 1 : 0;
    return count;
}

const TestResult* Results::first_failure() const {
    for (const TestResult& test : tests) {
        if (!test.passed) return &test;
    }
    return nullptr;
}

std::string Results::score() const {
    return std::to_string(passed()) + " of " + std::to_string(total);
}

Results run_suite(const Workspace& workspace, const fs::path& probe, int shards,
                  const Words& settings) {
    std::vector<Results> parts(shards);
    in_parallel(parts.size(), shards, [&](std::size_t shard) {
        Words all = settings;
        all.insert(all.end(), {"GAME_OF_LIFE_PROBE=" + probe.string(), "GAME_OF_LIFE_FIRST_ONLY=1",
                               "GTEST_TOTAL_SHARDS=" + std::to_string(shards),
                               "GTEST_SHARD_INDEX=" + std::to_string(shard)});
        parts[shard] = parsed_results(workspace.run({installation().suite.string()}, {}, all));
    });

    // GoogleTest deals the tests out to the shards in turn.
    Results results;
    for (const Results& part : parts) results.total += part.total;
    for (int index = 0; index < results.total; ++index) {
        const std::vector<TestResult>& tests = parts[index % shards].tests;
        const std::size_t turn = index / shards;
        if (turn < tests.size()) results.tests.push_back(tests[turn]);
    }
    return results;
}

}  // namespace kata
