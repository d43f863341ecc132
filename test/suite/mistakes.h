#pragma once

#include <string>
#include <vector>

namespace kata {

// The known mistakes. Each has a nudge in mistakes.cpp, a detector in diagnosis.cpp or
// miscounts.cpp, and a solution in the gallery that shows it.
enum class Mistake {
    none,
    not_stored,
    ticks_early,
    never_changes,
    ticks_twice,
    all_dead,
    odd_values,
    border_returned,
    transposed,
    assumes_square,
    thin_boards,
    empty_boards,
    size_limit,
    reads_outside,
    wraps,
    rows_run_together,
    clamps,
    outside_alive,
    blind_to_edge,
    skips_border,
    in_place,
    counts_itself,
    count_runs_on,
    no_diagonals,
    misses_direction,
    counts_twice,
    wrong_birth,
    wrong_survival,
    wrong_rules,
    restarts,
    right_only_once,
    shared_state,
    keeps_reference,
    changes_input,
    shallow_copy,
    reading_changes,
    ticks_lost,
    lives_outside,
};

using Mistakes = std::vector<Mistake>;

// "name: nudge". The name is short and fixed, so that `kata review` can count it.
std::string nudge(Mistake mistake);
std::string name_of(Mistake mistake);

}  // namespace kata
