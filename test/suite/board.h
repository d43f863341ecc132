#pragma once

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <vector>

namespace kata {

using Matrix = std::vector<std::vector<int>>;

// How a constructor is handed its matrix. test/cmake/tests.cmake finds out which way it needs.
#ifdef KATA_PASS_RVALUES
using Argument = Matrix;
#else
using Argument = Matrix&;
#endif

// A board held as text in which every row ends in '/', such as "010/101/010/". Text is quick to
// send and compare, and it can also hold what a wrong solution returns: ragged rows, odd values.
class Board {
  public:
    Board() = default;
    Board(int rows, int columns);
    explicit Board(std::string text);
    Board(std::initializer_list<std::initializer_list<int>> rows);
    static Board of(const Matrix& matrix);

    // A matrix for a constructor. It lasts as long as the test, which remembers it for a failure.
    operator Argument() const { return lend(); }

    const std::string& text() const { return text_; }
    int rows() const { return rows_; }
    int columns() const { return columns_; }
    int cells() const { return rows_ * columns_; }
    bool ragged() const { return ragged_; }
    bool has_shape_of(const Board& other) const;
    bool has_only_zeros_and_ones() const;

    // These need a board that is not ragged.
    bool contains(int row, int column) const;
    char at(int row, int column) const { return text_[row * (columns_ + 1) + column]; }
    bool alive(int row, int column) const {
        return contains(row, column) && at(row, column) == '1';
    }
    void set(int row, int column, bool alive);

    // Cells that the window takes from outside the board are dead.
    Board window(int top, int left, int rows, int columns) const;
    Board transposed() const;
    std::vector<std::string> lines() const;
    Matrix matrix() const;

    bool operator==(const Board& other) const { return text_ == other.text_; }
    bool operator!=(const Board& other) const { return text_ != other.text_; }

  private:
    Matrix& lend() const;

    std::string text_;
    int rows_ = 0;
    int columns_ = 0;
    bool ragged_ = false;
};

using Boards = std::vector<Board>;

// For EXPECT_EQ(game.matrix(), board).
bool operator==(const Matrix& actual, const Board& expected);
void PrintTo(const Board& board, std::ostream* stream);

}  // namespace kata
