#pragma once

#include <cstdint>
#include <ostream>

#include "lab/picture/image.h"

namespace life {

// libpng, and so most viewers, refuse anything wider or taller.
constexpr std::int64_t max_png_side = 1'000'000;

// Throws if the image cannot be encoded. A failed write shows in the state of `out`.
void write_png(const Image& image, std::ostream& out);

}  // namespace life
