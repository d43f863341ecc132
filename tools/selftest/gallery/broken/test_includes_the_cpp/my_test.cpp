#include <gtest/gtest.h>

#include "game_of_life.cpp"

TEST(Mine, ticks) { GameOfLife(std::vector<std::vector<int>>()).tick(); }
