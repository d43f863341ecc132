#include "lab/analysis/statistics.h"

namespace life {

Statistics measure(const Board& board) {
    const Rect box = board.bounding_box();
    return {board.generation(), board.population(), 0, 0, box.width, box.height};
}

Statistics step_and_measure(Board& board) {
    const Changes changes = board.step();
    Statistics statistics = measure(board);
    statistics.births = changes.births;
    statistics.deaths = changes.deaths;
    return statistics;
}

}  // namespace life
