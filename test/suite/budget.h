#pragma once

// How long a solution may take, the same under every runner. The instructions state these figures.
namespace kata::budget {

// A solution whose ticks take longer than this, time after time, is too slow, and fails.
constexpr double per_tick(double cells) { return 0.05 + cells * 0.001; }

// Any one call is stopped after this, which leaves room for a set-up that is done once.
constexpr double per_call(double cells) { return cells < 4000 ? 1 + cells * 0.0015 : 7; }

// A test whose boards would take longer than this in all leaves the rest out, and is skipped.
constexpr double per_test = 2;

// A test of the student's own is stopped after this.
constexpr double per_own_test = 10;

}  // namespace kata::budget
