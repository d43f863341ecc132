#include "game_of_life.h"

namespace game_of_life {

// Define the methods of GameOfLife here.

}  // namespace game_of_life
