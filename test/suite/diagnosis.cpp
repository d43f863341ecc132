#include "diagnosis.h"

#include "boards.h"
#include "miscounts.h"
#include "rules.h"

namespace kata {
namespace {

constexpr int several = 3;
constexpr int largest_trial_side = 8;

Boards random_boards(int rows, int columns, int count) {
    Boards boards;
    for (int index = 0; index < count; ++index) {
        boards.push_back(
            random_board(rows, columns, 1000 + 31 * rows + index, 30 + index % 4 * 15));
    }
    return boards;
}

// Square, so that a mistake with other shapes cannot hide the one being looked for. Each state
// meets each neighbour count on at least three of them.
Boards square_trials() {
    Boards boards;
    for (int side = 5; side <= largest_trial_side; ++side) {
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

struct Trials {
    std::vector<Step> steps;  // Whatever came back, of any shape.
    int wrong = 0;
    int faults = 0;
    int out_of_range = 0;

    bool all_right() const { return wrong == 0 && faults == 0; }
    bool several_fail() const { return wrong + faults >= several; }

    bool always(bool (*holds)(const Step&)) const {
        for (const Step& step : steps) {
            if (!holds(step)) return false;
        }
        return faults == 0 && wrong >= several;
    }
};

// Stops after several faults, since each of them costs a new probe.
Trials try_boards(const Boards& boards, int ticks) {
    Trials trials;
    Solution solution;
    for (const Board& board : boards) {
        std::vector<std::string> requests{"new 0 " + board.text()};
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick > 0) requests.emplace_back("read 0");
            requests.emplace_back("tick 0");
        }
        requests.emplace_back("read 0");
        const Reply reply = solution.ask_all(requests);
        if (reply.fault) {
            trials.out_of_range += reply.fault.kind == Fault::out_of_range ? 1 : 0;
            if (++trials.faults == several) break;
            continue;
        }
        trials.wrong += reply.board == after_ticks(board, ticks) ? 0 : 1;
        trials.steps.push_back({board, reply.board});
    }
    return trials;
}

const Trials& squares_after_one_tick() {
    static const Trials trials = try_boards(square_trials(), 1);
    return trials;
}

bool has_border(const Step& step) {
    return step.after.has_shape_of(Board(step.before.rows() + 2, step.before.columns() + 2));
}

bool is_one_tick_on(const Step& step) { return step.after == after_ticks(step.before, 1); }

bool is_proper(const Step& step) {
    return step.after.has_shape_of(step.before) && step.after.has_only_zeros_and_ones();
}

Mistake mistake_before_ticking(const Failure& failure) {
    static const Trials trials = try_boards(random_boards(6, 6, 6), 0);
    if (failure.reply.fault) return Mistake::none;
    if (trials.always([](const Step& step) { return step.after.rows() == 0; })) {
        return Mistake::not_stored;
    }
    if (trials.always(is_one_tick_on)) return Mistake::ticks_early;
    if (trials.always(has_border)) return Mistake::border_returned;
    if (trials.always([](const Step& step) { return step.after == step.before.transposed(); })) {
        return Mistake::transposed;
    }
    return Mistake::none;
}

Mistake mistake_on_ordinary_boards(const Failure& failure) {
    const Trials& trials = squares_after_one_tick();
    if (trials.out_of_range >= several && failure.reply.fault.kind == Fault::out_of_range) {
        return Mistake::reads_outside;
    }
    if (trials.always([](const Step& step) {
            return step.after == after_ticks(step.before, 1).transposed();
        })) {
        return Mistake::transposed;
    }
    if (failure.reply.fault || trials.faults > 0) return Mistake::none;
    if (trials.always(has_border)) return Mistake::border_returned;
    if (trials.always([](const Step& step) { return step.after == after_ticks(step.before, 2); })) {
        return Mistake::ticks_twice;
    }

    std::vector<Step> steps = trials.steps;
    steps.push_back({failure.start, failure.reply.board});
    int odd = 0;
    bool proper = true;
    for (const Step& step : steps) {
        odd += step.after.has_only_zeros_and_ones() ? 0 : 1;
        proper = proper && is_proper(step);
    }
    if (odd >= several && !failure.reply.board.has_only_zeros_and_ones())
        return Mistake::odd_values;
    return proper ? explain_steps(steps) : Mistake::none;
}

// For a solution that is right on every square trial.
Mistake mistake_with_shape(const Failure& failure) {
    const int rows = failure.start.rows();
    const int columns = failure.start.columns();
    if (failure.start.cells() == 0) return Mistake::empty_boards;
    const bool oblongs_fail = try_boards(random_boards(4, 7, 8), 1).several_fail() ||
                              try_boards(random_boards(7, 4, 8), 1).several_fail();
    if (oblongs_fail) return rows != columns ? Mistake::assumes_square : Mistake::none;

    const bool large = rows > largest_trial_side || columns > largest_trial_side;
    const int least = large ? several : 6;
    const int thin_rows = rows > 2 ? least : rows;
    const int thin_columns = columns > 2 ? least : columns;
    if ((rows <= 2 || columns <= 2) &&
        try_boards(random_boards(thin_rows, thin_columns, 24), 1).several_fail()) {
        return Mistake::thin_boards;
    }
    // A little larger than the failure, so that a fault at the limit has room to show. Boards with
    // as many cells, cut into small pieces, must pass: else it is a rare case, not a size.
    const int wider_rows = rows + 4;
    const int wider_columns = columns + 4;
    const int count = wider_rows * wider_columns < 5000 ? 8 : several;
    if (large && try_boards(random_boards(wider_rows, wider_columns, count), 1).several_fail() &&
        try_boards(random_boards(largest_trial_side, largest_trial_side, 200), 1).all_right()) {
        return Mistake::size_limit;
    }
    return Mistake::none;
}

// For a failure whose last tick is right as the first tick of a new game.
Mistake mistake_in_later_ticks(const Failure& failure) {
    if (!squares_after_one_tick().all_right()) return Mistake::none;
    Boards boards = random_boards(largest_trial_side, largest_trial_side, 6);
    for (int margin = 1; margin <= several; ++margin)
        boards.push_back(framed(Board("111/"), margin));
    const Trials trials = try_boards(boards, failure.ticks);
    if (trials.always(is_one_tick_on)) return Mistake::restarts;
    return trials.several_fail() ? Mistake::right_only_once : Mistake::none;
}

// Game 0 is built from the trial board and game 1, if need be, from another.
struct Experiment {
    Mistake mistake;
    std::vector<std::string> requests;
    int expected_ticks;
};

bool shows_mistake(const Experiment& experiment, const Board& board) {
    std::vector<std::string> requests = experiment.requests;
    for (std::string& request : requests) {
        if (request == "new 0") request += " " + board.text();
        if (request == "new 1") request += " " + random_board(board.rows(), board.rows(), 7).text();
        if (request == "new 2") request += " " + random_board(3, 3, 7, 70).text();
    }
    const Board expected = after_ticks(board, experiment.expected_ticks);
    return !find_failure(board, 2) && !Solution().ask_all(requests).is(expected);
}

}  // namespace

Mistake diagnose(const Failure& failure) {
    const Fault::Kind fault = failure.reply.fault.kind;
    const bool costly = fault == Fault::hang || fault == Fault::memory;
    const bool ordinary = failure.start.cells() > 0 && failure.start.rows() <= largest_trial_side &&
                          failure.start.columns() <= largest_trial_side;
    if (costly && ordinary) return Mistake::none;
    const Mistake early = mistake_before_ticking(failure);
    if (early != Mistake::none) return early;
    if (failure.ticks > 1) return mistake_in_later_ticks(failure);
    if (squares_after_one_tick().all_right()) return mistake_with_shape(failure);
    if (failure.start.cells() == 0) {
        // Whatever else is wrong, an empty board has no cell that an index could mean.
        return fault == Fault::out_of_range ? Mistake::empty_boards : Mistake::none;
    }
    return failure.ticks == 0 ? Mistake::none : mistake_on_ordinary_boards(failure);
}

Mistake diagnose_object() {
    // A mistake early in this list can also make later experiments fail, but not the reverse.
    const Experiment experiments[] = {
        {Mistake::shared_state, {"new 0", "new 1", "tick 1", "tick 0", "read 0"}, 1},
        {Mistake::shared_state, {"new 0", "tick 0", "new 1", "tick 1", "read 0"}, 1},
        {Mistake::shared_state,
         {"new 2", "tick 2", "read 2", "drop 2", "new 0", "tick 0", "read 0"},
         1},
        {Mistake::shared_state, {"new 0", "new 2", "tick 0", "read 0"}, 1},
        {Mistake::keeps_reference, {"new 0", "flip 0", "tick 0", "read 0"}, 1},
        {Mistake::keeps_reference, {"new 0", "flip 0", "read 0"}, 0},
        {Mistake::changes_input, {"new 0", "tick 0", "input 0"}, 0},
        {Mistake::reading_changes, {"new 0", "tick 0", "read 0", "read 0"}, 1},
        {Mistake::reading_changes, {"new 0", "read 0", "tick 0", "read 0"}, 1},
        {Mistake::ticks_lost, {"new 0", "tick 0", "tick 0", "read 0"}, 2},
        {Mistake::shallow_copy, {"new 0", "copy 1 0", "tick 1", "drop 1", "read 0"}, 0},
        {Mistake::shallow_copy, {"new 0", "copy 1 0", "tick 0", "drop 0", "tick 1", "read 1"}, 1},
        {Mistake::shallow_copy, {"new 0", "new 1", "assign 1 0", "tick 0", "tick 1", "read 1"}, 1},
    };
    for (const Experiment& experiment : experiments) {
        int shown = 0;
        while (shown < several &&
               shows_mistake(experiment, random_board(6 + shown, 6 + shown, 5))) {
            ++shown;
        }
        if (shown == several) return experiment.mistake;
    }
    return Mistake::none;
}

}  // namespace kata
