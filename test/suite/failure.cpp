#include "failure.h"

#include <chrono>
#include <utility>

#include "boards.h"
#include "rules.h"

namespace kata {
namespace {

class Shrinker {
  public:
    explicit Shrinker(const Failure& failure) : original_(failure), best_(failure) {}

    Failure run() {
        if (best_.reply.fault.costly()) return original_;
        for (bool improved = true; improved;) {
            improved = cut_sides();
            improved = clear_cells() || improved;
        }
        spent_ += Clock::now() - began_;
        const auto confirmed = find_failure(best_.start, best_.ticks);
        return confirmed ? *confirmed : original_;
    }

  private:
    using Clock = std::chrono::steady_clock;

    bool has_time() const {
        const auto elapsed = Clock::now() - began_;
        return elapsed < std::chrono::milliseconds(700) &&
               spent_ + elapsed < std::chrono::seconds(2);
    }

    bool accept(const Board& board) {
        if (!has_time() || board.cells() == 0 || board == best_.start) return false;
        const auto failure = find_failure(solution_, board, best_.ticks);
        if (!failure || failure->reply.fault.cause != best_.reply.fault.cause) return false;
        best_ = *failure;
        return true;
    }

    bool cut(int top, int bottom, int left, int right) {
        const int rows = best_.start.rows() - top - bottom;
        const int columns = best_.start.columns() - left - right;
        return rows > 0 && columns > 0 && accept(best_.start.window(top, left, rows, columns));
    }

    bool cut_sides() {
        bool improved = false;
        for (int step = 1024; step > 0; step /= 2) {
            while (cut(0, step, 0, 0) || cut(step, 0, 0, 0) || cut(0, 0, 0, step) ||
                   cut(0, 0, step, 0) || cut(0, step, 0, step)) {
                improved = true;
            }
        }
        return improved;
    }

    bool clear_cells() {
        bool improved = false;
        const int columns = best_.start.columns();
        const int cells = best_.start.cells();
        for (int length = cells; length > 0; length /= 2) {
            for (int first = 0; first < cells && has_time(); first += length) {
                Board board = best_.start;
                for (int cell = first; cell < first + length && cell < cells; ++cell) {
                    board.set(cell / columns, cell % columns, false);
                }
                improved = accept(board) || improved;
            }
        }
        return improved;
    }

    static inline Clock::duration spent_{};  // Over the whole run, to keep that bounded too.
    const Clock::time_point began_ = Clock::now();
    const Failure original_;
    Failure best_;
    Solution solution_;
};

}  // namespace

std::optional<Failure> find_failure(Solution& solution, const Board& start, int ticks, Pace* pace) {
    solution.send("new 0 " + start.text());
    if (ticks == 0) solution.send("read 0");
    for (int tick = 0; tick < ticks; ++tick) {
        solution.send("tick 0");
        solution.send("read 0");
    }
    solution.send("drop 0");

    // Replies after a wrong board are still collected, so that the probe can serve another game.
    std::optional<Failure> failure;
    double seconds = 0;
    const auto receive = [&](int tick, const Board* expected) {
        Reply reply = solution.receive();
        seconds += reply.seconds;
        if (pace != nullptr && tick > 0 && expected != nullptr && !reply.fault) {
            reply.fault = pace->count(start, std::exchange(seconds, 0));
        }
        const bool wrong = reply.fault || (expected != nullptr && reply.board != *expected);
        if (wrong && !failure) failure = Failure{start, tick, reply, solution.printed()};
        return !reply.fault && (pace == nullptr || !pace->out_of_time());
    };
    if (!receive(0, nullptr) || (ticks == 0 && !receive(0, &start))) return failure;
    Board expected = start;
    for (int tick = 1; tick <= ticks; ++tick) {
        expected = after_ticks(expected, 1);
        if (!receive(tick, nullptr) || !receive(tick, &expected)) return failure;
    }
    receive(ticks, nullptr);
    return failure;
}

std::optional<Failure> find_failure(const Board& start, int ticks) {
    Solution solution;
    return find_failure(solution, start, ticks);
}

Failure last_tick_alone(const Failure& failure) {
    if (failure.ticks < 2 || failure.reply.fault.costly()) return failure;
    const auto alone = find_failure(after_ticks(failure.start, failure.ticks - 1), 1);
    return alone ? *alone : failure;
}

Failure shrunk(const Failure& failure) { return Shrinker(failure).run(); }

Failure smallest(const Failure& failure) {
    Failure best = shrunk(failure);
    if (best.ticks > 3 || best.reply.fault.costly()) return best;
    Solution solution;
    Pace pace;
    for (int cells = 1; cells < best.start.cells() && cells <= 9; ++cells) {
        for (const Board& board : every_board_with_cells(cells)) {
            if (pace.out_of_time()) return best;
            const auto found = find_failure(solution, board, best.ticks, &pace);
            if (found && found->reply.fault.costly()) return best;
            // Another kind of failure may have another cause than the hints speak of.
            if (!found || found->reply.fault.cause != best.reply.fault.cause) continue;
            const auto alone = find_failure(board, best.ticks);
            return alone ? *alone : best;
        }
    }
    return best;
}

}  // namespace kata
