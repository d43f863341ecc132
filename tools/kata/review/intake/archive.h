// Unpacks the archives that teachers and students hand in, within limits, and packs new ones.

#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "kata/workspace/workspace.h"

namespace kata {

// The most that one archive may unpack to. The manual states these limits.
struct Allowance {
    static constexpr int deepest = 4;
    static constexpr std::int64_t largest_inner_archive_mb = 200;
    static constexpr std::int64_t largest_file_mb = 4;

    std::int64_t bytes = std::int64_t{2000} << 20U;
    std::int64_t entries = 200'000;
};

// An entry that cannot be unpacked is replaced by a file with this extension, which says why.
inline constexpr const char* refusal_extension = ".not-unpacked";

// Points to a folder in the cache. The folder is removed when the last copy of the pointer goes.
using Unpacked = std::shared_ptr<const fs::path>;

// Runs extract() in a process of its own, and takes what that uses from `allowance`. Throws
// UserError, with a phrase that follows the archive's name, if the archive as a whole is bad.
Unpacked unpack(const fs::path& archive, Trust trust, Allowance& allowance);

// Unpacks into the current folder, and returns what is left of the allowance.
Allowance extract(const fs::path& archive, Allowance allowance);

// Maps each file's name to its contents.
using FileTexts = std::map<std::string, std::string>;

// Returns an archive of the files, in the format that the ending of `name` stands for.
std::string archive_bytes(const std::string& name, const FileTexts& files);

}  // namespace kata
