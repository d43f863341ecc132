#pragma once

// The known mistakes. Each has a row in the table of mistakes.cpp, code that detects it, and a
// solution in the gallery that makes it.

#include <vector>

namespace kata {

// The plainest come first, since that is the order in which a student's own tests are asked about
// them. The table has the same order.
enum class Mistake {
    not_stored,
    dangling,
    never_changes,
    returns_new_game,
    all_dead,
    reads_outside,
    border_returned,
    odd_values,
    ticks_twice,
    ticks_early,
    wrong_rules,
    counts_itself,
    count_runs_on,
    in_place,
    no_diagonals,
    wrong_survival,
    misses_direction,
    counts_twice,
    transposed,
    wrong_birth,
    skips_border,
    outside_alive,
    wraps,
    blind_to_edge,
    clamps,
    rows_run_together,
    grows,
    assumes_square,
    thin_boards,
    empty_boards,
    restarts,
    right_only_once,
    ticks_lost,
    reading_changes,
    shared_state,
    changes_input,
    keeps_reference,
    shallow_copy,
    lives_outside,
    size_limit,

    // Nearly any test would catch this one, so a student's tests are not scored on it.
    never_born,

    // These can be made only in a stage.
    does_not_wrap,
    wraps_partly,
    wraps_to_outside,
    wraps_unsigned,
    ignores_rule,
    lists_swapped,
};
using Mistakes = std::vector<Mistake>;

struct KnownMistake {
    // A slip is mended in a line or so, and a wrong plan takes new code. A symptom says only what
    // comes out, and so fits a one-character slip as well as an empty tick().
    enum Kind { slip, plan, symptom };

    Mistake id;
    Kind kind;
    const char* name;   // It never changes, since reviews count it and schemes price it.
    const char* nudge;  // It says what is wrong, and asks a question that leads to the cause.

    // This completes "Which test would fail if ...?". It is null for a mistake on which a
    // student's own tests are not scored.
    const char* example = nullptr;
};

const std::vector<KnownMistake>& known_mistakes();
const KnownMistake& about(Mistake mistake);

}  // namespace kata
