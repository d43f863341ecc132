#pragma once

#include <cstdint>

#include "lab/core/rect.h"

namespace life::player {

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

// Which cells the screen shows. A character is about twice as tall as wide, so a square cell takes
// two of them at zoom 0, and from then on one character holds 1x2 cells, 2x4, 4x8 and so on.
struct Viewport {
    static constexpr int max_zoom = 48;

    Point center;
    int zoom = 0;
    int columns = 80;
    int rows = 22;

    Rect cells() const {
        const auto width = zoom == 0 ? columns / 2 : std::int64_t{columns} << (zoom - 1);
        const auto height = std::int64_t{rows} << zoom;
        return {center.x - width / 2, center.y - height / 2, width, height};
    }

    // The top-left cell under a character, which may be off the screen.
    Point cell_at(int column, int row) const {
        const auto height = std::int64_t{1} << zoom;
        return {cells().x + column * height / 2, cells().y + row * height};
    }

    // The column and row of the character where a cell begins. The cell must be near the screen.
    Point place_of(Point cell) const {
        const auto x = cell.x - cells().x;
        return {zoom == 0 ? 2 * x : x >> (zoom - 1), (cell.y - cells().y) >> zoom};
    }

    void fit(const Rect& area) {
        center = {area.x + area.width / 2, area.y + area.height / 2};
        for (zoom = 0; zoom < max_zoom && !cells().contains(area);) ++zoom;
    }
};

}  // namespace life::player
