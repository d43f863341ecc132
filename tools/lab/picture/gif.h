#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <ostream>

#include "lab/picture/image.h"

namespace life {

constexpr std::int64_t max_gif_side = 65'535;
// Browsers slow any shorter delay down to 100 ms.
constexpr std::chrono::milliseconds min_gif_delay{20};
constexpr std::chrono::milliseconds max_gif_delay{655'350};

// Writes a looping animation frame by frame, holding only the last few frames in memory.
class GifWriter {
  public:
    // The delay is rounded to the hundredths of a second that the format counts in.
    GifWriter(std::ostream& out, std::chrono::milliseconds delay);
    ~GifWriter();

    // Every frame must have the size and palette of the first.
    void add(const Image& frame);

    // The file is complete only after this call. A failed write shows in the state of `out`.
    void finish();

  private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace life
