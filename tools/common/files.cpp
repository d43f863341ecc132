#include "common/files.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "suite/text.h"

using namespace kata;

namespace common {
namespace {

[[noreturn]] void fail_on(const fs::path& path, const std::string& action, int error) {
    throw Trouble(shown(path) + ": cannot " + action + ": " + std::strerror(error));
}

// Zero, or the errno of what failed.
int write_with_mode(const fs::path& path, const std::string& bytes, const char* mode) {
    std::FILE* file = std::fopen(path.c_str(), mode);
    if (file == nullptr) return errno;
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    return std::fclose(file) == 0 && written ? 0 : errno;
}

// Beyond ASCII there can only be comments and strings, so surrogate pairs are not joined.
std::string from_utf16(const std::string& bytes, bool little_endian) {
    std::string text;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        const unsigned first = bytes[index] & 0xffU;
        const unsigned second = bytes[index + 1] & 0xffU;
        unsigned unit = little_endian ? second << 8U | first : first << 8U | second;
        if (unit >= 0xd800 && unit < 0xe000) unit = 0xfffd;
        if (unit >= 0x800) text += static_cast<char>(0xe0U | unit >> 12U);
        if (unit >= 0x80) {
            text += static_cast<char>((unit < 0x800 ? 0xc0U : 0x80U) | (unit >> 6U & 0x3fU));
        }
        text += static_cast<char>(unit < 0x80 ? unit : 0x80U | (unit & 0x3fU));
    }
    return text;
}

}  // namespace

std::string shown(const fs::path& path) { return printable(path.string(), 1000); }

bool is_file(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

bool is_folder(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_directory(path, unreadable);
}

std::string read_file(const fs::path& path, std::size_t limit_mb) {
    std::FILE* file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (file == nullptr) fail_on(path, "read", errno);
    const std::size_t limit = limit_mb << 20U;
    std::string bytes;
    char buffer[1U << 16U];
    while (bytes.size() <= limit && std::feof(file) == 0 && std::ferror(file) == 0) {
        bytes.append(buffer, std::fread(buffer, 1, sizeof buffer, file));
    }
    const int error = std::ferror(file) != 0 ? errno : 0;
    if (file != stdin) std::fclose(file);
    if (error != 0) fail_on(path, "read", error);
    if (bytes.size() > limit) {
        throw Trouble(shown(path) + ": larger than the limit of " + std::to_string(limit_mb) +
                      " MB");
    }
    return bytes;
}

void create_file(const fs::path& path, const std::string& bytes) {
    const int error = write_with_mode(path, bytes, "wbx");
    if (error != 0 && error != EEXIST) unlink(path.c_str());
    if (error != 0) fail_on(path, "write", error);
}

void replace_file(const fs::path& path, const std::string& bytes) {
    if (fs::exists(path) && !is_file(path)) {  // Such as /dev/stdout.
        if (const int error = write_with_mode(path, bytes, "wb")) fail_on(path, "write", error);
        return;
    }
    static std::atomic<int> drafts{0};
    const fs::path target = fs::weakly_canonical(path);
    const fs::path draft =
        target.string() + "." + std::to_string(getpid()) + "-" + std::to_string(++drafts);
    int error = write_with_mode(draft, bytes, "wb");
    if (error == 0 && std::rename(draft.c_str(), target.c_str()) != 0) error = errno;
    if (error == 0) return;
    unlink(draft.c_str());
    fail_on(path, "write", error);
}

std::string decoded(const std::string& bytes) {
    const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool little_endian = starts_with(bytes, "\xff\xfe") || (one_zero && bytes[1] == '\0');
    const bool utf16 = little_endian || one_zero || starts_with(bytes, "\xfe\xff");
    const std::string utf8 = utf16 ? from_utf16(bytes, little_endian) : bytes;
    std::string text;
    for (std::size_t at = starts_with(utf8, "\xef\xbb\xbf") ? 3 : 0; at < utf8.size(); ++at) {
        if (utf8[at] != '\r') {
            text += utf8[at];
        } else if (utf8[at + 1] != '\n') {
            text += '\n';
        }
    }
    return text;
}

}  // namespace common
