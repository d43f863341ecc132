// The helpers of suite.h, which run inside a test. They tell the judge of each board as the test
// goes along, so that it knows the board even if the solution then crashes.

#include <list>
#include <ostream>

#include "../explain/wording.h"
#include "encoding.h"
#include "isolate.h"

namespace kata {

Board::operator Matrix&() const {
    // This is a list because a game may keep a reference to its matrix.
    static auto* const lent_matrices = new std::list<Matrix>;
    send_to_parent({Message::game_started, text_});
    note_progress(cells());
    note_culprit(Culprit::solution);
    return lent_matrices->emplace_back(matrix());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param)
bool operator==(Matrix actual, const Board& expected) {
    const Board board = Board::of(actual);
    send_to_parent(board == expected ? Message{Message::matched}
                                     : Message{Message::mismatched, board.text(), expected.text()});
    note_progress(expected.cells());
    return board == expected;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param)
int middle_of(Matrix actual) {
    note_progress(9);
    return Board::of(actual).has_shape_of(Board(3, 3)) ? actual[1][1] : -1;
}

World reported_to_judge(const World& world) {
    send_to_parent({Message::world_chosen, encode(world)});
    return world;
}

void flip(Matrix& matrix) {
    for (std::vector<int>& row : matrix) {
        for (int& cell : row) cell = 1 - cell;
    }
}

void print_rows(const Matrix& matrix, std::ostream& stream) {
    const Board board = Board::of(matrix);
    if (board.rows() == 0 || board.rows() > 40 || board.columns() > 40) {
        stream << "(" << shape_in_words(board) << ")";
        return;
    }
    for (const std::vector<int>& row : matrix) {
        stream << (row.empty() ? "\n      (empty)" : "\n     ");
        for (const int cell : row) stream << ' ' << cell;
    }
}

void PrintTo(const Board& board, std::ostream* stream) { print_rows(board.matrix(), *stream); }

}  // namespace kata
