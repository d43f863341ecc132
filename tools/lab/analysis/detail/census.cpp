#include "lab/analysis/detail/census.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace life {
namespace {

struct Known {
    const char* name;
    std::uint64_t period;
    std::string_view rows;
};

// The objects that soups leave most often. Names and shapes follow Stephen Silver's Life Lexicon.
constexpr Known catalog[] = {
    {"block", 1, "OO/OO"},
    {"beehive", 1, ".OO/O..O/.OO"},
    {"loaf", 1, ".OO/O..O/.O.O/..O"},
    {"boat", 1, "OO/O.O/.O"},
    {"ship", 1, "OO/O.O/.OO"},
    {"tub", 1, ".O/O.O/.O"},
    {"pond", 1, ".OO/O..O/O..O/.OO"},
    {"long boat", 1, ".O/O.O/.O.O/..OO"},
    {"ship-tie", 1, "OO/O.O/.OO/...OO/...O.O/....OO"},
    {"barge", 1, ".O/O.O/.O.O/..O"},
    {"half-bakery", 1, ".O/O.O/O..O/.OO.O/...O.O/...O..O/....OO"},
    {"mango", 1, ".OO/O..O/.O..O/..OO"},
    {"eater", 1, "OO/O/.OOO/...O"},
    {"long barge", 1, ".O/O.O/.O.O/..O.O/...O"},
    {"aircraft carrier", 1, "OO/O..O/..OO"},
    {"paperclip", 1, "..OO/.O..O/.O.OO/OO.O/O..O/.OO"},
    {"long ship", 1, "OO/O.O/.O.O/..OO"},
    {"integral sign", 1, "...OO/..O.O/..O/O.O/OO"},
    {"shillelagh", 1, "OO/O..OO/.OO.O"},
    {"boat-tie", 1, ".O/O.O/.OO/...OO/...O.O/....O"},
    {"snake", 1, "OO.O/O.OO"},
    {"big s", 1, "....OO/...O..O/...O.OO/OO.O/O..O/.OO"},
    {"bi-pond", 1, ".OO/O..O/O..O/.OO.OO/...O..O/...O..O/....OO"},
    {"trans-boat with tail", 1, "OO/O.O/.O.O/...O/...OO"},
    {"hat", 1, "..O/.O.O/.O.O/OO.OO"},
    {"tub with tail", 1, ".O/O.O/.O.O/...O/...OO"},
    {"table on table", 1, "O..O/OOOO//OOOO/O..O"},
    {"dead spark coil", 1, "OO...OO/O.O.O.O/..O.O/O.O.O.O/OO...OO"},
    {"canoe", 1, "...OO/....O/...O/O.O/OO"},
    {"moose antlers", 1, "OO.....OO/O.......O/.OOO.OOO/...O.O/....O"},
    {"block on table", 1, "..OO/..OO//OOOO/O..O"},
    {"blinker", 2, "OOO"},
    {"toad", 2, ".OOO/OOO"},
    {"beacon", 2, "OO/O/...O/..OO"},
    {"clock", 2, "..O/O.O/.O.O/.O"},
    {"pulsar", 3,
     "..OOO...OOO//O....O.O....O/O....O.O....O/O....O.O....O/..OOO...OOO//"
     "..OOO...OOO/O....O.O....O/O....O.O....O/O....O.O....O//..OOO...OOO"},
    {"figure eight", 8, "OOO/OOO/OOO/...OOO/...OOO/...OOO"},
    {"pentadecathlon", 15, "..O....O/OO.OOOO.OO/..O....O"},
    {"glider", 4, "OOO/O/.O"},
    {"lwss", 4, ".O..O/O/O...O/OOOO"},
    {"mwss", 4, "...O/.O...O/O/O....O/OOOOO"},
    {"hwss", 4, "...OO/.O....O/O/O.....O/OOOOOO"},
};

// The cells moved to the origin, in one of their eight orientations.
Pattern shape_of(const Pattern& cells, int orientation = 0) {
    const Rect box = cells.bounding_box();
    PatternBuilder builder;
    cells.for_each_cell([&](std::int64_t x, std::int64_t y, State) {
        x = (orientation & 1) != 0 ? box.right() - 1 - x : x - box.x;
        y = (orientation & 2) != 0 ? box.bottom() - 1 - y : y - box.y;
        if ((orientation & 4) != 0) std::swap(x, y);
        builder.add_cell(x, y);
    });
    return builder.build();
}

struct HashPattern {
    std::size_t operator()(const Pattern& pattern) const { return pattern.hash(); }
};
using Shapes = std::unordered_map<Pattern, const Known*, HashPattern>;

Shapes known_shapes() {
    Shapes shapes;
    for (const Known& known : catalog) {
        PatternBuilder builder;
        std::int64_t x = 0;
        std::int64_t y = 0;
        for (const char symbol : known.rows) {
            if (symbol == 'O') builder.add_cell(x, y);
            x = symbol == '/' ? 0 : x + 1;
            y += symbol == '/' ? 1 : 0;
        }
        for (const auto board = make_board(builder.build()); board->generation() < known.period;
             board->advance()) {
            const Pattern phase = board->snapshot();
            for (int turn = 0; turn < 8; ++turn) shapes.emplace(shape_of(phase, turn), &known);
        }
    }
    return shapes;
}

std::string description(const detail::Object& object) {
    const auto size = std::to_string(object.least_population) + "-cell ";
    const auto period = "period-" + std::to_string(object.period);
    if (object.moves()) {
        return size + period + " " + speed_text(object.dx, object.dy, object.period) + " spaceship";
    }
    return size + (object.period == 1 ? "still life" : period + " oscillator");
}

}  // namespace

std::string speed_text(std::int64_t dx, std::int64_t dy, std::uint64_t period) {
    const std::uint64_t major = std::max(std::abs(dx), std::abs(dy));
    const std::uint64_t minor = std::min(std::abs(dx), std::abs(dy));
    const auto factor = std::max<std::uint64_t>(std::gcd(std::gcd(major, minor), period), 1);
    const auto reduced = [&](std::uint64_t number) { return std::to_string(number / factor); };
    const auto light = period == factor ? "c" : "c/" + reduced(period);
    if (minor != 0 && minor != major) {
        return "(" + reduced(major) + "," + reduced(minor) + ")" + light + " oblique";
    }
    return (major == factor ? "" : reduced(major)) + light +
           (minor == 0 ? " orthogonal" : " diagonal");
}

std::string detail::name_of(const Object& object, const Rule& rule) {
    if (rule != Rule()) return "";
    static const Shapes shapes = known_shapes();
    const auto found = shapes.find(shape_of(object.cells));
    // Against an edge, or on a tiny torus, a known shape may behave as something else.
    if (found == shapes.end() || found->second->period != object.period) return "";
    return found->second->name;
}

Census detail::take_census(const std::vector<Object>& objects, const Rule& rule) {
    Census census;
    for (const Object& object : objects) {
        const std::string name = name_of(object, rule);
        ++census[name.empty() ? description(object) : name];
    }
    return census;
}

}  // namespace life
