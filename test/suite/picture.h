#pragma once

#include <string>
#include <utility>
#include <vector>

#include "board.h"

namespace kata {

struct Panel {
    std::string title;
    Board board;
};

// Rows are numbered from `first_row`, or not at all if that is negative.
std::string side_by_side(const std::vector<Panel>& panels, int first_row);

// An X for each cell that differs. The boards must have the same shape.
Board differences(const Board& expected, const Board& actual);

// The row and column of the first of those.
std::pair<int, int> first_difference(const Board& expected, const Board& actual);

bool fits_in_picture(const Board& board);

// One board, cropped to its top left corner if it is large.
std::string picture_of(const std::string& title, const Board& board);

// Before, expected and actual, cropped around the first wrong cell, and that cell in words.
// `one_tick` says whether `expected` is one tick after `before`, so that a rule can be named.
// An empty `before` is left out.
std::string comparison(const Board& before, const Board& expected, const Board& actual,
                       bool one_tick);

// "3 rows of 4 cells", or what is odd about the board.
std::string shape_in_words(const Board& board);

}  // namespace kata
