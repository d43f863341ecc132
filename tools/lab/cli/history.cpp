#include "lab/cli/history.h"

#include <string>

#include "lab/analysis/history.h"
#include "lab/cli/command.h"

namespace life::cli {

void write_history(std::ostream& out, const Board& board, std::uint64_t generations) {
    History history(board, generations);
    if (board.rule().states() > 2) {
        const std::string alive = board.rule().is_alive(3) ? "an odd state" : "state 1";
        note("in a history, true is " + alive + " and false is any other");
    }
    const Rect area = history.area();
    const char* separator = "";
    std::string line;
    out << '[';
    for (auto y = area.y; y < area.bottom(); ++y) {
        for (auto x = area.x; x < area.right(); ++x) {
            const History::Cell cell = history.cell(x, y);
            line = cell.alive(0) ? "true" : "false";
            for (std::uint64_t generation = 1; generation <= generations; ++generation) {
                line += cell.alive(generation) ? ", true" : ", false";
            }
            out << separator << '[' << x << ", " << y << ", [" << line << "]]";
            separator = ",\n ";
        }
    }
    out << "]\n";
}

}  // namespace life::cli
