// The suite's own implementation of the game, for every kind of edge and every rule.

#include "board.h"

namespace kata {
namespace {

Board next_within_frame(const Board& before, const World& world) {
    Board after = before;
    for (int row = 0; row < before.rows(); ++row) {
        for (int column = 0; column < before.columns(); ++column) {
            const int neighbors = live_neighbors(before, row, column, world);
            after.set(row, column, world.lives_next(before.at(row, column) == '1', neighbors));
        }
    }
    return after;
}

Board without_dead_margins(const Board& board) {
    const std::string& text = board.text();
    if (text.find('1') == std::string::npos) return {};
    const int stride = board.columns() + 1;
    int left = stride;
    int right = 0;
    for (auto at = text.find('1'); at != std::string::npos; at = text.find('1', at + 1)) {
        const int column = static_cast<int>(at) % stride;
        if (column < left) left = column;
        if (column > right) right = column;
    }
    const int top = static_cast<int>(text.find('1')) / stride;
    const int bottom = static_cast<int>(text.rfind('1')) / stride;
    return board.window(top, left, bottom - top + 1, right - left + 1);
}

}  // namespace

int World::constructor_arguments() const {
    const int needed = rule != conways_rule ? 3 : edges != dead ? 2 : 1;
    return needed > spelled_arguments ? needed : spelled_arguments;
}

bool World::lives_next(bool alive, int neighbors) const {
    bool in_survival_list = false;
    for (const char* letter = rule.c_str(); *letter != '\0'; ++letter) {
        if (*letter == 'S') in_survival_list = true;
        if (*letter == '0' + neighbors && in_survival_list == alive) return true;
    }
    return false;
}

int live_neighbors(const Board& board, int row, int column, const World& world) {
    // This uses a plain pointer because the suite is built unoptimized, and this is its inner loop.
    const char* cells = board.text().c_str();
    const int rows = board.rows();
    const int columns = board.columns();
    int count = 0;
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = column - 1; c <= column + 1; ++c) {
            const bool outside = r < 0 || r >= rows || c < 0 || c >= columns;
            if (outside && world.edges == World::wrap)
                count += board.alive((r + rows) % rows, (c + columns) % columns) ? 1 : 0;
            if (outside || (r == row && c == column)) continue;
            count += cells[r * (columns + 1) + c] == '1' ? 1 : 0;
        }
    }
    return count;
}

Board after_ticks(Board board, int ticks, const World& world) {
    const bool endless = world.edges == World::endless;
    for (int tick = 0; tick < ticks; ++tick)
        board = next_within_frame(endless ? framed(without_dead_margins(board), 1) : board, world);
    return endless ? without_dead_margins(board) : board;
}

}  // namespace kata
