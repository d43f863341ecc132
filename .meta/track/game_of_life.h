#pragma once

namespace game_of_life {

// Declare the class GameOfLife here.

}  // namespace game_of_life
