#include "lab/picture/gif.h"

#include <cgif.h>

#include <algorithm>
#include <new>
#include <string>
#include <utility>

#include "lab/core/error.h"
#include "lab/core/memory.h"

namespace life {

struct GifWriter::Encoder {
    Encoder(std::ostream& stream, std::chrono::milliseconds wait) : out(stream), delay(wait) {}
    ~Encoder() {
        if (gif != nullptr) cgif_close(gif);
    }

    // cgif writes to `pending`, not to `out`, so that no exception passes through C code.
    static int collect(void* context, const std::uint8_t* bytes, std::size_t size) noexcept {
        auto& self = *static_cast<Encoder*>(context);
        try {
            self.pending.append(reinterpret_cast<const char*>(bytes), size);
        } catch (const std::bad_alloc&) {
            self.out_of_memory = true;
        }
        return 0;
    }

    void open(const Image& first) {
        if (std::max(first.width, first.height) > std::size_t{max_gif_side}) {
            throw InputError("the picture is too large for a GIF");
        }
        require_memory(8 * first.pixels.size());  // cgif's frames and codes; it never checks.
        std::vector<Color> palette = first.palette;
        config.pGlobalPalette = reinterpret_cast<std::uint8_t*>(palette.data());
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.numLoops = CGIF_INFINITE_LOOP;
        config.width = static_cast<std::uint16_t>(first.width);
        config.height = static_cast<std::uint16_t>(first.height);
        config.pWriteFn = collect;
        config.pContext = this;
        gif = cgif_newgif(&config);
        flush(gif != nullptr ? CGIF_OK : CGIF_ERROR);
    }

    void flush(int result) {
        if (out_of_memory || result == CGIF_EALLOC) throw std::bad_alloc();
        if (result != CGIF_OK) throw Error("cannot encode the GIF");
        out << std::exchange(pending, {});
    }

    std::ostream& out;
    std::chrono::milliseconds delay;
    CGIF_Config config{};
    CGIF* gif = nullptr;
    std::string pending;
    bool out_of_memory = false;
};

GifWriter::GifWriter(std::ostream& out, std::chrono::milliseconds delay)
    : encoder_(std::make_unique<Encoder>(out, delay)) {
    if (delay < min_gif_delay || delay > max_gif_delay) {
        throw InputError("a GIF cannot hold this delay between frames");
    }
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const Image& frame) {
    if (encoder_->gif == nullptr) encoder_->open(frame);
    if (frame.width != encoder_->config.width || frame.height != encoder_->config.height) {
        throw InputError("the frames of a GIF must all have one size");
    }
    CGIF_FrameConfig config{};
    config.pImageData = const_cast<std::uint8_t*>(frame.pixels.data());  // cgif only copies it.
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = static_cast<std::uint16_t>((encoder_->delay.count() + 5) / 10);
    encoder_->flush(cgif_addframe(encoder_->gif, &config));
}

void GifWriter::finish() {
    if (encoder_->gif == nullptr) throw Error("a GIF needs at least one frame");
    encoder_->flush(cgif_close(std::exchange(encoder_->gif, nullptr)));
}

}  // namespace life
