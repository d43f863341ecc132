#include "game_of_life.h"

void GameOfLife::tick() { grid.clear(); }
