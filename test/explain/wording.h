#pragma once

// Turns records into pictures and sentences. Nothing here runs a solution, so the tools use it too.

#include <utility>

#include "../run/record.h"
#include "text.h"

namespace kata {

// picture.cpp

struct Panel {
    std::string title;
    Board board;
};

// Rows are numbered from `first_row`, or not at all if that is negative.
std::string side_by_side(const std::vector<Panel>& panels, int first_row);

// The same, but cropped around one cell if the first board is too large for a terminal.
std::string picture_around(std::vector<Panel> panels, int row, int column);
bool fits_in_picture(const Board& board);

// An X for each cell that differs, and the row and column of the first. The shapes must be equal.
Board differences(const Board& expected, const Board& actual);
std::pair<int, int> first_difference(const Board& expected, const Board& actual);

// "3 rows of 4 cells", or what is odd about the board.
std::string shape_in_words(const Board& board);

// wording.cpp

// What went wrong, then what was printed, and then the hints, so that no print hides those.
std::string describe(const Record& test);

// Only the part of describe() that follows the picture.
std::string prints_and_hints(const Record& test);

// What follows "likely mistake: " and "observed: ".
std::string sentence_for(Mistake mistake, const Record& test);
std::string sentence_for(const Observation& observation, const Record& test);

// fault_wording.cpp

// "tick() threw an exception: ..."
std::string sentence_for_fault(const Record& test);

// Why the line on which a solution crashed or was stopped is worth a look.
std::string reason_for(Cause cause);

// A "look at:" line for each piece of the record's evidence.
std::string look_at(const Record& test);

// verdict.cpp

// "14 of 61 pass."
std::string score_of(const Records& tests);

// "Rules.dead_with_three_is_born (game_of_life_test.cpp, line 238)"
std::string name_and_line(const Record& test);

// The score, the steps, and the first failure or else what was not tried. A pass of the whole suite
// is called right unless `a_stage_fails`. The "look at:" lines are left to the caller.
std::string short_verdict(const Records& tests, bool a_stage_fails = false);

inline constexpr const char* without_sanitizers =
    "This build has no sanitizers, so misuse of memory and overflow were not looked for.\n";

}  // namespace kata
