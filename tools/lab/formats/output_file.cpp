#include "lab/formats/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#include "lab/core/error.h"

namespace life {
namespace {

namespace fs = std::filesystem;

// Temporary files that exist now. A signal handler can neither lock nor allocate, hence the array.
std::array<std::atomic<const char*>, 16> unfinished{};

void replace_unfinished(const char* from, const char* to) {
    for (auto& slot : unfinished) {
        const char* expected = from;
        if (slot.compare_exchange_strong(expected, to)) return;
    }
}

// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
    std::error_code not_a_link;
    for (int depth = 0; depth < 40; ++depth) {
        const fs::path target = fs::read_symlink(path, not_a_link);
        if (not_a_link) break;
        path = path.parent_path() / target;
    }
    return path;
}

bool is_standard_output(const struct stat& file) {
    struct stat output {};
    return ::fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
           output.st_ino == file.st_ino;
}

}  // namespace

class OutputFile::Buffer : public std::streambuf {
  public:
    explicit Buffer(const std::string& path) : name_(path == "-" ? "standard output" : path) {
        setp(pending_.data(), pending_.data() + pending_.size());
        if (path.empty()) throw Error("the output file's name is empty");
        struct stat old {};
        const bool exists = path != "-" && ::stat(path.c_str(), &old) == 0;
        // Renaming over /dev/stdout would undo a shell's ">>".
        if (path == "-" || (exists && is_standard_output(old))) {
            descriptor_ = ::dup(STDOUT_FILENO);
            check(descriptor_ >= 0);
        } else if (exists && !S_ISREG(old.st_mode)) {
            descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
            check(descriptor_ >= 0);
        } else {
            check(exists ? ::access(path.c_str(), W_OK) == 0 : errno == ENOENT);
            target_ = follow_links(path);
            check(::access((target_.parent_path() / ".").c_str(), W_OK | X_OK) == 0);
        }
    }

    ~Buffer() override {
        if (descriptor_ >= 0) ::close(descriptor_);
        if (temporary_.empty()) return;
        ::unlink(temporary_.c_str());
        replace_unfinished(temporary_.c_str(), nullptr);
    }

    void commit() {
        sync();
        if (temporary_.empty()) return;
        // Some file systems report a full disk only now.
        check(::fsync(descriptor_) == 0 || errno == EINVAL);
        check(::close(std::exchange(descriptor_, -1)) == 0);
        check(std::rename(temporary_.c_str(), target_.c_str()) == 0);
        replace_unfinished(temporary_.c_str(), nullptr);
        temporary_.clear();
    }

  protected:
    int sync() override {
        if (descriptor_ < 0) create_temporary();
        for (const char* next = pbase(); next < pptr();) {
            const ssize_t written = ::write(descriptor_, next, pptr() - next);
            if (written < 0 && errno == EINTR) continue;
            if (written < 0 && errno == EPIPE) throw ClosedPipe();
            check(written >= 0);
            next += written;
        }
        setp(pbase(), epptr());
        return 0;
    }

    int_type overflow(int_type byte) override {
        sync();
        if (byte != traits_type::eof()) sputc(traits_type::to_char_type(byte));
        return traits_type::not_eof(byte);
    }

  private:
    void check(bool succeeded) const {
        if (!succeeded) throw Error("cannot write " + name_ + ": " + std::strerror(errno));
    }

    // Made at the first write, so a process killed during a long run leaves nothing behind.
    void create_temporary() {
        const std::string stem = target_.parent_path() / (".life-" + std::to_string(::getpid()));
        for (int attempt = 0; descriptor_ < 0; ++attempt) {
            std::string path = stem + "-" + std::to_string(attempt);
            descriptor_ = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            check(descriptor_ >= 0 || errno == EEXIST);
            if (descriptor_ >= 0) temporary_ = std::move(path);
        }
        replace_unfinished(nullptr, temporary_.c_str());
        struct stat old {};
        if (::stat(target_.c_str(), &old) != 0) return;
        // Only root may give a file away, and some disks have no modes, so either call may fail.
        [[maybe_unused]] const int owner_kept = ::fchown(descriptor_, old.st_uid, old.st_gid);
        ::fchmod(descriptor_, old.st_mode & 0777);
    }

    std::string name_;
    fs::path target_;
    std::string temporary_;
    int descriptor_ = -1;
    std::array<char, 1 << 16> pending_{};
};

OutputFile::OutputFile(const std::string& path)
    : buffer_(std::make_unique<Buffer>(path)), stream_(buffer_.get()) {
    stream_.exceptions(std::ios::badbit);
}

OutputFile::~OutputFile() = default;

std::ostream& OutputFile::stream() { return stream_; }

void OutputFile::commit() { buffer_->commit(); }

void OutputFile::discard_all() noexcept {
    for (const auto& slot : unfinished) {
        if (const char* path = slot.load()) ::unlink(path);
    }
}

}  // namespace life
