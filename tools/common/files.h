// Reads and writes whole files, with errors that name the file, and without leaving half a file.

#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace common {

namespace fs = std::filesystem;

// This error stands for bad usage, bad input or a failed set-up, and ends in exit code 2.
struct UserError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Returns a path in a form that is safe to put in a message.
std::string shown(const fs::path& path);

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);

// The path "-" means standard input. `before_allocating` is called with the size of each block of
// memory that the read needs, and may throw to refuse it.
std::string read_file(const fs::path& path, std::size_t limit_mb = 64,
                      void (*before_allocating)(std::uint64_t bytes) = nullptr);

// This throws UserError if the file exists, and leaves it as it was.
void create_file(const fs::path& path, const std::string& bytes);

// A reader sees the old file or the new one, never a part of either.
void replace_file(const fs::path& path, const std::string& bytes);

// Returns the text as UTF-8, with no byte-order mark and with "\n" line endings. The bytes count as
// UTF-16 or UTF-32 only if they begin with such a mark.
std::string decoded(std::string bytes, const std::string& name = "a file");

// Writes to a temporary file beside the target, which commit() renames into place. It follows a
// link and keeps permissions. Devices, pipes and "-" (standard output) are written directly.
class AtomicFile {
  public:
    // Throws UserError at once if the path cannot be written.
    explicit AtomicFile(const std::string& path);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;

    // Returns false if the file is a pipe that nobody reads any more.
    bool write(std::string_view bytes);
    void commit();

    // Removes all the temporary files. A signal handler may call this.
    static void discard_all() noexcept;

  private:
    void check(bool succeeded) const;
    void create_temporary();

    std::string name_;
    fs::path target_;
    std::string temporary_;
    int descriptor_ = -1;
};

}  // namespace common
