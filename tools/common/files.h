#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace common {

namespace fs = std::filesystem;

// Bad usage, bad input or failed set-up: exit code 2.
struct Trouble : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A path as it may appear in a message.
std::string shown(const fs::path& path);

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// "-" is standard input.
std::string read_file(const fs::path& path, std::size_t limit_mb = 64);

// Refuses to touch a file that exists.
void create_file(const fs::path& path, const std::string& bytes);

// A reader sees the old file or the new one, never a part of either.
void replace_file(const fs::path& path, const std::string& bytes);

// UTF-8 with no byte order mark and with \n line ends, however an editor saved it.
std::string decoded(const std::string& bytes);

}  // namespace common
