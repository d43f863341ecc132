#include "lab/formats/detail/bytes.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "lab/core/error.h"
#include "lab/core/memory.h"
#include "lab/formats/detail/text.h"
#include "lab/formats/formats.h"

namespace life::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view gzip_mark = "\x1f\x8b";

[[noreturn]] void fail_too_large(const std::string& name, const std::string& verb,
                                 std::uint64_t max_bytes) {
    throw InputError(name + ": " + verb + " more than the limit of " +
                     std::to_string(max_bytes >> 20) + " MiB");
}

[[noreturn]] void fail_after(std::string_view sound_part, const std::string& name,
                             const std::string& cause) {
    const auto line = std::count(sound_part.begin(), sound_part.end(), '\n') + 1;
    throw InputError(name + ":" + std::to_string(line) + ": " + cause);
}

void reserve(std::string& text, std::uint64_t size) {
    require_memory(size);
    text.reserve(size);
}

// Passes the unpacked bytes to `take` in pieces. Returns what is wrong with the data, if anything.
template <class Take>
const char* inflate_members(std::string_view packed, Take take) {
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string piece(1 << 18, '\0');
    for (;;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        take(std::string_view(piece.data(), piece.size() - stream.avail_out));
        if (status == Z_OK) continue;
        if (status == Z_BUF_ERROR) return "the gzip data is cut off";
        if (status != Z_STREAM_END) return "the gzip data is damaged";
        // Members may follow each other, and archivers pad the last with zeros.
        const std::string_view rest = packed.substr(packed.size() - stream.avail_in);
        if (rest.find_first_not_of('\0') == std::string_view::npos) return nullptr;
        inflateReset(&stream);
    }
}

std::string gunzip(std::string_view packed, const std::string& name, std::uint64_t max_bytes) {
    // The size in a gzip trailer may lie, so a first pass measures without keeping anything.
    std::uint64_t size = 0;
    const char* damage = inflate_members(packed, [&](std::string_view piece) {
        size += piece.size();
        if (size > max_bytes) fail_too_large(name, "unpacks to", max_bytes);
    });
    std::string bytes;
    reserve(bytes, size);
    inflate_members(packed, [&](std::string_view piece) { bytes += piece; });
    if (damage != nullptr) fail_after(bytes, name, damage);
    return bytes;
}

struct WideEncoding {
    std::string_view mark;
    std::size_t unit_bytes;
    bool big_endian;
};

constexpr std::array<WideEncoding, 4> wide_encodings{{{"\xff\xfe\0\0"sv, 4, false},
                                                      {"\0\0\xfe\xff"sv, 4, true},
                                                      {"\xff\xfe", 2, false},
                                                      {"\xfe\xff", 2, true}}};

const WideEncoding* find_wide_encoding(std::string_view bytes) {
    for (const WideEncoding& encoding : wide_encodings) {
        if (starts_with(bytes, encoding.mark)) return &encoding;
    }
    // With no mark, UTF-16 shows by the zero byte beside each ASCII character.
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0)) return nullptr;
    const std::size_t zero = bytes[0] == 0 ? 0 : 1;
    return bytes[zero + 2] == 0 ? &wide_encodings[3 - zero] : nullptr;
}

std::string to_utf8(std::string_view bytes, const WideEncoding& encoding, const std::string& name) {
    const std::size_t width = encoding.unit_bytes;
    const auto unit_at = [&](std::size_t at) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width && at + width <= bytes.size(); ++i) {
            const char byte = bytes[at + (encoding.big_endian ? i : width - 1 - i)];
            unit = unit << 8 | static_cast<unsigned char>(byte);
        }
        return unit;
    };
    std::string text;
    reserve(text, bytes.size() / width);
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        char32_t code = unit_at(at);
        if (code >> 10 == 0xd800 >> 10 && unit_at(at + width) >> 10 == 0xdc00 >> 10) {
            at += width;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
        }
        append_utf8(text, code);
    }
    if (bytes.size() % width != 0) {
        fail_after(text, name, "the text is cut off in the middle of a character");
    }
    return text;
}

// In place, so `to` may not be longer than `from`.
void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::size_t read = text.find(from);
    if (read == std::string::npos) return;
    char* write = &text[read];
    while (read < text.size()) {
        read += from.size();
        const std::size_t kept = std::min(text.find(from, read), text.size()) - read;
        write = std::copy(to.begin(), to.end(), write);
        std::char_traits<char>::move(write, &text[read], kept);
        write += kept;
        read += kept;
    }
    text.resize(write - text.data());
}

void refuse_binary(std::string_view bytes, const std::string& name) {
    constexpr std::array<std::pair<std::string_view, const char*>, 7> kinds{{
        {"PK\x03\x04", "zip archives and spreadsheets are not supported; unpack it or save as CSV"},
        {"\xd0\xcf\x11\xe0", "Office files are not supported; save it as CSV"},
        {"\xfd\x37zXZ", "xz files are not supported; unpack it first"},
        {"BZh9", "bzip2 files are not supported; unpack it first"},
        {"\x89PNG", "PNG pictures cannot be read as patterns"},
        {"GIF8", "GIF pictures cannot be read as patterns"},
        {"{\\rtf", "rich text is not supported; save it as plain text"},
    }};
    for (const auto& [mark, cause] : kinds) {
        if (starts_with(bytes, mark)) fail_after("", name, cause);
    }
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        fail_after(bytes.substr(0, zero), name, "a zero byte: the file is damaged or is not text");
    }
}

}  // namespace

std::string read_bytes(const std::string& path, const std::string& name, std::uint64_t max_bytes) {
    const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(
        path == "-" ? stdin : std::fopen(path.c_str(), "rb"), close);
    if (!file) throw InputError("cannot read " + name + ": " + std::strerror(errno));

    std::error_code size_unknown;
    const auto size = std::filesystem::file_size(path == "-" ? "/dev/stdin" : path, size_unknown);
    if (!size_unknown && size > max_bytes) fail_too_large(name, "holds", max_bytes);

    // A pipe fills one block after another, so an endless one is refused with nothing copied.
    constexpr std::uint64_t block_bytes = 16 << 20;
    std::vector<std::string> blocks(1);
    if (!size_unknown) reserve(blocks[0], size);
    std::uint64_t total = 0;
    std::array<char, 1 << 16> piece;
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get())) {
        if (total + count > max_bytes) fail_too_large(name, "holds", max_bytes);
        if (blocks.back().size() + count > blocks.back().capacity()) {
            reserve(blocks.emplace_back(), std::clamp<std::uint64_t>(total, count, block_bytes));
        }
        blocks.back().append(piece.data(), count);
        total += count;
    }
    if (std::ferror(file.get()) != 0) {
        throw InputError("cannot read " + name + ": " + std::strerror(errno));
    }
    if (blocks.size() == 1) return std::move(blocks[0]);
    std::string bytes;
    reserve(bytes, total);
    for (std::string& block : blocks) bytes += std::exchange(block, {});
    return bytes;
}

std::string decode(std::string bytes, const std::string& name, std::uint64_t max_unpacked_bytes) {
    if (bytes.size() > limits::max_file_bytes)
        fail_too_large(name, "holds", limits::max_file_bytes);
    // Web servers sometimes pack a .gz file a second time.
    for (int layer = 0; layer < 2 && starts_with(bytes, gzip_mark); ++layer) {
        bytes = gunzip(bytes, name, max_unpacked_bytes);
    }
    if (const auto* encoding = find_wide_encoding(bytes)) bytes = to_utf8(bytes, *encoding, name);
    refuse_binary(bytes, name);

    replace_all(bytes, "\xef\xbb\xbf", "");  // byte-order mark
    replace_all(bytes, "\xe2\x80\x8b", "");  // zero-width space
    replace_all(bytes, "\xc2\xa0", " ");     // no-break space
    replace_all(bytes, "\r\r\n", "\n");      // CRLF, converted to CRLF again
    replace_all(bytes, "\r\n", "\n");
    replace_all(bytes, "\r", "\n");
    if (!bytes.empty() && bytes.back() == '\x1a') bytes.pop_back();  // the DOS end-of-file mark
    return bytes;
}

}  // namespace life::detail
