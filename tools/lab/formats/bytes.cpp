#include "lab/formats/detail/bytes.h"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

#include "common/text.h"
#include "lab/core/memory.h"
#include "lab/formats/formats.h"

namespace life::detail {
namespace {

[[noreturn]] void fail_too_large(const std::string& subject, std::uint64_t max_bytes) {
    throw InputError(subject + " more than the limit of " + std::to_string(max_bytes >> 20) +
                     " MiB");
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
        if (size > max_bytes) fail_too_large(name + ": unpacks to", max_bytes);
    });
    std::string bytes;
    require_memory(size);
    bytes.reserve(size);
    inflate_members(packed, [&](std::string_view piece) { bytes += piece; });
    if (damage != nullptr) common::fail_after(bytes, name, damage);
    return bytes;
}

}  // namespace

std::string decode(std::string bytes, const std::string& name, std::uint64_t max_unpacked_bytes) {
    if (bytes.size() > limits::max_file_bytes)
        fail_too_large(name + ": holds", limits::max_file_bytes);
    return rethrowing_as<InputError>([&] {
        // Web servers sometimes pack a .gz file a second time.
        for (int layer = 0; layer < 2 && common::starts_with(bytes, "\x1f\x8b"); ++layer) {
            bytes = gunzip(bytes, name, max_unpacked_bytes);
        }
        return common::plain_text(std::move(bytes), name);
    });
}

}  // namespace life::detail
