// The solutions that a student's tests are scored on. The class is right, except for the mistake
// that $GAME_OF_LIFE_MISTAKE names. The table in test/explain/mistakes.cpp says what each one does.

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

#include "boards/board.h"
#include "explain/mistakes.h"
#include "run/isolate.h"
#include "run/view.h"

namespace kata {
namespace {

bool makes(Mistake mistake) {
    static const char* const name = std::getenv("GAME_OF_LIFE_MISTAKE");
    return name != nullptr && std::strcmp(about(mistake).name, name) == 0;
}

const World conway;

bool seems_alive(const Board& board, int row, int column) {
    if (board.contains(row, column))
        return board.at(row, column) == '1' &&
               !((row == 0 || column == 0) && makes(Mistake::blind_to_edge));
    const int rows = board.rows();
    const int columns = board.columns();
    if (makes(Mistake::reads_outside)) throw std::out_of_range("outside the board");
    if (makes(Mistake::wraps))
        return board.alive((row + rows) % rows, (column + columns) % columns);
    if (makes(Mistake::clamps))
        return board.alive(std::clamp(row, 0, rows - 1), std::clamp(column, 0, columns - 1));
    if (column < 0 && makes(Mistake::rows_run_together)) return board.alive(row - 1, columns - 1);
    if (column == columns && makes(Mistake::rows_run_together)) return board.alive(row + 1, 0);
    return makes(Mistake::outside_alive);
}

int weight_of(int down, int right) {
    if (down == 0 && right == 0) return makes(Mistake::counts_itself) ? 1 : 0;
    if (down == 1 && right == 1 && makes(Mistake::misses_direction)) return 0;
    if (down == 1 && right == -1 && makes(Mistake::counts_twice)) return 2;
    return down != 0 && right != 0 && makes(Mistake::no_diagonals) ? 0 : 1;
}

int count_around(const Board& board, int row, int column) {
    int count = 0;
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right)
            count += seems_alive(board, row + down, column + right) ? weight_of(down, right) : 0;
    }
    return count;
}

bool seems_to_live(bool alive, int count) {
    if (count > 8) return false;  // A world has rules only for the counts that can really occur.
    if (!alive && count == 6 && makes(Mistake::wrong_birth)) return true;
    if (alive && count == 4 && makes(Mistake::wrong_survival)) return true;
    if (makes(Mistake::wrong_rules)) return conway.lives_next(!alive, count);
    return conway.lives_next(alive, count) && !makes(Mistake::all_dead);
}

Board stepped(const Board& board) {
    const int rows = board.rows();
    const int columns = board.columns();
    if ((board.cells() == 0 && makes(Mistake::empty_boards)) ||
        (rows != columns && makes(Mistake::assumes_square)) ||
        (std::max(rows, columns) > 64 && makes(Mistake::size_limit))) {
        throw std::out_of_range("no such cell");
    }
    if (std::min(rows, columns) < 3 && makes(Mistake::thin_boards)) return board;
    Board next = board;
    const Board& counted = makes(Mistake::in_place) ? next : board;
    const int skipped = makes(Mistake::skips_border) ? 1 : 0;
    const bool runs_on = makes(Mistake::count_runs_on);
    int count = 0;
    for (int row = skipped; row < rows - skipped; ++row) {
        for (int column = skipped; column < columns - skipped; ++column) {
            count = (runs_on ? count : 0) + count_around(counted, row, column);
            next.set(row, column, seems_to_live(board.alive(row, column), count));
        }
    }
    return next;
}

Board after_one_tick(const Board& board) {
    if (makes(Mistake::never_changes) || makes(Mistake::returns_new_game)) return board;
    if (makes(Mistake::ticks_twice)) return stepped(stepped(board));
    if (makes(Mistake::transposed)) return stepped(board).transposed();
    if (makes(Mistake::grows) && stepped(framed(board, 1)) != framed(stepped(board), 1))
        return stepped(framed(board, 1));
    return stepped(board);
}

class Mistaken final : public Object {
  public:
    explicit Mistaken(Matrix& cells) : start_(Board::of(cells)) {
        static const auto only_board = std::make_shared<Board>();
        board_ = makes(Mistake::shared_state) ? only_board : std::make_shared<Board>();
        *board_ = makes(Mistake::ticks_early) ? stepped(start_) : start_;
        if (makes(Mistake::lives_outside)) *board_ = framed(start_, 1);
        if (makes(Mistake::keeps_reference)) callers_ = &cells;
        if (makes(Mistake::changes_input)) cells.clear();
    }

    void tick() override {
        if (ticks_ > 0 && !read_ && makes(Mistake::ticks_lost)) return;
        if (callers_ != nullptr) *board_ = Board::of(*std::exchange(callers_, nullptr));
        if (ticks_ > 0 && makes(Mistake::right_only_once)) {
            *board_ = Board(board_->rows(), board_->columns());
        } else {
            *board_ = after_one_tick(makes(Mistake::restarts) ? start_ : *board_);
        }
        ++ticks_;
        read_ = false;
    }

    Matrix matrix() override {
        if (makes(Mistake::dangling)) std::abort();  // A sanitizer would stop it too.
        if (makes(Mistake::not_stored) ||
            (std::exchange(read_, true) && makes(Mistake::reading_changes)))
            return {};
        if (callers_ != nullptr) return *callers_;
        if (makes(Mistake::border_returned)) return framed(*board_, 1).matrix();
        if (makes(Mistake::lives_outside))
            return board_->window(1, 1, start_.rows(), start_.columns()).matrix();
        Matrix cells = board_->matrix();
        if (ticks_ > 0 && makes(Mistake::odd_values)) {
            for (std::vector<int>& row : cells) std::replace(row.begin(), row.end(), 1, 2);
        }
        return cells;
    }

    Object* new_copy() const override {
        auto* copy = new Mistaken(*this);
        copy->assign(*this);
        return copy;
    }

    void assign(const Object& original) override {
        *this = static_cast<const Mistaken&>(original);
        if (!makes(Mistake::shallow_copy) && !makes(Mistake::shared_state))
            board_ = std::make_shared<Board>(*board_);
    }

  private:
    Board start_;
    std::shared_ptr<Board> board_;
    const Matrix* callers_ = nullptr;
    int ticks_ = 0;
    bool read_ = false;  // True if matrix() has been called since the last tick.
};

}  // namespace

bool use_solution() {
    // A test may wait for a board that a wrong solution never reaches.
    if (const char* limit = std::getenv("GAME_OF_LIFE_SECONDS"))
        seconds_for_the_run = std::stod(limit);
    const auto build = [](Matrix& cells, const StageArguments& /*none*/) -> Object* {
        return new Mistaken(cells);
    };
    view = {build, true, true, makes(Mistake::dangling), makes(Mistake::returns_new_game)};
    return true;
}

}  // namespace kata

// This program is linked without the sanitizers, so it answers the support library's calls to them.
extern "C" void __sanitizer_set_report_fd(long /*descriptor*/) {}
extern "C" void __sanitizer_symbolize_pc(void* /*address*/, const char* /*format*/, char* text,
                                         std::size_t /*size*/) {
    text[0] = '\0';
}
