// Feeds one reader, named by LIFE_READER. Any input must either be refused with its place, or give
// a document that survives being written and read again.

#include <cstdlib>
#include <iostream>
#include <sstream>

#include "lab/core/error.h"
#include "lab/formats/detail/bytes.h"
#include "lab/formats/detail/codecs.h"

namespace life {
namespace {

// Keeps the runs short. The limits themselves are covered by ordinary tests.
constexpr std::uint64_t most_cells = 20'000;
constexpr std::uint64_t most_bytes = 1 << 20;

void require(bool holds, const std::string& claim) {
    if (holds) return;
    std::cerr << "false: " << claim << '\n';
    std::abort();
}

// Chosen by the length, so that seeds stay ordinary files.
Overrides overrides_for(std::size_t length) {
    switch (length % 8) {
        case 0:
            return {Rule(1 << 2, 0, 256), {}, {}};
        case 1:
            return {{}, Edges::wrap, Size{9, 8}};
        case 2:
            return {{}, Edges::dead, {}};
        case 3:
        case 4:
            return {{}, {}, {}, true};
        default:
            return {};
    }
}

Document written_and_read(const Document& document, const Overrides& overrides) {
    std::ostringstream out;
    write_document(out, document);
    return parse_document(out.str(), "written", overrides);
}

void check_round_trips(Document document) {
    if (document.tree) {
        const Document again = written_and_read(document, {{}, {}, {}, true});
        require(again.tree && again.tree->bounding_box() == document.tree->bounding_box() &&
                    again.tree->extent().cells == document.tree->extent().cells,
                "macrocell keeps a tree");
        return;
    }
    const Topology topology = document.topology;
    require(topology.bounds().contains(document.cells.bounding_box()), "cells are on the board");
    require(document.cells.max_state() < document.rule.states(), "the rule has the states");

    const Rect area = detail::drawn_area(document);
    if (topology.finite() && area.width * area.height <= std::int64_t{most_cells} &&
        document.cells.max_state() <= (is_matrix(document.format) ? 9 : 1)) {
        const Overrides same{document.rule, topology.edges(), Size{area.width, area.height}};
        require(written_and_read(document, same).cells == document.cells, "its format keeps it");
    }
    for (const Format format : {Format::rle, Format::macrocell}) {
        document.format = format;
        const Document again = written_and_read(document, {});
        require(again.cells == document.cells && again.rule == document.rule &&
                    again.topology == topology && again.generation == document.generation,
                format_name(format) + " keeps everything");
    }
}

void check_input(std::string bytes) {
    const Overrides overrides = overrides_for(bytes.size());
    Document document;
    try {
        const std::string text = detail::decode(std::move(bytes), "fuzz", most_bytes);
        document = detail::read_with(detail::LIFE_READER, text, "fuzz", overrides, most_cells);
    } catch (const InputError& error) {
        const std::string message = error.what();
        require(detail::starts_with(message, "fuzz:"), "the message has a place: " + message);
        require(common::printable_in_full(message) == message && message.size() < 500,
                "it can be shown");
        return;
    }
    check_round_trips(std::move(document));
}

}  // namespace
}  // namespace life

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    life::check_input(std::string(data, data + size));
    return 0;
}
