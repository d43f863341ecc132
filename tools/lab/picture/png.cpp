#include "lab/picture/png.h"

#include <png.h>

#include <string>

#include "lab/core/error.h"

namespace life {

void write_png(const Image& image, std::ostream& out) {
    static_assert(sizeof(Color) == 3, "libpng reads the palette as packed bytes");
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.format = PNG_FORMAT_RGB_COLORMAP;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    png.colormap_entries = static_cast<png_uint_32>(image.palette.size());

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::vector<char> bytes(size);
    if (!png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0,
                                   image.palette.data())) {
        throw Error(std::string("cannot encode the PNG: ") + png.message);
    }
    out.write(bytes.data(), static_cast<std::streamsize>(size));
}

}  // namespace life
