#include "lab/formats/output_file.h"

#include "lab/formats/detail/bytes.h"

namespace life {

using detail::rethrowing_as;

class OutputFile::Buffer : public std::streambuf {
  public:
    explicit Buffer(const std::string& path) : file(path) { setp(pending_, std::end(pending_)); }

    int sync() override {
        const std::string_view bytes(pbase(), pptr() - pbase());
        if (!rethrowing_as<Error>([&] { return file.write(bytes); })) throw ClosedPipe();
        setp(pbase(), epptr());
        return 0;
    }

    int_type overflow(int_type byte) override {
        sync();
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    common::AtomicFile file;

  private:
    char pending_[1 << 16];
};

OutputFile::OutputFile(const std::string& path)
    : buffer_(rethrowing_as<Error>([&] { return std::make_unique<Buffer>(path); })),
      stream_(buffer_.get()) {
    stream_.exceptions(std::ios::badbit);
}

OutputFile::~OutputFile() = default;

std::ostream& OutputFile::stream() { return stream_; }

void OutputFile::commit() {
    buffer_->sync();
    rethrowing_as<Error>([this] { buffer_->file.commit(); });
}

void OutputFile::discard_all() noexcept { common::AtomicFile::discard_all(); }

}  // namespace life
