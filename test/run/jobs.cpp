// The work of each kind of job. This is the only code, apart from the tests, that calls a solution.

#include "../explain/explain.h"
#include "view.h"

namespace kata {
namespace {

// Reads the board after each tick, or just once if there are no ticks.
void play(const Job& job, const Board& start) {
    Matrix cells = start.matrix();
    note_progress(start.cells());
    Game game(cells, job.world);
    Board expected = start;
    Board board;
    for (int tick = job.ticks > 0 ? 1 : 0; tick <= job.ticks; ++tick) {
        if (tick > 0) game.tick();
        board = Board::of(game.matrix());
        note_progress(start.cells() > board.cells() ? start.cells() : board.cells());
        if (job.kind != Job::first_wrong) continue;
        expected = after_ticks(expected, tick > 0 ? 1 : 0, job.world);
        if (board != expected) return send_to_parent({Message::mismatched, board.text()});
        send_to_parent({Message::matched});
    }
    if (job.kind == Job::last_boards) send_to_parent({Message::board, board.text()});
}

}  // namespace

void run_job(const Job& job) {
    if (job.kind == Job::named) return run_named_job(job);
    if (job.kind == Job::experiment) return run_experiment(job);
    for (const Board& start : job.boards) play(job, start);
}

}  // namespace kata
