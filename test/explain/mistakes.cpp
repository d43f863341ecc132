// The one table of known mistakes. Reports, marks and the score of a student's tests all read it.

#include "mistakes.h"

namespace kata {

const std::vector<KnownMistake>& known_mistakes() {
    constexpr auto slip = KnownMistake::slip;
    constexpr auto plan = KnownMistake::plan;
    constexpr auto symptom = KnownMistake::symptom;
    static const std::vector<KnownMistake> table = {
        {Mistake::not_stored, symptom, "the board is not kept",
         "matrix() returns no rows. Where could the constructor keep its argument, so that "
         "matrix() can give it back?",
         "matrix() always returned no rows"},
        {Mistake::dangling, slip, "matrix() returns something that is gone",
         "it gives a reference to something that no longer exists. How long does a local variable "
         "live?",
         "matrix() crashed on a reference to a local variable"},
        {Mistake::never_changes, symptom, "never stores the result",
         "after tick(), matrix() still shows the old board. Does tick() work out the next one, and "
         "where does that end up?",
         "tick() left the board as it was"},
        {Mistake::returns_new_game, slip, "tick() returns a new game",
         "the game that tick() was called on stays as it was, and that is the one that the tests "
         "read. Which object should tick() change?",
         "tick() changed a copy of the game, and not the game"},
        {Mistake::all_dead, symptom, "every cell dies",
         "every board comes back all 0. Print one cell's count. Does it start at 0, and add up "
         "cells of the old board? If so, where does a cell become 1?",
         "tick() killed every cell"},
        {Mistake::reads_outside, slip, "reads outside the board",
         "an index is out of range even on ordinary boards. Do all neighbors of a corner cell "
         "exist? Does every board that you read or write have its full size?",
         "tick() crashed on a neighbor outside the board"},
        {Mistake::border_returned, slip, "padding is returned",
         "the board has grown by one cell on every side. Should the caller see your extra border?",
         "matrix() had an extra cell on every side"},
        {Mistake::odd_values, symptom, "values other than 0 and 1",
         "the board holds other numbers. Is a count, a temporary mark or a cell that was never set "
         "left in it?",
         "live cells held a 2 after a tick"},
        {Mistake::ticks_twice, slip, "two generations in one tick",
         "the board is right, but one generation too far. How often are the rules applied between "
         "the constructor and matrix()?",
         "tick() moved two generations on"},
        {Mistake::ticks_early, slip, "the board moves on too early",
         "it has changed before tick() is called. What do the constructor and matrix() do besides "
         "keeping and returning it?",
         "the constructor moved one generation on"},
        {Mistake::wrong_rules, plan, "wrong birth and survival counts",
         "live and dead cells both change at the wrong counts. Print one cell's count. Is it "
         "right, and what is it compared with?",
         "live cells followed the rule for dead ones, and dead cells the rule for live ones"},
        {Mistake::counts_itself, slip, "counts itself",
         "live cells behave as if they had one more neighbor. How many cells does your count "
         "visit?",
         "a live cell counted itself as a neighbor"},
        {Mistake::count_runs_on, slip, "the count runs on",
         "each cell's count includes those of the cells before it. Where does it go back to 0?",
         "the count of neighbors never went back to 0"},
        {Mistake::in_place, plan, "updates in place",
         "later cells see neighbors that have already changed. Which generation should every count "
         "be taken from?",
         "cells were counted after they had changed in the same tick"},
        {Mistake::no_diagonals, plan, "misses the diagonal directions",
         "only the cells above, below and beside are counted. How many neighbors does a cell have?",
         "diagonal neighbors were not counted"},
        {Mistake::wrong_survival, slip, "wrong survival counts",
         "dead cells are right, but live cells are not. With how many live neighbors does your "
         "code keep one alive?",
         "a live cell with four live neighbors lived on"},
        {Mistake::misses_direction, slip, "misses a direction",
         "List the offsets that your code visits. Are they all there, once each?",
         "one of the eight directions was never counted"},
        {Mistake::counts_twice, slip, "counts a direction twice",
         "List the offsets that your code visits. Is each there just once?",
         "one of the eight directions was counted twice"},
        {Mistake::transposed, slip, "swaps rows and columns",
         "cells or their counts come out mirrored along the diagonal. Which index comes first when "
         "you read a cell, write one, or pass its place to a function?",
         "tick() mirrored the board along its diagonal"},
        {Mistake::wrong_birth, slip, "wrong birth count",
         "live cells are right, but dead cells are not. With how many live neighbors does your "
         "code bring one to life?",
         "a dead cell with six live neighbors came alive"},
        {Mistake::skips_border, plan, "skips the border",
         "the rules have no effect in an outermost row or column. Do your loops reach those cells? "
         "If so, what does their count come to?",
         "cells in the outermost rows and columns never changed"},
        {Mistake::outside_alive, slip, "outside counts as alive",
         "edge cells get extra neighbors. What should a neighbor outside the board count as?",
         "everything outside the board counted as alive"},
        {Mistake::wraps, plan, "wraps around the edges",
         "cells on one edge see the opposite edge. What should a neighbor outside the board count "
         "as?",
         "cells on one edge saw the opposite edge"},
        {Mistake::blind_to_edge, slip, "bounds off by one",
         "cells in an outermost row or column are not counted as neighbors. Which are the first "
         "and last valid indices?",
         "cells in the first row and column were not counted as neighbors"},
        {Mistake::clamps, plan, "clamps at the edges",
         "a neighbor outside the board is replaced by a cell near the edge, which is then counted "
         "again. What should it count as?",
         "a neighbor outside the board counted as the nearest cell inside it"},
        {Mistake::rows_run_together, plan, "rows wrap into each other",
         "the end of one row acts as a neighbor of the start of the next. Do you check that a "
         "neighbor's column is inside the board?",
         "the end of one row counted as a neighbor of the start of the next"},
        {Mistake::grows, plan, "the board grows",
         "it gains a row or column where a cell would be born outside it. What should become of a "
         "cell beyond the edge?",
         "the board grew whenever a cell would be born outside it"},
        {Mistake::assumes_square, slip, "mixes up rows and columns",
         "square boards are right, but others are not. Is the height used somewhere in place of "
         "the width, or the other way around?",
         "tick() crashed on a board that is not square"},
        {Mistake::thin_boards, slip, "thin boards",
         "larger boards are right, but those of one or two rows or columns are not. What happens "
         "to a cell that is on two opposite edges at once?",
         "a board of one or two rows or columns never changed"},
        {Mistake::empty_boards, slip, "empty boards",
         "this board has no cells at all. Does your code use row 0 or column 0 without checking "
         "that it exists?",
         "tick() crashed on a board with no cells"},
        {Mistake::restarts, slip, "right only once, then stuck",
         "later ticks give the first tick's board again. Which board does the second tick() start "
         "from?",
         "every tick started from the first board"},
        {Mistake::right_only_once, slip, "right only at first",
         "this tick is wrong, but a new game that starts from the same board gets it right. What "
         "does tick() leave behind in the object for the next tick()?",
         "the first tick was right, and the second killed every cell"},
        {Mistake::ticks_lost, slip, "ticks get lost",
         "a tick counts only if matrix() is called after it. What happens when tick() is called "
         "twice in a row?",
         "a tick was ignored unless matrix() had been called since the last one"},
        {Mistake::reading_changes, slip, "reading changes the game",
         "calling matrix() alters what comes later. Does it move, advance or remember anything?",
         "matrix() gave no rows when called twice in a row"},
        {Mistake::shared_state, slip, "games share state",
         "one game alone is right, but another game disturbs it. Is anything static or global?",
         "all games shared one board"},
        {Mistake::changes_input, slip, "changes the caller's matrix",
         "the vector given to the constructor is different afterward. Do you write to it, swap "
         "with it or move from it?",
         "the constructor emptied the vector that it was given, unless that was const"},
        {Mistake::keeps_reference, slip, "no copy of its own",
         "the game changes when the caller's matrix does. Does it hold the board, or a reference "
         "or pointer to it?",
         "a new game changed when the caller changed its own vector"},
        {Mistake::shallow_copy, slip, "copies are not independent",
         "a copied game shares or loses its board. If a member is a pointer, what does its copy "
         "point to?",
         "a copy of a game shared its board with the original"},
        {Mistake::lives_outside, slip, "cells live on beyond the edge",
         "a cell that is born just outside the board is kept, and counts in later ticks. Do the "
         "cells outside the board stay 0?",
         "a cell born just outside the board was kept, and counted in later ticks"},
        {Mistake::size_limit, slip, "a size limit",
         "small boards are right, but boards this large are not. Does an array have a fixed size, "
         "or is an integer type too small?",
         "tick() crashed on a board more than 64 cells across"},
        {Mistake::never_born, plan, "no cell is ever born",
         "live cells are right, but a dead cell never comes alive. Does your code look at the dead "
         "cells too? If so, where does one become 1?"},
        {Mistake::does_not_wrap, symptom, "does not wrap",
         "with Edges::wrap, everything outside the board still counts as dead. Does the "
         "constructor keep its Edges, and does your count look at them?"},
        {Mistake::wraps_partly, slip, "wraps at only some edges",
         "one edge sees the opposite edge, but another does not. Do you wrap both the row and the "
         "column, both below 0 and past the end?"},
        {Mistake::wraps_to_outside, slip, "an index is not wrapped",
         "an index is out of range with Edges::wrap, but not with dead edges. What does your code "
         "make of the index -1, and of the one just past the end?"},
        {Mistake::wraps_unsigned, slip, "wraps to the wrong cell",
         "the index -1 becomes a huge unsigned number before % is applied to it. What could you "
         "add first, so that it is never below 0?"},
        {Mistake::ignores_rule, symptom, "ignores the rule",
         "the cells follow B3/S23, and not the rule that was given. Does the constructor keep the "
         "rule, and where does your code still use the fixed numbers 2 and 3?"},
        {Mistake::lists_swapped, slip, "swaps the two lists",
         "dead cells follow the digits after the S, and live cells those after the B. Which list "
         "is for which cells?"},
    };
    return table;
}

const KnownMistake& about(Mistake mistake) {
    return known_mistakes().at(static_cast<std::size_t>(mistake));
}

}  // namespace kata
