// A program outside the project, which uses the installed or fetched libraries.

#include <fstream>
#include <iostream>

#include "game_of_life.h"
#include "lab/engine/board.h"
#include "lab/formats/builtins.h"
#include "lab/picture/draw.h"
#include "lab/picture/gif.h"

int main() {
    GameOfLife game({{1, 1}, {1, 0}});
    game.tick();
    std::cout << "kata: " << game.matrix()[1][1] << "\n";

    const auto glider = life::builtin_pattern("glider");
    if (!glider) return 1;
    const auto board = life::make_board(glider->cells);
    board->advance(100);
    std::cout << "lab: " << board->population() << "\n";

    std::ofstream file("glider.gif", std::ios::binary);
    life::GifWriter gif(file, life::min_gif_delay);
    gif.add(life::draw(board->snapshot(), board->bounding_box()));
    gif.finish();
}
