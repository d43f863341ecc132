#pragma once

// Read ahead of the kata's tests, to make each a plain function of the grader.

#include <vector>

#include "stand_in/assertions.h"

#define KATA_USE_GRADER

namespace kata {

struct GradedTest {
    const char* name;
    void (*run)();
};

// From easy to hard.
inline std::vector<GradedTest>& graded_tests() {
    static std::vector<GradedTest> tests;
    return tests;
}

}  // namespace kata

#define TEST(suite, name)                                                           \
    static void suite##_##name();                                                   \
    static const bool suite##_##name##_is_listed =                                  \
        (kata::graded_tests().push_back({#suite "." #name, suite##_##name}), true); \
    static void suite##_##name()
