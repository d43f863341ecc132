// The rest of game-of-life-kata is a library, so that tests can call it.

#include "kata/cli/command_line.h"

int main(int count, char** words) { return kata::run_command_line(count, words); }
