#pragma once

// Everything game_of_life_test.cpp stands on.

#ifdef KATA_USE_CATCH2
#include "catch2_bridge.h"
#else
#include <gtest/gtest.h>
#endif

#include "suite/boards.h"
#include "suite/checks.h"
#include "suite/game.h"
#include "suite/rules.h"
