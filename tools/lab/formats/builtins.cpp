#include "lab/formats/builtins.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace life {
namespace {

struct Builtin {
    std::string_view name;
    std::string_view description;
    std::string_view runs;
    std::string_view rule = "B3/S23";
};

constexpr std::array<Builtin, 17> builtins{{
    {"block", "still life", "2o$2o!"},
    {"beehive", "still life", "b2o$o2bo$b2o!"},
    {"loaf", "still life", "b2o$o2bo$bobo$2bo!"},
    {"boat", "still life", "2o$obo$bo!"},
    {"blinker", "oscillator, period 2", "3o!"},
    {"toad", "oscillator, period 2", "b3o$3o!"},
    {"beacon", "oscillator, period 2", "2o$2o$2b2o$2b2o!"},
    {"pulsar", "oscillator, period 3",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
     "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"pentadecathlon", "oscillator, period 15", "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "spaceship, diagonal at c/4", "bo$2bo$3o!"},
    {"lwss", "lightweight spaceship, sideways at c/2", "bo2bo$o$o3bo$4o!"},
    {"gosper-gun", "Bill Gosper's gun: a glider every 30 generations",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
     "10bo5bo7bo$11bo3bo$12b2o!"},
    {"r-pentomino", "five cells that settle at generation 1103", "b2o$2o$bo!"},
    {"acorn", "seven cells that settle at generation 5206", "bo$3bo$2o2b3o!"},
    {"diehard", "seven cells that vanish at generation 130", "6bo$2o$bo3b3o!"},
    {"brians-brain-oscillator", "oscillator, period 3", "2.B$B2A$.2AB$.B!", "brians-brain"},
    {"wireworld-clock", "a loop that sends a signal every 10 generations", ".BA2C$C4.11C$.4C!",
     "wireworld"},
}};

// "R pentomino" and "r-pentomino" are one name.
std::string bare(std::string_view name) {
    std::string letters = common::lower_case(name);
    const auto is_gap = [](char c) { return c == '-' || c == '_' || c == ' '; };
    letters.erase(std::remove_if(letters.begin(), letters.end(), is_gap), letters.end());
    return letters;
}

}  // namespace

std::vector<std::string> builtin_names() {
    std::vector<std::string> names;
    names.reserve(builtins.size());
    for (const Builtin& builtin : builtins) names.emplace_back(builtin.name);
    return names;
}

std::optional<Document> builtin_pattern(std::string_view name, const Overrides& overrides) {
    for (const Builtin& builtin : builtins) {
        if (bare(builtin.name) != bare(name)) continue;
        const std::string wanted(builtin.name);
        const std::string rule_line = "#r " + std::string(builtin.rule) + "\n";
        Document document =
            parse_document(rule_line + std::string(builtin.runs), wanted, overrides);
        document.name = wanted;
        document.comments = {std::string(builtin.description)};
        return document;
    }
    return std::nullopt;
}

}  // namespace life
