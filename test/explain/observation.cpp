// Measures what the marked cell depends on, by changing the cells of the board on the screen.

#include "explain.h"

namespace kata {
namespace {

constexpr Directions middle_place = 1U << 4U;

int places_in(Directions places) { return places == 0 ? 0 : 1 + places_in(places & (places - 1)); }

class MarkedCell {
  public:
    explicit MarkedCell(const Failure& failure)
        : failure_(failure),
          cell_(first_difference(after_ticks(failure.start, 1, failure.world), failure.board)) {}

    // Tries every way of setting the cell and its neighbors, with the rest of the board as it is.
    std::optional<Observation> observe_neighbors() const {
        Directions present = 0;
        for (int place = 0; place < 9; ++place) {
            const auto [row, column] = position_of(place);
            if (failure_.start.contains(row, column)) present |= 1U << place;
        }
        std::vector<Directions> settings;
        Boards boards;
        for (Directions live = 0; live < 512; ++live) {
            if ((live & ~present) != 0) continue;
            settings.push_back(live);
            boards.push_back(with_live_places(live));
        }
        const Trials trials = try_boards(boards, 1, failure_.world);
        if (!trials.all_proper()) return std::nullopt;
        bool lives[512] = {};
        for (std::size_t index = 0; index < settings.size(); ++index)
            lives[settings[index]] = is_alive_in(trials.results[index].after);
        const auto always = [&](const auto& predict) {
            for (const Directions live : settings) {
                if (lives[live] != predict(live)) return false;
            }
            return true;
        };
        if (always([](Directions) { return false; })) return {{Observation::always_dead}};
        if (always([](Directions) { return true; })) return {{Observation::always_alive}};
        if (always([](Directions live) { return (live & middle_place) != 0; }))
            return {{Observation::never_changes}};

        const Directions neighbors = present & ~middle_place;
        Directions ignored = 0;
        for (Directions place = 1; place < 512; place *= 2) {
            if ((place & neighbors) == 0) continue;
            if (always([&](Directions live) { return lives[live ^ place]; })) ignored |= place;
            const auto doubling_it = [&](Directions live) {
                const int count = places_in(live & neighbors) + places_in(live & place);
                return failure_.world.lives_next((live & middle_place) != 0, count);
            };
            if (always(doubling_it)) return {{Observation::counts_twice, place}};
        }
        if (ignored != 0) return {{Observation::ignores, ignored}};
        return std::nullopt;
    }

    std::optional<Observation> observe_far_cells() const {
        const Board& start = failure_.start;
        const Board near = with_live_places(0b111'111'111);
        const Board none = with_live_places(0);
        std::vector<Observation> candidates;
        Boards boards;
        for (int cell = 0; cell < start.cells(); ++cell) {
            const int row = cell / start.columns();
            const int column = cell % start.columns();
            if (near.at(row, column) != none.at(row, column)) continue;
            candidates.push_back({Observation::sees_far_cell, 0, row, column});
            boards.emplace_back(start).set(row, column, !start.alive(row, column));
        }
        // The unchanged board comes last, to show that the result does not vary by itself.
        boards.push_back(start);
        const Trials trials = try_boards(boards, 1, failure_.world);
        if (!trials.all_proper() || trials.results.back().after != failure_.board)
            return std::nullopt;
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (is_alive_in(trials.results[index].after) != is_alive_in(failure_.board))
                return candidates[index];
        }
        return std::nullopt;
    }

    // Finds the fewest sides that hold every wrong cell of the square boards, and the marked one.
    std::optional<Observation> observe_edges() const {
        const Trials& squares = try_squares(failure_.world);
        if (!squares.all_proper() || squares.wrong < several) return std::nullopt;
        std::vector<Directions> wrong_cells = {sides_at(failure_.start, cell_.first, cell_.second)};
        for (const Trial& trial : squares.results) {
            const Board marks = differences(trial.right_after(1), trial.after);
            for (int cell = 0; cell < marks.cells(); ++cell) {
                const int row = cell / marks.columns();
                const int column = cell % marks.columns();
                if (marks.at(row, column) == 'X')
                    wrong_cells.push_back(sides_at(marks, row, column));
            }
        }
        Directions sides = all_sides;
        const auto hold_them_all = [&wrong_cells](Directions some) {
            for (const Directions cell_sides : wrong_cells) {
                if ((cell_sides & some) == 0) return false;
            }
            return true;
        };
        for (const Directions side : {top_side, bottom_side, left_side, right_side}) {
            if (hold_them_all(sides & ~side)) sides &= ~side;
        }
        if (!hold_them_all(sides)) return std::nullopt;
        return {{Observation::only_at_edges, sides}};
    }

  private:
    bool is_alive_in(const Board& board) const { return board.alive(cell_.first, cell_.second); }

    std::pair<int, int> position_of(int place) const {
        const int row = cell_.first + place / 3 - 1;
        const int column = cell_.second + place % 3 - 1;
        if (failure_.world.edges != World::wrap) return {row, column};
        const Board& board = failure_.start;
        return {(row + board.rows()) % board.rows(), (column + board.columns()) % board.columns()};
    }

    Board with_live_places(Directions live) const {
        Board board = failure_.start;
        for (int place = 0; place < 9; ++place) {
            const auto [row, column] = position_of(place);
            if (board.contains(row, column)) board.set(row, column, (live >> place) % 2 == 1);
        }
        return board;
    }

    const Failure& failure_;
    std::pair<int, int> cell_;
};

}  // namespace

std::vector<Observation> observe(const Failure& failure) {
    // On a narrow board that wraps, one cell is a neighbor in several directions.
    const Board& start = failure.start;
    const bool is_narrow =
        failure.world.edges == World::wrap && (start.rows() < 3 || start.columns() < 3);
    if (failure.fault || failure.ticks != 1 || failure.world.edges == World::endless || is_narrow ||
        !fits_in_picture(start) || !Trial{start, failure.board, {}}.is_proper()) {
        return {};
    }
    const MarkedCell cell(failure);
    std::vector<Observation> found;
    for (const auto& observation :
         {cell.observe_neighbors(), cell.observe_far_cells(), cell.observe_edges()}) {
        if (observation && found.size() < 2) found.push_back(*observation);
    }
    return found;
}

}  // namespace kata
