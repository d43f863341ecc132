#pragma once

#include <cstdint>
#include <memory>

#include "kata/workspace/workspace.h"

namespace kata {

// What one archive may unpack to. docs/mentoring.md states these.
struct Allowance {
    static constexpr int deepest = 4;
    static constexpr std::int64_t largest_inner_archive_mb = 200;
    static constexpr std::int64_t largest_file_mb = 4;

    std::int64_t bytes = std::int64_t{2000} << 20U;
    std::int64_t entries = 200'000;
};

// In the place of a bad entry lies a file with this extension, which holds the reason.
inline constexpr const char* refusal_extension = ".not-unpacked";

// A folder in the cache, which is removed with the last copy of the pointer.
using Unpacked = std::shared_ptr<const fs::path>;

// Runs extract() in a process of its own, and takes what that uses from `allowance`. Throws
// UserError, with a phrase that follows the archive's name, if the archive as a whole is bad.
Unpacked unpack(const fs::path& archive, Trust trust, Allowance& allowance);

// Unpacks into the current folder, and returns what is left of the allowance.
Allowance extract(const fs::path& archive, Allowance allowance);

}  // namespace kata
