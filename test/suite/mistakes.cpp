#include "mistakes.h"

namespace kata {

std::string nudge(Mistake mistake) {
    switch (mistake) {
        case Mistake::none:
            break;
        case Mistake::not_stored:
            return "the board is not kept: matrix() returns no rows. Where could the constructor "
                   "keep its argument, so that matrix() can give it back?";
        case Mistake::ticks_early:
            return "the board moves on too early: it has changed before tick() is called. What do "
                   "the constructor and matrix() do besides keeping and returning it?";
        case Mistake::never_changes:
            return "never stores the result: after tick(), matrix() still shows the old board. "
                   "Does tick() work out the next one, and where does that end up?";
        case Mistake::ticks_twice:
            return "two generations in one tick: the board is right, but one generation too far. "
                   "How often are the rules applied between the constructor and matrix()?";
        case Mistake::all_dead:
            return "every cell dies: whatever the board, it comes back all 0. Print one cell's "
                   "count: does it start from 0 and add up the old board? If so, where does a cell "
                   "become 1?";
        case Mistake::odd_values:
            return "values other than 0 and 1: the board holds other numbers. Is a count, a "
                   "temporary mark or a cell that was never set left in it?";
        case Mistake::border_returned:
            return "padding is returned: the board has grown by one cell on every side. Should "
                   "the caller see your extra border?";
        case Mistake::transposed:
            return "swaps rows and columns: cells or their counts come out mirrored along the "
                   "diagonal. Which index comes first when you read a cell, write one, or pass its "
                   "place to a function?";
        case Mistake::assumes_square:
            return "mixes up rows and columns: square boards are right, but others are not. Is "
                   "the height used somewhere in place of the width, or the other way round?";
        case Mistake::thin_boards:
            return "thin boards: larger boards are right, but one or two cells across is not. "
                   "What happens to a cell that is on two opposite edges at once?";
        case Mistake::empty_boards:
            return "empty boards: this board has no cells at all. Does your code count on there "
                   "being a first row, or a first column?";
        case Mistake::size_limit:
            return "a size limit: small boards are right, but boards this large are not. Is there "
                   "a fixed size, a narrow integer type or a 32- or 64-bit word in the way?";
        case Mistake::reads_outside:
            return "reads outside the board: an index leaves its vector even on ordinary boards. "
                   "Do a corner cell's neighbors all exist, and does every board that you read or "
                   "write have its full size?";
        case Mistake::wraps:
            return "wraps around the edges: cells on one edge see the opposite edge. What should "
                   "a neighbor outside the board count as?";
        case Mistake::rows_run_together:
            return "rows wrap into each other: the end of one row acts as a neighbor of the "
                   "start of the next. Do you check the column as well as the flat index?";
        case Mistake::clamps:
            return "clamps at the edges: a neighbor outside the board is replaced by a cell "
                   "inside it, which is then counted again. What should it count as?";
        case Mistake::outside_alive:
            return "outside counts as alive: edge cells get extra neighbors. What should a "
                   "neighbor outside the board count as?";
        case Mistake::blind_to_edge:
            return "bounds off by one: cells in an outermost row or column are not counted as "
                   "neighbors. Which are the first and last valid indices?";
        case Mistake::skips_border:
            return "skips the border: the rules have no effect in an outermost row or column. "
                   "Do your loops reach those cells, and what does their count come to?";
        case Mistake::in_place:
            return "updates in place: later cells see neighbors that have already changed. "
                   "Which generation should every count be taken from?";
        case Mistake::counts_itself:
            return "counts itself: live cells behave as if they had one more neighbor. How many "
                   "cells does your count visit?";
        case Mistake::count_runs_on:
            return "the count runs on: each cell's count includes those of the cells before it. "
                   "Where does it go back to 0?";
        case Mistake::no_diagonals:
            return "misses the diagonal directions: only the cells above, below and beside are "
                   "counted. How many neighbors does a cell have?";
        case Mistake::misses_direction:
            return "misses a direction: at least one of the eight neighbors is never counted. "
                   "List the offsets your code visits; are they all there, once each?";
        case Mistake::counts_twice:
            return "counts a direction twice: one neighbor weighs double. List the offsets your "
                   "code visits; is each there just once?";
        case Mistake::wrong_birth:
            return "wrong birth count: live cells are right, but dead cells are not. With how "
                   "many live neighbors does your code bring one to life?";
        case Mistake::wrong_survival:
            return "wrong survival counts: dead cells are right, but live cells are not. With how "
                   "many live neighbors does your code keep one alive?";
        case Mistake::wrong_rules:
            return "wrong birth and survival counts: live and dead cells both change at the wrong "
                   "counts. Print one cell's count; is it right, and what is it compared with?";
        case Mistake::restarts:
            return "right only once, then stuck: later ticks give the first tick's board again. "
                   "Which board does the second tick() start from?";
        case Mistake::right_only_once:
            return "right only at first: a new game gets this same step right. What does tick() "
                   "leave behind in the object for the next one?";
        case Mistake::shared_state:
            return "games share state: one game alone is right, but another game disturbs it. Is "
                   "anything static or global?";
        case Mistake::keeps_reference:
            return "no copy of its own: the game changes when the caller's matrix does. Does it "
                   "hold the board, or a reference or pointer to it?";
        case Mistake::changes_input:
            return "changes the caller's matrix: it is different after the game has used it. Do "
                   "you write to it, swap with it or move from it?";
        case Mistake::shallow_copy:
            return "copies are not independent: a copied game shares or loses its board. What "
                   "does copying do to each member, pointers above all?";
        case Mistake::reading_changes:
            return "reading changes the game: calling matrix() alters what comes later. Does it "
                   "move, advance or remember anything?";
        case Mistake::ticks_lost:
            return "ticks get lost: they count only if matrix() is called after each. What "
                   "happens when tick() is called twice in a row?";
        case Mistake::lives_outside:
            return "cells live on beyond the edge: a cell that is born just outside the board is "
                   "kept, and counts in later ticks. What keeps the outside dead?";
    }
    return "";
}

std::string name_of(Mistake mistake) { return nudge(mistake).substr(0, nudge(mistake).find(':')); }

}  // namespace kata
