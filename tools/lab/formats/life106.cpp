#include <array>
#include <charconv>
#include <ostream>

#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {

void read_life106(Draft& draft) {
    draft.document.format = Format::life106;
    draft.positioned = true;
    for (std::string_view line; draft.lines.next_filled(line);) {
        if (line[0] == '#') {
            read_life_remark(draft, line);
            continue;
        }
        std::string_view rest = line;
        const auto x = take_number<std::int64_t>(rest, "the cell's x");
        const auto y = take_number<std::int64_t>(rest, "the cell's y");
        if (!rest.empty()) throw InputError("a line takes one pair, x y, not " + quote(line));
        draft.move_to(x, y);
        draft.draw_run(1, 1);
    }
}

void write_life106(std::ostream& out, const Document& document) {
    out << "#Life 1.06\n";
    const auto origin_x = file_origin(document.topology.width());
    const auto origin_y = file_origin(document.topology.height());
    document.cells.for_each_cell([&](std::int64_t x, std::int64_t y, State) {
        constexpr int longest_number = 20;
        std::array<char, 2 * (longest_number + 1)> line;
        char* end = std::to_chars(line.data(), line.data() + longest_number, x - origin_x).ptr;
        *end++ = ' ';
        end = std::to_chars(end, end + longest_number, y - origin_y).ptr;
        *end++ = '\n';
        out.write(line.data(), end - line.data());
    });
}

}  // namespace life::detail
