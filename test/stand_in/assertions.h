#pragma once

// The few words of GoogleTest that the kata's own tests use, for runners that lack it or cannot
// wait for it to compile. Each runner defines TEST itself.

#include "../suite/current_test.h"

namespace kata {

inline bool holds(bool condition, int line) {
    if (!condition) note_failure(line);
    return condition;
}

struct Skip {
    void operator<<(const char* why) const { note_skip(why); }
};

}  // namespace kata

#define EXPECT_TRUE(condition) ::kata::holds(static_cast<bool>(condition), __LINE__)
#define EXPECT_FALSE(condition) EXPECT_TRUE(!(condition))
#define EXPECT_EQ(left, right) EXPECT_TRUE((left) == (right))
#define ASSERT_TRUE(condition) \
    if (!EXPECT_TRUE(condition)) return
#define ASSERT_EQ(left, right) ASSERT_TRUE((left) == (right))
#define GTEST_SKIP() return ::kata::Skip()
