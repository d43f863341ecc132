// A board as text, and its conversions to and from a matrix.

#include "board.h"

#include <cstring>
#include <utility>

#include "../explain/text.h"

namespace kata {
namespace {

// This uses plain pointers because the tests are built unoptimized, and spend their time here.
template <class Rows>
std::string text_of(const Rows& rows) {
    std::string text;
    for (const auto& row : rows) {
        const std::size_t columns = row.size();
        const int* cells = std::data(row);
        char* written = &text.append(columns + 1, '/').back() - columns;
        for (std::size_t column = 0; column < columns; ++column) {
            const int cell = cells[column];
            written[column] = cell >= 0 && cell <= 9 ? static_cast<char>('0' + cell) : '?';
        }
    }
    return text;
}

}  // namespace

Board::Board(int rows, int columns) : rows_(rows), columns_(rows == 0 ? 0 : columns) {
    const std::string row = std::string(columns_, '0') + '/';
    for (int count = 0; count < rows; ++count) text_ += row;
}

Board::Board(std::string text) : text_(std::move(text)) {
    for (std::size_t start = 0, end = 0; (end = text_.find('/', start)) != std::string::npos;
         start = end + 1) {
        const int width = static_cast<int>(end - start);
        if (rows_++ == 0) columns_ = width;
        ragged_ = ragged_ || width != columns_;
    }
}

Board::Board(std::initializer_list<std::initializer_list<int>> rows) : Board(text_of(rows)) {}

Board Board::of(const Matrix& matrix) { return Board(text_of(matrix)); }

bool Board::has_shape_of(const Board& other) const {
    return !ragged_ && !other.ragged_ && rows_ == other.rows_ && columns_ == other.columns_;
}

bool Board::has_only_zeros_and_ones() const {
    return text_.find_first_not_of("01/") == std::string::npos;
}

bool Board::contains(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_;
}

bool Board::alive(int row, int column) const {
    return contains(row, column) && at(row, column) == '1';
}

void Board::set(int row, int column, bool alive) {
    text_[row * (columns_ + 1) + column] = alive ? '1' : '0';
}

Board Board::window(int top, int left, int rows, int columns) const {
    Board part(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (!contains(top + row, left + column)) continue;
            part.text_[row * (columns + 1) + column] = at(top + row, left + column);
        }
    }
    return part;
}

Board Board::transposed() const {
    Board turned(columns_, rows_);
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            turned.set(column, row, alive(row, column));
        }
    }
    return turned;
}

std::vector<std::string> Board::lines() const { return split(text_, '/'); }

Matrix Board::matrix() const {
    Matrix cells(rows_);
    const char* next = text_.c_str();
    for (std::vector<int>& row : cells) {
        row.resize(std::strcspn(next, "/"));
        for (int* cell = row.data(); *next != '/'; ++next) *cell++ = *next - '0';
        ++next;
    }
    return cells;
}

}  // namespace kata
