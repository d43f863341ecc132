#pragma once

// Why a line is suspect. A clue holds one of these, and wording.cpp fills in the braces from it.
namespace kata::trace {

using Reason = const char*;

namespace reason {

// A crash or an endless loop
inline const Reason crashes = "it crashes here.";
inline const Reason index_refused = "this uses the index {index}, but {name} has {indexes}.";
inline const Reason lets_through =
    "this condition ran just before the crash, and let that index through.";
inline const Reason gives_size = "{name} is made here. What size should it have?";
inline const Reason never_ends = "this loop goes around without end. What should stop it?";
inline const Reason goes_around =
    "`continue` jumps back to the top of the loop, and skips the rest of it.";
inline const Reason sets = "this sets {name}, which line {line} then uses.";

// The counting
inline const Reason has_no_value =
    "{name} is added to before it has a value. What should it start from?";
inline const Reason is_not_reset =
    "{name} is already {value} when the counting for this cell begins. Where should it go back to "
    "0?";
inline const Reason overwrites = "this changes {cell} while other cells still need its old value.";
inline const Reason reads_new_value = "this reads {cell} after it has been changed.";
inline const Reason is_no_copy =
    "because of the `&`, this is another name for {name}, and not a copy of it.";
inline const Reason reads_stranger = "this reads {cell}, which is not a neighbor.";
inline const Reason reads_twice = "this reads {cell}, which is read more than once for this count.";
inline const Reason asks_for = "this asks for {cell}.";
inline const Reason lists_offsets =
    "this table says where the neighbors are. Does it have each of the eight once?";
inline const Reason keeps_out = "because of this, the live neighbor at {cell} is never read.";
inline const Reason loop_misses = "this loop ends without coming to the live neighbor at {cell}.";
inline const Reason never_reads =
    "the count is complete after this, but no line has read the live neighbor at {cell}.";
inline const Reason adds_cell_itself =
    "this counts the cell itself, as if it were its own neighbor.";
inline const Reason copies_late = "this copies the board after {cell} has already been changed.";
inline const Reason lets_itself_through = "this lets the cell itself through.";
inline const Reason fills_copy =
    "this fills {name} before the counting. Does each cell end up in its right place?";
inline const Reason makes_copy = "{name} is made here. What do its cells start as?";
inline const Reason changes_count = "this changes the count.";
inline const Reason guards_count = "this chooses what is counted.";

// The loops and the rules
inline const Reason skips_cell = "because of this, {cell} is never counted.";
inline const Reason skips_line =
    "because of this, line {line} never runs, even on a crowded board.";
inline const Reason decides = "this decides what becomes of the cell.";
inline const Reason is_constant =
    "this condition always gives the same answer. Does each part of it compare two things?";
inline const Reason counts_again =
    "this counts the neighbors a second time, and gets {value}. Has the board changed meanwhile?";
inline const Reason stores = "this gives the cell the value {value}.";
inline const Reason stores_for_others =
    "this rule gives other cells the value {value}. Should it apply to this cell too?";

// The storing
inline const Reason keeps_result =
    "this puts {value} into {name}. How does it get from there to matrix()?";
inline const Reason declares_result =
    "{name} is made here. Does it still hold old values when you write to it? Is it only a copy?";
inline const Reason runs_last =
    "this runs after the cells are decided. Does it put each new value in its place?";
inline const Reason ends_tick =
    "tick() ends here. Are the new values in the board that matrix() returns?";
inline const Reason gives_back = "this makes the board that matrix() returns.";
inline const Reason keeps_start = "this should keep the starting board in the object.";

}  // namespace reason
}  // namespace kata::trace
