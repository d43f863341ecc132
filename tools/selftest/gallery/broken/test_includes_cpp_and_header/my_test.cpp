#include <gtest/gtest.h>

#include "game_of_life.cpp"
#include "game_of_life.h"

TEST(Mine, ticks) { GameOfLife(Grid()).tick(); }
