// Draws boards as text, side by side.

#include "wording.h"

namespace kata {
namespace {

// Four panels of this width fit an 80-column terminal.
constexpr int picture_rows = 12;
constexpr int picture_columns = 15;

std::string padded(std::string text, std::size_t width) {
    if (text.size() < width) text.resize(width, ' ');
    return text;
}

std::vector<std::string> panel_lines(const Panel& panel) {
    std::vector<std::string> lines{panel.title};
    if (panel.board.rows() == 0) lines.emplace_back("(no rows)");
    for (const std::string& row : panel.board.lines())
        lines.push_back(row.empty() ? "(empty)" : row);
    return lines;
}

// Unlike Board::window() this takes ragged boards, and adds no cells.
Board cropped(const Board& board, int top, int left) {
    const std::vector<std::string> rows = board.lines();
    std::string text;
    for (int row = top; row < top + picture_rows && row < board.rows(); ++row) {
        const bool is_shorter = rows[row].size() < static_cast<std::size_t>(left);
        text += (is_shorter ? "" : rows[row].substr(left, picture_columns)) + '/';
    }
    return Board(text);
}

int crop_start(int focus, int size, int shown) {
    const int start = focus - shown / 2 < size - shown ? focus - shown / 2 : size - shown;
    return start < 0 ? 0 : start;
}

}  // namespace

std::string side_by_side(const std::vector<Panel>& panels, int first_row) {
    std::vector<std::string> lines;
    std::size_t margin = 0;
    for (const Panel& panel : panels) {
        const std::vector<std::string> column = panel_lines(panel);
        if (lines.size() < column.size()) lines.resize(column.size());
        std::size_t width = 0;
        for (std::size_t index = 0; index < column.size(); ++index) {
            lines[index] = padded(lines[index], margin) + column[index];
            if (column[index].size() > width) width = column[index].size();
        }
        margin += width + 3;
    }
    std::string picture;
    const std::size_t label_width =
        ("  row " + std::to_string(first_row + lines.size())).size() + 2;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string label =
            index == 0 ? "" : "  row " + std::to_string(first_row + index - 1);
        picture += (first_row < 0 ? "" : padded(label, label_width)) + lines[index] + "\n";
    }
    return picture;
}

Board differences(const Board& expected, const Board& actual) {
    std::string marks = expected.text();
    for (std::size_t index = 0; index < marks.size(); ++index) {
        if (marks[index] != '/') marks[index] = marks[index] == actual.text()[index] ? '.' : 'X';
    }
    return Board(marks);
}

std::pair<int, int> first_difference(const Board& expected, const Board& actual) {
    const int first = static_cast<int>(differences(expected, actual).text().find('X'));
    return {first / (expected.columns() + 1), first % (expected.columns() + 1)};
}

bool fits_in_picture(const Board& board) {
    return board.rows() <= picture_rows && board.columns() <= picture_columns;
}

std::string picture_around(std::vector<Panel> panels, int row, int column) {
    const Board whole = panels.front().board;
    const int top = crop_start(row, whole.rows(), picture_rows);
    const int left = crop_start(column, whole.columns(), picture_columns);
    for (Panel& panel : panels) panel.board = cropped(panel.board, top, left);
    std::string picture = "\n" + side_by_side(panels, whole.rows() > 0 ? top : -1);
    if (!fits_in_picture(whole)) {
        picture += "  (The board has " + shape_in_words(whole) + ". This part begins at column " +
                   std::to_string(left) + ".)\n";
    }
    return picture + "\n";
}

std::string shape_in_words(const Board& board) {
    if (board.rows() == 0) return "no rows";
    if (board.ragged()) return count_of(board.rows(), "row") + " of different lengths";
    return count_of(board.rows(), "row") + " of " + count_of(board.columns(), "cell");
}

}  // namespace kata
