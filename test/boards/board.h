#pragma once

// Boards, the rules that move them on, and ways for a test to make them.

#include <initializer_list>
#include <string>
#include <vector>

namespace kata {

using Matrix = std::vector<std::vector<int>>;

inline constexpr const char* conways_rule = "B3/S23";

// The edges and the rule of a game. The first game has the defaults, and the stages change them.
struct World {
    enum Edges { dead, wrap, endless };

    Edges edges = dead;
    std::string rule = conways_rule;

    // A test may spell out a default, as in GameOfLife(board, Edges::dead). That can be another
    // constructor, so a game is repeated with at least this many arguments.
    int spelled_arguments = 1;

    int constructor_arguments() const;
    bool lives_next(bool alive, int neighbors) const;
};

// A board held as text in which every row ends in '/', such as "010/101/010/". Text is quick to
// compare, and it can also hold what a wrong solution returns: ragged rows, odd values.
class Board {
  public:
    Board() = default;
    Board(int rows, int columns);
    explicit Board(std::string text);
    Board(std::initializer_list<std::initializer_list<int>> rows);
    static Board of(const Matrix& matrix);

    // Gives a matrix for a constructor. The matrix lasts as long as the test, and the judge
    // remembers the board in case the test fails.
    operator Matrix&() const;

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
    bool alive(int row, int column) const;
    void set(int row, int column, bool alive);

    // Cells that the window takes from outside the board are dead.
    Board window(int top, int left, int rows, int columns) const;
    Board transposed() const;
    std::vector<std::string> lines() const;
    Matrix matrix() const;

    bool operator==(const Board& other) const { return text_ == other.text_; }
    bool operator!=(const Board& other) const { return text_ != other.text_; }

  private:
    std::string text_;
    int rows_ = 0;
    int columns_ = 0;
    bool ragged_ = false;
};

using Boards = std::vector<Board>;

// rules.cpp has the right answers. They never come from game_of_life.h, which students overwrite.

int live_neighbors(const Board& board, int row, int column, const World& world = {});

// What matrix() should give after this many ticks. On an endless board, that is the smallest
// rectangle that holds every live cell.
Board after_ticks(Board board, int ticks, const World& world = {});

// generators.cpp makes boards for the tests.

// These names are long because a solution may well have macros named dead and alive.
enum Cell { dead_cell, live_cell };

// Boards drawn side by side as rows of 0 and 1. Arrows between them are decoration.
Boards draw_generations(const std::string& drawing);
Board draw(const std::string& drawing);

// The same seed gives the same board on every system.
Board random_board(int rows, int columns, unsigned seed, int percent_alive = 40);

// `board` with a margin of dead cells on every side.
Board framed(const Board& board, int margin);

// Every board of one shape, those with the fewest live cells first.
Boards every_board(int rows, int columns);

// Every board of every shape with `fewest` to `most` cells.
Boards every_board_with_cells(int fewest, int most);

// Every 3x3 board with this middle cell and `fewest` to `most` live cells around it.
Boards neighborhoods(Cell middle, int fewest, int most);

}  // namespace kata
