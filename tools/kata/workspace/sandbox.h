#pragma once

// Keeps a solution away from the user's files and from the network.

#include "kata/plumbing.h"

namespace kata {

// With `other_users`, solutions run as users who own no files. The autograder uses that, since it
// is root in a container where bubblewrap does not work.
enum class Trust { unconfined, confined, other_users };

// Returns a command that runs `command` under bubblewrap. It has no network, and sees only the
// system's programs, the compiler, our tests and `readable`. It can change only `writable`.
Words sandboxed(const Words& command, const fs::path& writable, Words settings,
                const Words& readable = {});

// Returns nothing if bubblewrap works here. Otherwise it says what is wrong, and how to mend it.
std::string obstacle_to_confinement();

// Returns the compiler's and CMake's search paths from the environment, each as NAME=VALUE.
Words search_paths();

}  // namespace kata
