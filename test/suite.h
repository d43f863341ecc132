#pragma once

// Everything game_of_life_test.cpp stands on.

#if defined(KATA_USE_CATCH2)
#include "catch2_bridge.h"
#elif !defined(KATA_USE_GRADER)
#include <gtest/gtest.h>
#endif

#include "suite/boards.h"
#include "suite/checks.h"
#include "suite/game.h"
#include "suite/lifetime.h"
#include "suite/rules.h"

// Exercism's runner shows a test's code up to the next text "TEST_CASE".
#define TEST_CASE_END

// The build is only asking whether the tests compile, which is twice as quick with no code to make.
#ifdef KATA_TRIAL
#undef TEST
#define TEST(suite, name) inline void suite##_##name()
#endif
