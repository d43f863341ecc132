#include "lab/player/detail/paint.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace life::player {
namespace {

Ink ink_of(State state, const Rule& rule) {
    if (state == 1) return Ink::alive;
    if (rule.family() == Rule::Family::history) {
        return std::array{Ink::faded, Ink::marked, Ink::mark, Ink::start, Ink::wall}[state - 2];
    }
    if (rule.family() == Rule::Family::wireworld && state == 3) return Ink::wire;
    return static_cast<Ink>(static_cast<int>(Ink::dying) + 3 * (state - 2) / (rule.states() - 2));
}

// Without color, the states differ in texture.
Glyph whole_cell(Ink ink, const Display& display) {
    const int texture = ink < Ink::dying ? 0 : ink == Ink::dying || ink >= Ink::mark ? 1 : 2;
    if (!display.unicode) return {U"#+:"[texture], ink};
    return {U"█▒░"[display.color ? 0 : texture], ink};
}

Glyph two_cells(Ink top, Ink bottom, const Display& display) {
    const int filled = (top != Ink::plain ? 1 : 0) + (bottom != Ink::plain ? 2 : 0);
    if (filled == 3 && top != bottom && display.unicode && display.color) {
        return {U'▀', top, bottom};
    }
    return {(display.unicode ? U" ▀▄█" : U" \"o8")[filled], top != Ink::plain ? top : bottom};
}

}  // namespace

void Painter::edges(const Topology& topology) const {
    // Pulled in to just beyond the screen, where an edge is not seen and numbers stay small.
    const Point first = view.cell_at(-4, -2);
    const Point last = view.cell_at(view.columns + 4, view.rows + 2);
    const Rect area =
        topology.bounds().intersected({first.x, first.y, last.x - first.x, last.y - first.y});
    if (area.empty()) return;
    const Point from = view.place_of({area.x, area.y});
    Point to = view.place_of({area.right() - 1, area.bottom() - 1});
    if (view.zoom == 0) ++to.x;

    const bool wraps = topology.edges() == Edges::wrap;
    const char32_t* lines = wraps ? U"╌╎╭╮╰╯" : U"─│┌┐└┘";
    if (!display.unicode) lines = U"-|++++";
    const auto put = [&](std::int64_t column, std::int64_t row, int line) {
        screen.put(column, row, {lines[line], Ink::faint});
    };
    for (auto column = from.x; column <= to.x; ++column) {
        for (const auto row : {from.y - 1, to.y + 1}) put(column, row, 0);
    }
    for (auto row = from.y; row <= to.y; ++row) {
        for (const auto column : {from.x - 1, to.x + 1}) put(column, row, 1);
    }
    int corner = 2;
    for (const auto row : {from.y - 1, to.y + 1}) {
        for (const auto column : {from.x - 1, to.x + 1}) put(column, row, corner++);
    }
}

void Painter::cells(const Pattern& cells, const Rule& rule) const {
    // A dot is a cell until zoom 2, and then a square of cells that shows the youngest of them.
    const Rect window = view.cells();
    const int shift = std::max(view.zoom - 2, 0);
    const auto width = window.width >> shift;
    std::vector<Ink> dots(width * (window.height >> shift));
    cells.for_each_word([&](const Word& word) {
        const Ink ink = ink_of(word.state, rule);
        for (auto rest = word.cells; rest != 0;) {
            const auto x = word.x + lowest_bit(rest);
            if (!window.contains(x, word.y)) {
                rest &= rest - 1;
                continue;
            }
            const auto dot_x = (x - window.x) >> shift;
            Ink& dot = dots[((word.y - window.y) >> shift) * width + dot_x];
            dot = dot == Ink::plain ? ink : std::min(dot, ink);
            rest &= ~low_bits(window.x + ((dot_x + 1) << shift) - word.x);
        }
    });

    const auto dot = [&](int x, int y) { return x < width ? dots[y * width + x] : Ink::plain; };
    const auto braille = [&](int column, int row) {
        constexpr int bits[8] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
        int raised = 0;
        Ink ink = Ink::plain;
        for (int i = 0; i < 8; ++i) {
            const Ink here = dot(2 * column + i % 2, 4 * row + i / 2);
            if (here == Ink::plain) continue;
            ink = raised == 0 ? here : std::min(ink, here);
            raised |= bits[i];
        }
        const char32_t character = U'⠀' + raised;
        return Glyph{display.unicode ? character : U" .:-=+*%#"[count_bits(raised)], ink};
    };
    for (int row = 0; row < view.rows; ++row) {
        for (int column = 0; column < view.columns; ++column) {
            const Glyph glyph = view.zoom == 0   ? whole_cell(dot(column / 2, row), display)
                                : view.zoom == 1 ? two_cells(dot(column, 2 * row),
                                                             dot(column, 2 * row + 1), display)
                                                 : braille(column, row);
            if (glyph.ink != Ink::plain) screen.put(column, row, glyph);
        }
    }
}

void Painter::cursor(Point cell, bool filled) const {
    if (!view.cells().contains(cell.x, cell.y)) return;
    const Point place = view.place_of(cell);
    const bool lower = (cell.y - view.cells().y) % 2 == 1;
    const char32_t* shape = view.zoom == 0 ? U"[]" : view.zoom > 1 ? U"+" : lower ? U"v" : U"^";
    screen.write(place.x, place.y, shape, {0, Ink::cursor, Ink::plain, filled});
}

void Painter::mark(const WrongCell& cell) const {
    if (!view.cells().contains(cell.x, cell.y)) return;
    const Point place = view.place_of({cell.x, cell.y});
    screen.write(place.x, place.y,
                 std::u32string(view.zoom == 0 ? 2 : 1, U"XO?"[static_cast<int>(cell.kind)]),
                 {0, Ink::wrong, Ink::plain, true});
}

std::u32string sparkline(const std::deque<Timeline::Moment>& trail, int width, bool unicode) {
    const auto first = trail.end() - std::clamp<std::ptrdiff_t>(width, 0, trail.size());
    std::uint64_t low = UINT64_MAX;
    std::uint64_t high = 1;
    for (auto moment = first; moment != trail.end(); ++moment) {
        low = std::min(low, moment->population);
        high = std::max(high, moment->population);
    }
    std::u32string line;
    for (auto moment = first; moment != trail.end(); ++moment) {
        const auto rise = static_cast<double>(moment->population - low);
        const int level =
            high == low ? 3 : static_cast<int>(7 * rise / static_cast<double>(high - low));
        line += (unicode ? U"▁▂▃▄▅▆▇█" : U"__..--''")[level];
    }
    return line;
}

std::vector<std::u32string> lines_of(const std::string& text, int width) {
    std::u32string rest;
    for (const unsigned char byte : common::printable_in_full(text)) {
        if ((byte & 0xc0) == 0x80) {
            rest.back() = rest.back() << 6 | (byte & 0x3f);
        } else {
            const int payload = byte < 0x80 ? 0x7f : byte < 0xe0 ? 0x1f : byte < 0xf0 ? 0x0f : 0x07;
            rest += static_cast<char32_t>(byte & payload);
        }
    }
    const std::size_t room = std::max(width, 1);
    std::vector<std::u32string> lines;
    while (rest.size() > room) {
        const auto space = rest.rfind(U' ', room);
        const bool in_word = space == std::u32string::npos;
        lines.push_back(rest.substr(0, in_word ? room : space));
        rest.erase(0, in_word ? room : space + 1);
    }
    lines.push_back(rest);
    return lines;
}

}  // namespace life::player
