#pragma once

// The entry to game-of-life-kata, the program behind bin/kata.

namespace kata {

// Returns the exit code.
int run_command_line(int count, char** words);

}  // namespace kata
