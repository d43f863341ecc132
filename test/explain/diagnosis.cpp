// Names the known mistake behind a failure. It first asks which kinds of board go wrong, and then
// tries the mistakes that could cause that.

#include "../run/view.h"
#include "explain.h"

namespace kata {
namespace {

Diagnosis when(bool confirmed, Mistake mistake) {
    return confirmed ? Diagnosis{{mistake}} : Diagnosis();
}

// This is for a mistake that keeps the boards from showing whether there are others.
Diagnosis perhaps_among_others(Mistake mistake) { return {{mistake}, false}; }

bool has_border(const Trial& trial) {
    return trial.after.has_shape_of(Board(trial.before.rows() + 2, trial.before.columns() + 2));
}

bool is_one_tick_on(const Trial& trial) { return trial.after == trial.right_after(1); }

// True if a cell would be born outside the board, were that possible.
bool spills(Board board, int ticks, const World& world) {
    for (int tick = 0; tick < ticks && world.edges == World::dead; ++tick) {
        const Board unbounded = after_ticks(framed(board, 1), 1, world);
        board = after_ticks(board, 1, world);
        if (unbounded != framed(board, 1)) return true;
    }
    return false;
}

bool grows_for_births(const Trial& trial) {
    if (!spills(trial.before, 1, trial.world)) return trial.after.has_shape_of(trial.before);
    return !trial.after.ragged() && trial.after.cells() >= trial.before.cells();
}

Diagnosis diagnose_before_ticking(const World& world) {
    const Trials trials = try_boards(random_boards(6, 6, 6), 0, world);
    if (trials.always([](const Trial& trial) { return trial.after.rows() == 0; }))
        return perhaps_among_others(Mistake::not_stored);
    if (trials.always(is_one_tick_on)) return {{Mistake::ticks_early}};
    if (trials.always(has_border)) return perhaps_among_others(Mistake::border_returned);
    return when(
        trials.always([](const Trial& trial) { return trial.after == trial.before.transposed(); }),
        Mistake::transposed);
}

// In a stage, the index may belong to something new, such as the table of a rule.
Diagnosis diagnose_bad_index(const World& world) {
    const Boards boards = random_boards(6, 6, 2 * several);
    if (world.constructor_arguments() == 1 || try_boards(boards, 1, {}).reads_outside >= several)
        return perhaps_among_others(Mistake::reads_outside);
    const World with_dead_edges{World::dead, world.rule, world.constructor_arguments()};
    if (world.edges == World::wrap && try_squares(with_dead_edges).faults == 0)
        return perhaps_among_others(Mistake::wraps_to_outside);
    return {};
}

// This is for a solution that goes wrong even on square boards of an ordinary size.
Diagnosis diagnose_ordinary_boards(const Failure& failure) {
    const Trials& squares = try_squares(failure.world);
    const bool bad_index = reads_outside(failure.fault.cause);
    if (bad_index && squares.reads_outside >= several) return diagnose_bad_index(failure.world);
    if (failure.start.cells() == 0) {
        // Where ordinary boards crash too, it may be for the same reason.
        return bad_index && squares.faults == 0 ? perhaps_among_others(Mistake::empty_boards)
                                                : Diagnosis();
    }
    if (squares.always([](const Trial& t) { return t.after == t.right_after(1).transposed(); }))
        return {{Mistake::transposed}};
    if (squares.always(has_border)) return perhaps_among_others(Mistake::border_returned);

    // Under a rule such as B8/S, two ticks simply empty the board, as many mistakes do.
    if (failure.world.rule == conways_rule &&
        squares.always([](const Trial& t) { return t.after == t.right_after(2); }))
        return {{Mistake::ticks_twice}};
    if (failure.fault || squares.faults > 0) return {};
    if (failure.board.cells() > failure.start.cells() && squares.always(grows_for_births))
        return {{Mistake::grows}};

    Trials trials = squares;
    trials.results.push_back({failure.start, failure.board, failure.world});
    int odd = 0;
    for (const Trial& trial : trials.results) odd += trial.after.has_only_zeros_and_ones() ? 0 : 1;
    if (odd >= several && !failure.board.has_only_zeros_and_ones())
        return perhaps_among_others(Mistake::odd_values);
    const Diagnosis found = trials.all_proper() ? diagnose_counting(trials.results) : Diagnosis();
    const bool never_changes = found.mistakes == Mistakes{Mistake::never_changes};
    return never_changes && view.returns_game ? perhaps_among_others(Mistake::returns_new_game)
                                              : found;
}

// This is for a solution that is right on every square board.
Diagnosis diagnose_shape(const Failure& failure) {
    const auto trials_of = [&failure](int rows, int columns, int count) {
        return try_boards(random_boards(rows, columns, count), 1, failure.world);
    };
    const int rows = failure.start.rows();
    const int columns = failure.start.columns();
    if (failure.start.cells() == 0) return {{Mistake::empty_boards}};
    if (trials_of(4, 7, 8).several_fail() || trials_of(7, 4, 8).several_fail())
        return when(rows != columns, Mistake::assumes_square);

    const bool large = rows > largest_square || columns > largest_square;
    const int other_side = large ? several : 6;
    if ((rows <= 2 || columns <= 2) &&
        trials_of(rows > 2 ? other_side : rows, columns > 2 ? other_side : columns, 24)
            .several_fail()) {
        return {{Mistake::thin_boards}};
    }
    // These boards are a little larger than the failure, so that a fault at the limit has room to
    // show. A hang has been seen twice already, and is not waited for again. Many small boards must
    // pass too, or else the cause is a rare pattern and not a size.
    const int count = (rows + 4) * (columns + 4) < 5000 ? 8 : several;
    const bool hangs = was_stopped(failure.fault.cause);
    return when(large && (hangs || trials_of(rows + 4, columns + 4, count).several_fail()) &&
                    trials_of(largest_square, largest_square, 200).all_right(),
                Mistake::size_limit);
}

// This is for a failure whose last tick is right when it is the first tick of a new game.
Diagnosis diagnose_later_ticks(const Failure& failure) {
    const World& world = failure.world;
    if (!try_squares(world).all_right()) return {};
    Boards spilling;
    Boards contained;
    for (const Board& board : random_boards(6, 6, failure.ticks <= 8 ? 16 : 4)) {
        for (const Board& trial : {board, framed(board, 3)})
            (spills(trial, failure.ticks - 1, world) ? spilling : contained).push_back(trial);
    }
    for (int margin = 1; margin <= several; ++margin) {
        const Board blinker = framed(Board("111/"), margin);
        if (!spills(blinker, failure.ticks - 1, world)) contained.push_back(blinker);
    }
    const Trials inside = try_boards(contained, failure.ticks, world);
    if (inside.always(is_one_tick_on)) return {{Mistake::restarts}};
    if (inside.several_fail()) return {{Mistake::right_only_once}};
    return when(inside.all_right() && spills(failure.start, failure.ticks - 1, world) &&
                    try_boards(spilling, failure.ticks, world).several_fail(),
                Mistake::lives_outside);
}

}  // namespace

Diagnosis diagnose(const Failure& failure) {
    const Fault& fault = failure.fault;
    if (failure.world.edges == World::endless || fault.cause == Cause::missing_constructor)
        return {};
    const bool is_ordinary = failure.start.cells() > 0 && failure.start.rows() <= largest_square &&
                             failure.start.columns() <= largest_square;
    if (was_stopped(fault.cause) && is_ordinary) return {};
    if (fault.culprit == Culprit::matrix && view.returns_reference &&
        (fault.cause == Cause::stale_memory || fault.cause == Cause::signal)) {
        const Trials trials = try_boards(random_boards(6, 6, several), 0, failure.world);
        return trials.faults_in_matrix == several ? perhaps_among_others(Mistake::dangling)
                                                  : Diagnosis();
    }
    if (!fault) {
        Diagnosis early = diagnose_before_ticking(failure.world);
        if (!early.mistakes.empty()) return early;
    }
    if (failure.ticks > 1) return diagnose_later_ticks(failure);
    if (try_squares(failure.world).all_right()) return diagnose_shape(failure);
    return failure.ticks == 0 && !fault ? Diagnosis() : diagnose_ordinary_boards(failure);
}

}  // namespace kata
