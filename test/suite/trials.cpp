#include "trials.h"

#include "boards.h"
#include "budget.h"
#include "rules.h"
#include "solution.h"

namespace kata {

bool Trials::always(bool (*holds)(const Step&)) const {
    for (const Step& step : steps) {
        if (!holds(step)) return false;
    }
    return faults == 0 && wrong >= several;
}

Trials try_boards(const Boards& boards, int ticks) {
    Trials trials;
    Solution solution;
    double seconds = 0;
    for (const Board& board : boards) {
        trials.complete = seconds < budget::per_test;
        if (!trials.complete || trials.faults == several) break;
        std::vector<std::string> requests{"new 0 " + board.text()};
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick > 0) requests.emplace_back("read 0");
            requests.emplace_back("tick 0");
        }
        requests.emplace_back("read 0");
        const Reply reply = solution.ask_all(requests);
        seconds += reply.seconds;
        if (reply.fault) {
            trials.reads_outside += reply.fault.reads_outside() ? 1 : 0;
            ++trials.faults;
        } else {
            trials.wrong += reply.board == after_ticks(board, ticks) ? 0 : 1;
            trials.steps.push_back({board, reply.board});
        }
    }
    return trials;
}

Boards random_boards(int rows, int columns, int count) {
    Boards boards;
    for (int index = 0; index < count; ++index) {
        boards.push_back(
            random_board(rows, columns, 1000 + 31 * rows + index, 30 + index % 4 * 15));
    }
    return boards;
}

}  // namespace kata
