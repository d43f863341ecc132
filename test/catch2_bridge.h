#pragma once

// Runs the tests under Catch2 3, for Exercism's test runner, which has only that. The runner shows
// one failed expression for a case, so each case is one CHECK that carries the whole explanation.

#include <catch2/catch_test_macros.hpp>
#include <iostream>

#include "stand_in/assertions.h"
#include "suite/text.h"
#include "suite/verdict.h"
#include "suite/wording.h"

namespace kata {

inline Verdict passes(void (*test)()) {
    begin_test("");
    test();
    const Record& record = end_test();
    // The runner shows standard output beside any result, and knows of no skips.
    if (record.outcome == Record::skipped) std::cout << "Skipped: " << record.note << "\n";
    for (const std::string& line : split(record.printed.substr(0, 1000), '\n')) {
        std::cout << printable(line) << "\n";
    }
    const std::string explanation = describe(record);
    return {record.outcome != Record::failed,
            explanation.empty() ? "Line " + std::to_string(record.line) + " fails." : explanation};
}

}  // namespace kata

// The runner looks for each case's name in the test file, so the name is left as it is written.
#define TEST(suite, name)                                                     \
    static void suite##_##name();                                             \
    TEST_CASE(#name, "[" #suite "]") { CHECK(kata::passes(suite##_##name)); } \
    static void suite##_##name()
