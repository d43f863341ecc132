// Builds the view of the solution, for test files that do not include its header.

#include "view.h"

#include "game_of_life.h"

KATA_DEFINE_FINDER

bool kata::use_solution() {
    kata::view = kata::view_through<game_of_life::KataFinder>();
    return true;
}
