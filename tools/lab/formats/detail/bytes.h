#pragma once

#include <cstdint>
#include <string>

namespace life::detail {

// All of a file, a pipe or ("-") standard input. Throws InputError past max_bytes.
std::string read_bytes(const std::string& path, const std::string& name, std::uint64_t max_bytes);

// Undoes the ways a text gets saved: gzip, UTF-16 or -32, byte-order marks, CR and CRLF, no-break
// spaces. What comes back has only "\n" between lines. Throws InputError for anything but text.
std::string decode(std::string bytes, const std::string& name, std::uint64_t max_unpacked_bytes);

}  // namespace life::detail
