// Explains wrong cells as up to three things at once: sides of the board that are skipped, a wrong
// way of counting, and a wrong rule. Together they must give every cell of every trial.

#include "counting.h"

namespace kata {
namespace {

// The sides of the board whose cells the rules never reach.
struct Skipped {
    Directions sides = 0;
    bool cells_die = false;  // They come back dead, and not unchanged.
};

// The rule that a solution seems to follow: what became of cells, by their state and their count.
class SeenRule {
  public:
    // Returns false if an earlier cell with the same state and count met another end.
    bool add(const Trial& trial, bool alive, int count, bool lives) {
        Entry& entry = entries_[alive ? 1 : 0][count];
        if (entry.boards > 0 && entry.lives != lives) return false;
        entry = {lives, entry.boards + (entry.last_seen == &trial ? 0 : 1), &trial};
        return true;
    }

    // True if each cell that was in this state did as `rule(alive, count)` says. An outcome that
    // was seen on fewer than `boards` boards is let pass.
    template <class Rule>
    bool follows_for(bool alive, const Rule& rule, int boards = 1) const {
        for (int count = 0; count < counts; ++count) {
            const Entry& entry = entries_[alive ? 1 : 0][count];
            if (entry.boards >= boards && entry.lives != rule(alive, count)) return false;
        }
        return true;
    }

    template <class Rule>
    bool follows(const Rule& rule, int boards = 1) const {
        return follows_for(false, rule, boards) && follows_for(true, rule, boards);
    }

  private:
    static constexpr int counts = 10;
    struct Entry {
        bool lives = false;
        int boards = 0;
        const Trial* last_seen = nullptr;
    };
    Entry entries_[2][counts];
};

// Calls `holds(trial, row, column)` for every cell, row by row, until it returns false.
template <class Holds>
bool for_every_cell(const std::vector<Trial>& trials, const Holds& holds) {
    for (const Trial& trial : trials) {
        for (int cell = 0; cell < trial.before.cells(); ++cell) {
            if (!holds(trial, cell / trial.before.columns(), cell % trial.before.columns()))
                return false;
        }
    }
    return true;
}

// The rule is left open, so that a wrong count is recognized even if the rule is wrong too.
std::optional<SeenRule> rule_that_fits(const Counting& counting, const Skipped& skipped,
                                       const std::vector<Trial>& trials) {
    SeenRule rule;
    const bool fits = for_every_cell(trials, [&](const Trial& trial, int row, int column) {
        return (sides_at(trial.before, row, column) & skipped.sides) != 0 ||
               rule.add(trial, state_at(counting, trial, row, column),
                        count_at(counting, trial, row, column), trial.after.alive(row, column));
    });
    return fits ? std::optional(rule) : std::nullopt;
}

Skipped skipped_sides(const std::vector<Trial>& trials) {
    for (const bool cells_die : {false, true}) {
        Directions untouched = all_sides;
        bool interior_changes = false;
        for_every_cell(trials, [&](const Trial& trial, int row, int column) {
            const bool if_skipped = !cells_die && trial.before.alive(row, column);
            if (trial.after.alive(row, column) == if_skipped) return true;
            untouched &= ~sides_at(trial.before, row, column);
            interior_changes = interior_changes || sides_at(trial.before, row, column) == 0;
            return true;
        });
        int wrong_boards = 0;
        for (const Trial& trial : trials) {
            const Board right = trial.right_after(1);
            const auto is_right_there = [&](const Trial& /*same*/, int row, int column) {
                return (sides_at(right, row, column) & untouched) == 0 ||
                       trial.after.at(row, column) == right.at(row, column);
            };
            wrong_boards += for_every_cell({trial}, is_right_there) ? 0 : 1;
        }
        if (interior_changes && wrong_boards >= several) return {untouched, cells_die};
    }
    return {};
}

bool count_runs_on(const std::vector<Trial>& trials, bool across_rows) {
    int count = 0;
    return for_every_cell(trials, [&](const Trial& trial, int row, int column) {
        if (column == 0 && (row == 0 || !across_rows)) count = 0;
        count += live_neighbors(trial.before, row, column, trial.world);
        const bool lives =
            count <= 8 && trial.world.lives_next(trial.before.alive(row, column), count);
        return lives == trial.after.alive(row, column);
    });
}

std::optional<Mistake> mistake_in_rule(const SeenRule& seen, const World& world) {
    const auto right = [&world](bool alive, int count) { return world.lives_next(alive, count); };
    if (seen.follows(right, several)) return std::nullopt;

    // Under a rule such as B8/S, one wrong count is enough to make every cell die.
    if (world.rule == conways_rule) {
        if (seen.follows([](bool alive, int) { return alive; })) return Mistake::never_changes;
        if (seen.follows([](bool, int) { return false; })) return Mistake::all_dead;
        if (seen.follows([&](bool alive, int count) { return alive && right(alive, count); }))
            return Mistake::never_born;
    }
    if (world.constructor_arguments() == 3) {
        if (seen.follows([](bool alive, int count) { return World().lives_next(alive, count); }))
            return Mistake::ignores_rule;
        if (seen.follows([&](bool alive, int count) { return right(!alive, count); }))
            return Mistake::lists_swapped;
    } else if (seen.follows([&](bool alive, int n) { return right(alive, alive ? n + 1 : n); })) {
        return Mistake::counts_itself;
    }
    if (seen.follows_for(true, right)) return Mistake::wrong_birth;
    return seen.follows_for(false, right) ? Mistake::wrong_survival : Mistake::wrong_rules;
}

std::optional<Mistake> mistake_in_directions(const Counting& counting) {
    if (counting.swapped) return Mistake::transposed;
    if (counting.directions == all_sides) return Mistake::no_diagonals;
    if (counting.directions != all_directions) return Mistake::misses_direction;
    if (counting.doubled != 0) return Mistake::counts_twice;
    return std::nullopt;
}

std::optional<Mistake> mistake_at_edges(const Counting& counting, const World& world) {
    const Edge right = right_counting(world).row_edge;
    const Edge edge = counting.row_edge == right ? counting.column_edge : counting.row_edge;
    if (edge == right) return std::nullopt;
    switch (edge) {
        case Edge::dead:
            return counting.row_edge == counting.column_edge ? Mistake::does_not_wrap
                                                             : Mistake::wraps_partly;
        case Edge::wrap:
        case Edge::wrap_low:
        case Edge::wrap_high:
            return right == Edge::dead ? Mistake::wraps : Mistake::wraps_partly;
        case Edge::wrap_unsigned:
            return right == Edge::dead ? Mistake::wraps : Mistake::wraps_unsigned;
        case Edge::flat:
            return Mistake::rows_run_together;
        case Edge::clamp:
        case Edge::clamp_but_not_self:
        case Edge::mirror:
            return Mistake::clamps;
        case Edge::alive:
            return Mistake::outside_alive;
        default:
            return Mistake::blind_to_edge;
    }
}

// The mistakes that affect the marked cell of the board on the screen are put first.
Diagnosis name_mistakes(const Skipped& skipped, const Counting& counting, const SeenRule& seen,
                        const Trial& shown) {
    // A solution that flips every cell, or fills the board, has no counts that could be wrong.
    if (seen.follows([](bool alive, int) { return !alive; }) ||
        seen.follows([](bool, int) { return true; }))
        return {};
    const World& world = shown.world;
    const std::pair<int, int> marked = first_difference(shown.right_after(1), shown.after);
    const auto count_by = [&](const Counting& way) {
        return count_at(way, shown, marked.first, marked.second);
    };
    const Counting right = right_counting(world);
    const Edge edge = right.row_edge;
    const bool alive = state_at(counting, shown, marked.first, marked.second);
    const bool lives = shown.after.alive(marked.first, marked.second);
    const bool is_skipped =
        (sides_at(shown.before, marked.first, marked.second) & skipped.sides) != 0;
    const auto changes_count = [&](const Counting& part) {
        return !is_skipped && count_by(part) != count_by(right);
    };
    struct Part {
        std::optional<Mistake> mistake;
        bool affects_marked_cell;
    };
    Part parts[] = {
        {skipped.sides != 0 ? std::optional(Mistake::skips_border) : std::nullopt, is_skipped},
        {counting.order != Order::at_once ? std::optional(Mistake::in_place) : std::nullopt,
         changes_count({edge, edge, counting.order})},
        {mistake_at_edges(counting, world),
         changes_count({counting.row_edge, counting.column_edge})},
        {mistake_in_directions(counting),
         changes_count({edge, edge, Order::at_once, counting.directions, counting.doubled,
                        counting.swapped})},
        {mistake_in_rule(seen, world),
         !is_skipped && lives != world.lives_next(alive, count_by(counting))}};

    // A count that is off in some unknown way would look like rules that are wrong throughout.
    Diagnosis diagnosis{
        {}, true, all_directions & ~counting.directions, counting.doubled, skipped.sides};
    const bool counts_wrongly = parts[1].mistake || parts[2].mistake || parts[3].mistake;
    if (parts[4].mistake == Mistake::wrong_rules && counts_wrongly) {
        if (counting.row_edge == Edge::alive) return {};
        parts[4].mistake.reset();
        diagnosis.accounts_for_it = false;
    }
    for (const bool at_marked_cell : {true, false}) {
        for (const Part& part : parts) {
            if (part.mistake && part.affects_marked_cell == at_marked_cell)
                diagnosis.mistakes.push_back(*part.mistake);
        }
    }
    return diagnosis;
}

}  // namespace

Diagnosis diagnose_counting(const std::vector<Trial>& trials) {
    const Trial& shown = trials.back();
    const Counting right = right_counting(shown.world);
    const Skipped found = skipped_sides(trials);
    const std::vector<Skipped> choices =
        found.sides != 0 ? std::vector{Skipped(), found} : std::vector{Skipped()};
    for (const Skipped& skipped : choices) {
        if (const auto rule = rule_that_fits(right, skipped, trials))
            return name_mistakes(skipped, right, *rule, shown);
    }
    if (count_runs_on(trials, true) || count_runs_on(trials, false))
        return {{Mistake::count_runs_on}};
    for (const Skipped& skipped : choices) {
        for (const Counting& counting : wrong_countings(shown.world)) {
            if (const auto rule = rule_that_fits(counting, skipped, trials))
                return name_mistakes(skipped, counting, *rule, shown);
        }
    }
    // Whatever else is wrong, only skipping the border leaves all of it unchanged.
    if (found.sides == all_sides && !found.cells_die)
        return {{Mistake::skips_border}, false, 0, 0, all_sides};
    return {};
}

}  // namespace kata
