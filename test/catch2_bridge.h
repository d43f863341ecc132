#pragma once

// GoogleTest's words on top of Catch2 3, for Exercism's test runner, which has only Catch2.
// The runner looks for each case's name in the test file, so the name is left as it is written.

#include <catch2/catch_test_macros.hpp>

#define TEST(suite, name) TEST_CASE(#name, "[" #suite "]")
#define EXPECT_TRUE(condition) CHECK(condition)
#define ASSERT_TRUE(condition) REQUIRE(condition)
#define EXPECT_FALSE(condition) CHECK_FALSE(condition)
#define EXPECT_EQ(left, right) CHECK((left) == (right))
