#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/player/detail/timeline.h"

namespace life::player {

struct WrongCell {
    enum class Kind { should_be_dead, should_be_alive, not_a_bit };
    std::int64_t x;
    std::int64_t y;
    Kind kind;
};

// Our side of the talk with a solution's program: what to ask, and what to make of each reply.
// One request is out at a time, and the engine's board moves only when a tick has been answered.
class Referee {
  public:
    // Throws InputError unless the board is one that the kata could hold.
    explicit Referee(const Board& board);

    // The solution must be given the board again.
    void board_changed();

    std::optional<std::string> take_request(const Board& board, bool wants_tick);
    bool awaits_reply() const { return asked_ != Request::none; }

    // Returns true if the reply shows something newly wrong.
    bool receive(std::string_view reply, Timeline& timeline);

    // The solution's board, unless it has yet to report one or has failed.
    const std::optional<Pattern>& cells() const { return cells_; }
    const std::vector<WrongCell>& wrong_cells() const { return wrong_cells_; }

    // One sentence each, or "".
    const std::string& problem() const { return problem_; }
    const std::string& first_problem() const { return first_problem_; }

  private:
    enum class Request { none, board, tick };

    void compare(std::string_view rows, const Board& board);
    void report(std::uint64_t generation, const std::string& problem);

    Request asked_ = Request::none;
    bool changed_ = true;
    bool differed_ = false;
    std::optional<Pattern> cells_;
    std::vector<WrongCell> wrong_cells_;
    std::string problem_;
    std::string first_problem_;
};

}  // namespace life::player
