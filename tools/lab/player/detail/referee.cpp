#include "lab/player/detail/referee.h"

#include <algorithm>
#include <utility>

#include "common/text.h"
#include "lab/core/error.h"

namespace life::player {
namespace {

constexpr std::int64_t max_cells = 2048 * 2048;

std::string rows_of(const Board& board) {
    const auto width = board.topology().width();
    std::string rows;
    for (std::int64_t y = 0; y < board.topology().height(); ++y) {
        rows.append(width, '0') += '/';
    }
    board.snapshot().for_each_cell(
        [&](std::int64_t x, std::int64_t y, State) { rows[y * (width + 1) + x] = '1'; });
    return rows;
}

std::string count(std::int64_t number, const std::string& noun) {
    return std::to_string(number) + " " + noun + (number == 1 ? "" : "s");
}

// What is wrong with the shape, or "".
std::string check_shape(std::string_view rows, const Topology& topology) {
    if (!rows.empty() && rows.back() != '/') return "the last row of the reply is cut short";
    const auto height = std::count(rows.begin(), rows.end(), '/');
    if (height != topology.height()) {
        return "the board has " + count(height, "row") + ", not " +
               std::to_string(topology.height());
    }
    for (std::int64_t row = 0; row < height; ++row) {
        const auto width = static_cast<std::int64_t>(rows.find('/'));
        if (width != topology.width()) {
            return "row " + std::to_string(row) + " has " + count(width, "cell") + ", not " +
                   std::to_string(topology.width());
        }
        rows.remove_prefix(width + 1);
    }
    return "";
}

std::string describe(const std::vector<WrongCell>& cells) {
    constexpr const char* verdicts[] = {"should be dead", "should be alive", "is not 0 or 1"};
    const WrongCell& first = cells.front();
    return count(static_cast<std::int64_t>(cells.size()), "wrong cell") + "; row " +
           std::to_string(first.y) + ", column " + std::to_string(first.x) + " " +
           verdicts[static_cast<int>(first.kind)];
}

}  // namespace

Referee::Referee(const Board& board) {
    const Topology& topology = board.topology();
    if (board.rule() != Rule() || topology.edges() != Edges::dead || !topology.finite()) {
        throw InputError("a solution plays B3/S23 on a board with dead edges, not " +
                         board.rule().text() + topology.suffix());
    }
    if (topology.width() * topology.height() > max_cells) {
        throw InputError("the board is too large for a solution: the limit is 2048x2048 cells");
    }
}

void Referee::board_changed() {
    changed_ = true;
    cells_.reset();
    wrong_cells_.clear();
    problem_.clear();
}

std::optional<std::string> Referee::take_request(const Board& board, bool wants_tick) {
    if (awaits_reply() || !(changed_ || wants_tick)) return std::nullopt;
    changed_ = false;
    asked_ = cells_ ? Request::tick : Request::board;
    if (cells_) return "tick";
    differed_ = false;
    return "new " + rows_of(board);
}

bool Referee::receive(std::string_view reply, Timeline& timeline) {
    const bool ticked = std::exchange(asked_, Request::none) == Request::tick;
    if (changed_) return false;  // The reply is about a board that is gone.

    const auto word = reply.substr(0, reply.find(' '));
    const auto rest = reply.substr(std::min(word.size() + 1, reply.size()));
    std::string fault =
        "the reply makes no sense: \"" + common::printable_in_full(reply.substr(0, 40)) + "\"";
    if (word == "fault" && !rest.empty()) fault = common::printable_in_full(rest.substr(0, 400));
    if (word == "ok") fault = check_shape(rest, timeline.board().topology());
    wrong_cells_.clear();
    problem_.clear();
    if (!fault.empty()) {
        cells_.reset();
        report(timeline.board().generation() + (ticked ? 1 : 0), fault);
        return true;
    }

    if (ticked) timeline.advance();
    compare(rest, timeline.board());
    if (wrong_cells_.empty()) return false;
    report(timeline.board().generation(), describe(wrong_cells_));
    return !std::exchange(differed_, true);
}

void Referee::compare(std::string_view rows, const Board& board) {
    const std::string right = rows_of(board);
    const auto stride = board.topology().width() + 1;
    PatternBuilder builder;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto x = static_cast<std::int64_t>(i) % stride;
        const auto y = static_cast<std::int64_t>(i) / stride;
        if (rows[i] == '1') builder.add_cell(x, y);
        if (rows[i] == right[i]) continue;
        auto kind = WrongCell::Kind::not_a_bit;
        if (rows[i] == '1') kind = WrongCell::Kind::should_be_dead;
        if (rows[i] == '0') kind = WrongCell::Kind::should_be_alive;
        wrong_cells_.push_back({x, y, kind});
    }
    cells_ = builder.build();
}

void Referee::report(std::uint64_t generation, const std::string& problem) {
    problem_ = "generation " + std::to_string(generation) + ": " + problem;
    if (first_problem_.empty()) first_problem_ = problem_;
}

}  // namespace life::player
