#include <zlib.h>

#include <array>
#include <ostream>

#include "lab/formats/formats.h"

namespace life {
namespace {

class GzipBuffer : public std::streambuf {
  public:
    explicit GzipBuffer(std::ostream& out) : out_(out) {
        if (deflateInit2(&stream_, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8,
                         Z_DEFAULT_STRATEGY) != Z_OK) {
            throw std::bad_alloc();
        }
        setp(plain_.data(), plain_.data() + plain_.size());
    }
    GzipBuffer(const GzipBuffer&) = delete;
    GzipBuffer& operator=(const GzipBuffer&) = delete;
    ~GzipBuffer() override { deflateEnd(&stream_); }

    void pack(int flush) {
        stream_.next_in = reinterpret_cast<Bytef*>(pbase());
        stream_.avail_in = static_cast<uInt>(pptr() - pbase());
        do {
            stream_.next_out = reinterpret_cast<Bytef*>(packed_.data());
            stream_.avail_out = static_cast<uInt>(packed_.size());
            deflate(&stream_, flush);
            out_.write(packed_.data(), packed_.size() - stream_.avail_out);
        } while (stream_.avail_out == 0);
        setp(pbase(), epptr());
    }

  private:
    int_type overflow(int_type byte) override {
        pack(Z_NO_FLUSH);
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    std::ostream& out_;
    z_stream stream_{};
    std::array<char, 1 << 15> plain_;
    std::array<char, 1 << 15> packed_;
};

}  // namespace

void write_gzipped_document(std::ostream& out, const Document& document) {
    GzipBuffer buffer(out);
    std::ostream plain(&buffer);
    plain.exceptions(std::ios::badbit);
    write_document(plain, document);
    buffer.pack(Z_FINISH);
}

}  // namespace life
