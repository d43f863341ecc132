// Plays the solution on more boards than the test did, and makes a failing board smaller.

#include "../run/encoding.h"
#include "explain.h"

namespace kata {
namespace {

// The search is bounded by work and not by the clock, so that the same solution always gets the
// same picture.
class Shrinker {
  public:
    explicit Shrinker(Failure failure) : best_(std::move(failure)) {}

    Failure run() {
        for (bool improved = true; improved;) {
            improved = cut_sides();
            improved = clear_cells() || improved;
        }
        return best_;
    }

  private:
    bool accept(const Board& board) {
        constexpr long cost_of_a_process = 3000;
        if (cells_left_ < 0 || board == best_.start) return false;
        cells_left_ -= cost_of_a_process + static_cast<long>(board.cells()) * best_.ticks;
        const auto failure = find_failure(board, best_.ticks, best_.world);
        if (!failure || failure->fault.cause != best_.fault.cause) return false;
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
        for (int lines = 1024; lines > 0; lines /= 2) {
            while (cut(0, lines, 0, 0) || cut(lines, 0, 0, 0) || cut(0, 0, 0, lines) ||
                   cut(0, 0, lines, 0) || cut(0, lines, 0, lines)) {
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
            for (int first = 0; first < cells && cells_left_ >= 0; first += length) {
                Board board = best_.start;
                for (int cell = first; cell < first + length && cell < cells; ++cell) {
                    board.set(cell / columns, cell % columns, false);
                }
                improved = accept(board) || improved;
            }
        }
        return improved;
    }

    long cells_left_ = 500'000;
    Failure best_;
};

Boards square_boards() {
    Boards boards;
    for (int side = 5; side <= largest_square; ++side) {
        for (const Board& board : random_boards(side, side, 5)) boards.push_back(board);
    }
    const int ring[] = {0, 5, 6, 1, 8, 3, 2, 7};
    for (int trial = 0; trial < 2 * 9 * several; ++trial) {
        Board board = random_board(5, 5, trial);
        board.set(2, 2, trial % 2 == 1);
        for (int place = 0; place < 8; ++place) {
            const int cell = ring[(place + trial / 18 * 3) % 8];
            board.set(1 + cell / 3, 1 + cell % 3, place < trial / 2 % 9);
        }
        boards.push_back(board);
    }
    return boards;
}

}  // namespace

std::optional<Failure> find_failure(const Board& start, int ticks, const World& world) {
    const JobResult result = isolate({Job::first_wrong, "", {start}, ticks, world});
    const int read = static_cast<int>(result.messages.size());
    Failure failure{start, world, read < ticks ? read : ticks};
    failure.printed = printable_lines(result.printed);
    if (read > 0 && result.messages.back().kind == Message::mismatched) {
        failure.board = Board(result.messages.back().text);
        return failure;
    }
    if (!result.fault || is_unjudged(result.fault.cause)) return std::nullopt;
    failure.fault = result.fault;
    if (read < ticks && result.fault.culprit != Culprit::constructor) ++failure.ticks;
    return failure;
}

Failure shrunk(const Failure& failure) { return Shrinker(failure).run(); }

bool Trials::all_proper() const {
    for (const Trial& trial : results) {
        if (!trial.is_proper()) return false;
    }
    return complete && faults == 0;
}

bool Trials::always(bool (*holds)(const Trial&)) const {
    for (const Trial& trial : results) {
        if (!holds(trial)) return false;
    }
    return faults == 0 && wrong >= several;
}

Trials try_boards(const Boards& boards, int ticks, const World& world) {
    Trials trials;
    for (auto next = boards.begin(); next != boards.end() && trials.faults < several; ++next) {
        const JobResult result =
            isolate({Job::last_boards, "", {next, boards.end()}, ticks, world});
        for (const Message& message : result.messages) {
            if (next == boards.end()) break;
            const Trial trial{*next++, Board(message.text), world};
            trials.wrong += trial.after == trial.right_after(ticks) ? 0 : 1;
            trials.results.push_back(trial);
        }
        trials.complete = !is_unjudged(result.fault.cause);
        if (next == boards.end() || !trials.complete) break;
        ++trials.faults;
        trials.reads_outside += reads_outside(result.fault.cause) ? 1 : 0;
        trials.faults_in_matrix += result.fault.culprit == Culprit::matrix ? 1 : 0;
    }
    return trials;
}

const Trials& try_squares(const World& world) {
    // Each explanation asks for these several times.
    static std::string tried_in;
    static Trials trials;
    if (tried_in != encode(world)) trials = try_boards(square_boards(), 1, world);
    tried_in = encode(world);
    return trials;
}

Directions sides_at(const Board& board, int row, int column) {
    return (row == 0 ? top_side : 0) | (row == board.rows() - 1 ? bottom_side : 0) |
           (column == 0 ? left_side : 0) | (column == board.columns() - 1 ? right_side : 0);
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
