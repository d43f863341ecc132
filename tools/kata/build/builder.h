#pragma once

#include <string>

#include "kata/build/workspace.h"

namespace kata {

enum class Flavor {
    checked,    // The probe, as CMake builds it.
    sanitized,  // The probe, with AddressSanitizer and UndefinedBehaviorSanitizer.
    timed,      // Optimised, with timer.cpp and the model in place of the probe.
};

struct Build {
    fs::path program;  // Empty if the build failed.
    std::string warnings;
    std::string sentence;  // What is wrong, in plain words.
    std::string first_error;
};

// Compiles only what has no object in the cache under a hash of its contents.
Build build(const Workspace& workspace, Flavor flavor);

}  // namespace kata
