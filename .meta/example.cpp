#include "game_of_life.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace game_of_life {

// Builds the message for a bad board, such as "row 0, column 2: rows differ in length".
static std::string problem_at(int row, int column, const std::string& problem) {
    return "row " + std::to_string(row) + ", column " + std::to_string(column) + ": " + problem;
}

GameOfLife::GameOfLife(Matrix matrix) : matrix_(std::move(matrix)) {
    for (int row = 0; row < height(); ++row) {
        if (width(row) != width(0)) {
            const int shorter_width = std::min(width(row), width(0));
            throw std::invalid_argument(problem_at(row, shorter_width, "rows differ in length"));
        }
        for (int column = 0; column < width(row); ++column) {
            const int cell = matrix_[row][column];
            if (cell != 0 && cell != 1) {
                const std::string problem = std::to_string(cell) + " is not 0 or 1";
                throw std::invalid_argument(problem_at(row, column, problem));
            }
        }
    }
}

void GameOfLife::tick() {
    Matrix next = matrix_;  // All cells change at once, so counting must see only the old board.
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < width(row); ++column) {
            const int neighbors = live_neighbors(row, column);
            const bool lives = neighbors == 3 || (neighbors == 2 && is_alive(row, column));
            next[row][column] = lives ? 1 : 0;
        }
    }
    matrix_ = std::move(next);
}

int GameOfLife::live_neighbors(int row, int column) const {
    int count = 0;
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const bool itself = down == 0 && right == 0;
            if (!itself && is_alive(row + down, column + right)) ++count;
        }
    }
    return count;
}

// Everything outside the board is dead.
bool GameOfLife::is_alive(int row, int column) const {
    const bool inside = row >= 0 && row < height() && column >= 0 && column < width(row);
    return inside && matrix_[row][column] == 1;
}

}  // namespace game_of_life
