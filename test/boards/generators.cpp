// Drawn, random and exhaustive boards for the tests.

#include <cstdint>
#include <stdexcept>

#include "../explain/text.h"
#include "board.h"

namespace kata {

Boards draw_generations(const std::string& drawing) {
    std::vector<std::string> texts;
    for (const std::string& line : split(drawing, '\n')) {
        std::size_t index = 0;
        for (const std::string& word : split(trimmed(line), ' ')) {
            if (word.empty() || word == "->") continue;
            if (index == texts.size()) texts.emplace_back();
            texts[index++] += word + '/';
        }
    }
    Boards boards;
    for (const std::string& text : texts) {
        boards.emplace_back(text);
        if (!boards.back().has_shape_of(boards.front()) ||
            !boards.back().has_only_zeros_and_ones()) {
            throw std::invalid_argument("draw equal rectangles of 0 and 1, not:" + drawing);
        }
    }
    return boards;
}

Board draw(const std::string& drawing) {
    const Boards boards = draw_generations(drawing);
    if (boards.size() != 1) throw std::invalid_argument("draw exactly one board, not:" + drawing);
    return boards.front();
}

Board random_board(int rows, int columns, unsigned seed, int percent_alive) {
    // This is Knuth's MMIX generator, since <random> would add a third to the suite's compile time.
    std::uint64_t state = seed * 0x9e3779b97f4a7c15ULL;
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            state = state * 6364136223846793005ULL + 1442695040888963407ULL;
            board.set(row, column, static_cast<int>((state >> 33U) % 100) < percent_alive);
        }
    }
    return board;
}

Board framed(const Board& board, int margin) {
    return board.window(-margin, -margin, board.rows() + 2 * margin, board.columns() + 2 * margin);
}

Boards every_board(int rows, int columns) {
    const int cells = rows * columns;
    std::vector<int> population(1U << cells);
    for (std::size_t bits = 1; bits < population.size(); ++bits) {
        population[bits] = population[bits / 2] + static_cast<int>(bits % 2);
    }
    Boards boards;
    boards.reserve(population.size());
    Board board(rows, columns);
    for (int wanted = 0; wanted <= cells; ++wanted) {
        for (std::size_t bits = 0; bits < population.size(); ++bits) {
            if (population[bits] != wanted) continue;
            for (int cell = 0; cell < cells; ++cell) {
                board.set(cell / columns, cell % columns, (bits >> cell) % 2 == 1);
            }
            boards.push_back(board);
        }
    }
    return boards;
}

Boards every_board_with_cells(int fewest, int most) {
    Boards boards;
    for (int cells = fewest; cells <= most; ++cells) {
        for (int rows = 1; rows <= cells; ++rows) {
            if (cells % rows != 0) continue;
            for (const Board& board : every_board(rows, cells / rows)) boards.push_back(board);
        }
    }
    return boards;
}

Boards neighborhoods(Cell middle, int fewest, int most) {
    Boards boards;
    for (const Board& board : every_board(3, 3)) {
        const int neighbors = live_neighbors(board, 1, 1);
        if (board.alive(1, 1) == (middle == live_cell) && neighbors >= fewest &&
            neighbors <= most) {
            boards.push_back(board);
        }
    }
    return boards;
}

}  // namespace kata
