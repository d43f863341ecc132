#pragma once

#include <deque>
#include <string>
#include <vector>

#include "lab/player/detail/referee.h"
#include "lab/player/detail/screen.h"
#include "lab/player/detail/viewport.h"

namespace life::player {

// Turns cells into characters.
struct Painter {
    Screen& screen;
    const Display& display;
    const Viewport& view;

    void edges(const Topology& topology) const;
    void cells(const Pattern& cells, const Rule& rule) const;
    void cursor(Point cell, bool filled) const;
    void mark(const WrongCell& cell) const;
};

// One character for each of the latest populations.
std::u32string sparkline(const std::deque<Timeline::Moment>& trail, int width, bool unicode);

// Decodes UTF-8 and breaks it between words into lines of at most `width` characters.
std::vector<std::u32string> lines_of(const std::string& text, int width);

}  // namespace life::player
