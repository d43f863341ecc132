// Reads and writes files through POSIX calls, which give the cause of each failure.

#include "common/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "common/text.h"

namespace common {
namespace {

// These are the temporary files that exist now. They are in a fixed array because a signal handler
// reads them, and it can neither lock nor allocate.
std::atomic<const char*> temporaries[16];

void replace_temporary(const char* from, const char* to) {
    for (auto& slot : temporaries) {
        const char* expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code not_a_link;
    for (int depth = 0; depth < 40 && fs::is_symlink(path, not_a_link); ++depth) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

bool is_standard_output(const struct stat& file) {
    struct stat output {};
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
           output.st_ino == file.st_ino;
}

}  // namespace

std::string shown(const fs::path& path) { return printable_in_full(path.string().substr(0, 1000)); }

bool is_file(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

bool is_folder(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

std::string read_file(const fs::path& path, std::size_t limit_mb,
                      void (*before_allocating)(std::uint64_t)) {
    const std::string name = path == "-" ? "stdin" : shown(path);
    const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(
        path == "-" ? stdin : std::fopen(path.c_str(), "rbe"), close);
    struct stat status {};
    if (!file || fstat(fileno(file.get()), &status) != 0) {
        throw UserError(name + ": cannot read: " + std::strerror(errno));
    }
    // A pipe fills one block after another, so an endless one is refused with nothing copied.
    std::vector<std::string> blocks;
    std::uint64_t total = 0;
    std::uint64_t size = S_ISREG(status.st_mode) ? status.st_size : 0;
    for (; std::max(total, size) <= limit_mb << 20U && std::feof(file.get()) == 0; size = 0) {
        const std::uint64_t room = 1 + std::max(size, std::min<std::uint64_t>(total, 16 << 20));
        if (before_allocating != nullptr) before_allocating(room);
        std::string& block = blocks.emplace_back(room, '\0');
        block.resize(std::fread(block.data(), 1, room, file.get()));
        if (std::ferror(file.get()))
            throw UserError(name + ": cannot read: " + std::strerror(errno));
        total += block.size();
    }
    if (std::max(total, size) > limit_mb << 20U) {
        throw UserError(name + ": larger than the limit of " + std::to_string(limit_mb) + " MB");
    }
    if (blocks.size() == 1) return std::move(blocks[0]);
    if (before_allocating != nullptr) before_allocating(total);
    std::string bytes;
    bytes.reserve(total);
    for (std::string& block : blocks) bytes += std::exchange(block, {});
    return bytes;
}

void create_file(const fs::path& path, const std::string& bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbxe");
    const bool whole = file && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if (file && std::fclose(file) == 0 && whole) return;
    const std::string cause = std::strerror(errno);
    if (file) unlink(path.c_str());
    throw UserError("cannot write " + shown(path) + ": " + cause);
}

void replace_file(const fs::path& path, const std::string& bytes) {
    AtomicFile file(path == "-" ? "./-" : path.string());
    if (!file.write(bytes))
        throw UserError("cannot write " + shown(path) + ": the pipe was closed");
    file.commit();
}

AtomicFile::AtomicFile(const std::string& path)
    : name_(path == "-" ? "standard output" : shown(path)) {
    if (path.empty()) throw UserError("the output file's name is empty");
    struct stat old {};
    const bool exists = path != "-" && stat(path.c_str(), &old) == 0;
    // Renaming over /dev/stdout would undo a shell's ">>".
    const bool standard = path == "-" || (exists && is_standard_output(old));
    if (standard || (exists && !S_ISREG(old.st_mode))) {
        descriptor_ = standard ? dup(STDOUT_FILENO) : open(path.c_str(), O_WRONLY | O_CLOEXEC);
        check(descriptor_ >= 0);
    } else {
        check(exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT);
        target_ = follow_links(path);
        check(access((target_.parent_path() / ".").c_str(), W_OK | X_OK) == 0);
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) close(descriptor_);
    if (!temporary_.empty()) unlink(temporary_.c_str());
    replace_temporary(temporary_.c_str(), nullptr);
}

void AtomicFile::check(bool succeeded) const {
    if (!succeeded) throw UserError("cannot write " + name_ + ": " + std::strerror(errno));
}

// The file is made only at the first write, so a process that is killed during a long run leaves
// nothing behind.
void AtomicFile::create_temporary() {
    const std::string stem = target_.parent_path() / (".life-" + std::to_string(getpid()));
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
        std::string path = stem + "-" + std::to_string(attempt);
        descriptor_ = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        check(descriptor_ >= 0 || errno == EEXIST);
        if (descriptor_ >= 0) temporary_ = std::move(path);
    }
    replace_temporary(nullptr, temporary_.c_str());
    struct stat old {};
    if (stat(target_.c_str(), &old) != 0) return;
    // Only root may give a file away, and some disks have no modes, so either call may fail.
    [[maybe_unused]] const int owner_kept = fchown(descriptor_, old.st_uid, old.st_gid);
    fchmod(descriptor_, old.st_mode & 0777);
}

bool AtomicFile::write(std::string_view bytes) {
    if (descriptor_ < 0) create_temporary();
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EPIPE) return false;
        check(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

void AtomicFile::commit() {
    if (descriptor_ < 0) create_temporary();
    if (temporary_.empty()) return;
    // Some file systems report a full disk only now.
    check(fsync(descriptor_) == 0 || errno == EINVAL);
    check(close(std::exchange(descriptor_, -1)) == 0);
    check(std::rename(temporary_.c_str(), target_.c_str()) == 0);
    replace_temporary(temporary_.c_str(), nullptr);
    temporary_.clear();
}

void AtomicFile::discard_all() noexcept {
    for (const auto& slot : temporaries) {
        if (const char* path = slot.load()) unlink(path);
    }
}

}  // namespace common
