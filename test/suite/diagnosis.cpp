#include "diagnosis.h"

#include "boards.h"
#include "miscounts.h"
#include "observation.h"
#include "rules.h"
#include "trials.h"

namespace kata {
namespace {

constexpr int largest_trial_side = 8;

Mistakes when(bool shown, Mistake mistake) { return shown ? Mistakes{mistake} : Mistakes(); }

// Square, so that a mistake with other shapes cannot hide the one being looked for. Each state
// meets each neighbor count on at least three of them.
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

const Trials& squares_after_one_tick() {
    static const Trials trials = try_boards(square_trials(), 1);
    return trials;
}

bool has_border(const Step& step) {
    return step.after.has_shape_of(Board(step.before.rows() + 2, step.before.columns() + 2));
}

bool is_one_tick_on(const Step& step) { return step.after == after_ticks(step.before, 1); }

// Mistakes that show as one plain relation between a board and what comes back.
struct Relation {
    Mistake mistake;
    bool (*holds)(const Step&);
};

Mistakes first_that_holds(const Trials& trials, std::initializer_list<Relation> relations) {
    for (const Relation& relation : relations) {
        if (trials.always(relation.holds)) return {relation.mistake};
    }
    return {};
}

Mistakes mistakes_before_ticking() {
    static const Trials trials = try_boards(random_boards(6, 6, 6), 0);
    return first_that_holds(
        trials, {{Mistake::not_stored, [](const Step& step) { return step.after.rows() == 0; }},
                 {Mistake::ticks_early, is_one_tick_on},
                 {Mistake::border_returned, has_border},
                 {Mistake::transposed,
                  [](const Step& step) { return step.after == step.before.transposed(); }}});
}

Mistakes mistakes_on_ordinary_boards(const Failure& failure) {
    const Trials& trials = squares_after_one_tick();
    if (trials.reads_outside >= several && failure.reply.fault.reads_outside()) {
        return {Mistake::reads_outside};
    }
    if (failure.start.cells() == 0) {
        // Where ordinary boards crash too, it may be for the same reason.
        return when(failure.reply.fault.reads_outside() && trials.faults == 0,
                    Mistake::empty_boards);
    }
    Mistakes plain = first_that_holds(
        trials,
        {{Mistake::transposed,
          [](const Step& step) { return step.after == after_ticks(step.before, 1).transposed(); }},
         {Mistake::border_returned, has_border},
         {Mistake::ticks_twice,
          [](const Step& step) { return step.after == after_ticks(step.before, 2); }}});
    if (!plain.empty() || failure.reply.fault || trials.faults > 0) return plain;

    std::vector<Step> steps = trials.steps;
    steps.push_back({failure.start, failure.reply.board});
    int odd = 0;
    bool proper = true;
    for (const Step& step : steps) {
        odd += step.after.has_only_zeros_and_ones() ? 0 : 1;
        proper = proper && step.is_proper();
    }
    if (odd >= several && !failure.reply.board.has_only_zeros_and_ones()) {
        return {Mistake::odd_values};
    }
    return proper && trials.complete ? explain_steps(steps) : Mistakes();
}

// For a solution that is right on every square trial.
Mistakes mistakes_with_shape(const Failure& failure) {
    const int rows = failure.start.rows();
    const int columns = failure.start.columns();
    if (failure.start.cells() == 0) return {Mistake::empty_boards};
    const bool oblongs_fail = try_boards(random_boards(4, 7, 8), 1).several_fail() ||
                              try_boards(random_boards(7, 4, 8), 1).several_fail();
    if (oblongs_fail) return when(rows != columns, Mistake::assumes_square);

    const bool large = rows > largest_trial_side || columns > largest_trial_side;
    const int least = large ? several : 6;
    const int thin_rows = rows > 2 ? least : rows;
    const int thin_columns = columns > 2 ? least : columns;
    if ((rows <= 2 || columns <= 2) &&
        try_boards(random_boards(thin_rows, thin_columns, 24), 1).several_fail()) {
        return {Mistake::thin_boards};
    }
    // A little larger than the failure, so that a fault at the limit has room to show. Boards with
    // as many cells, cut into small pieces, must pass: else it is a rare case, not a size.
    const int wider_rows = rows + 4;
    const int wider_columns = columns + 4;
    const int count = wider_rows * wider_columns < 5000 ? 8 : several;
    if (large && try_boards(random_boards(wider_rows, wider_columns, count), 1).several_fail() &&
        try_boards(random_boards(largest_trial_side, largest_trial_side, 200), 1).all_right()) {
        return {Mistake::size_limit};
    }
    return {};
}

// Whether a cell would be born outside the board, if it could be.
bool spills(Board board, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        const Board unbounded = after_ticks(framed(board, 1), 1);
        board = after_ticks(board, 1);
        if (unbounded != framed(board, 1)) return true;
    }
    return false;
}

// For a failure whose last tick is right as the first tick of a new game.
Mistakes mistakes_in_later_ticks(const Failure& failure) {
    if (!squares_after_one_tick().all_right()) return {};
    Boards spilling;
    Boards contained;
    for (const Board& board : random_boards(6, 6, failure.ticks <= 8 ? 16 : 4)) {
        for (const Board& trial : {board, framed(board, 3)}) {
            (spills(trial, failure.ticks - 1) ? spilling : contained).push_back(trial);
        }
    }
    for (int margin = 1; margin <= several; ++margin) {
        contained.push_back(framed(Board("111/"), margin));
    }
    const Trials inside = try_boards(contained, failure.ticks);
    if (inside.always(is_one_tick_on)) return {Mistake::restarts};
    if (inside.several_fail()) return {Mistake::right_only_once};
    return when(inside.all_right() && spills(failure.start, failure.ticks - 1) &&
                    try_boards(spilling, failure.ticks).several_fail(),
                Mistake::lives_outside);
}

Mistakes known_mistakes(const Failure& failure) {
    const Fault& fault = failure.reply.fault;
    const bool ordinary = failure.start.cells() > 0 && failure.start.rows() <= largest_trial_side &&
                          failure.start.columns() <= largest_trial_side;
    // Where patience has been lost, a slow answer cannot be told from none.
    if (fault.cause == Cause::slow || fault.cause == Cause::not_awaited) return {};
    if (fault.costly() && ordinary) return {};
    if (Mistakes early = fault ? Mistakes() : mistakes_before_ticking(); !early.empty()) {
        return early;
    }
    if (failure.ticks > 1) return mistakes_in_later_ticks(failure);
    if (squares_after_one_tick().all_right()) return mistakes_with_shape(failure);
    return failure.ticks == 0 && !fault ? Mistakes() : mistakes_on_ordinary_boards(failure);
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

Diagnosis diagnose(const Failure& failure) {
    const Mistakes mistakes = known_mistakes(failure);
    return {mistakes, mistakes.empty() ? observe(failure) : std::vector<std::string>()};
}

Diagnosis diagnose_object() {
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
        if (shown == several) return {{experiment.mistake}, {}};
    }
    return {};
}

}  // namespace kata
