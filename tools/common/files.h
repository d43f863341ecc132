#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace common {

namespace fs = std::filesystem;

// Bad usage, bad input or failed set-up: exit code 2.
struct UserError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A path as it may appear in a message.
std::string shown(const fs::path& path);

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// "-" is standard input. `before_allocating` is told each size, and may throw.
std::string read_file(const fs::path& path, std::size_t limit_mb = 64,
                      void (*before_allocating)(std::uint64_t bytes) = nullptr);

// Refuses to touch a file that exists.
void create_file(const fs::path& path, const std::string& bytes);

// A reader sees the old file or the new one, never a part of either.
void replace_file(const fs::path& path, const std::string& bytes);

// UTF-8 with no byte order mark and with \n line ends. Only a mark makes it UTF-16 or UTF-32.
std::string decoded(std::string bytes, const std::string& name = "a file");

// Writes a draft beside the file, which commit() renames into place. A link is followed and
// permissions are kept. Devices, pipes and "-" (standard output) are written directly.
class AtomicFile {
  public:
    // Throws UserError at once if the path cannot be written.
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;

    // False if the file is a pipe that nobody reads any more.
    bool write(std::string_view bytes);
    void commit();

    // Removes all drafts. Safe in a signal handler.
    static void discard_all() noexcept;

  private:
    void check(bool succeeded) const;
    void create_draft();

    std::string name_;
    fs::path target_;
    std::string draft_;
    int descriptor_ = -1;
};

}  // namespace common
