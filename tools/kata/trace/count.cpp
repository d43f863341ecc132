// A variable is the count if it has one value for each cell, and either the code compares it with
// 2 or 3, or it mostly equals the true counts. The first test finds even a count that is garbage.
// The second finds one that is looked up in a table of rules.

#include "kata/trace/count.h"

#include <algorithm>
#include <set>

namespace kata::trace {
namespace {

// `index` has the row -1 if its column counts all the cells, row after row.
Position cell_for(Position index, const Board& board, int margin) {
    const int width = std::max(board.columns() + 2 * margin, 1);
    if (index.row < 0) index = {index.column / width, index.column % width};
    return {index.row - margin, index.column - margin};
}

// Returns the number of the cell that an event works on, row after row, or else -1.
int cell_number(const Event& event, const Cursor& cursor, const Board& board) {
    const Variable* row = event.outermost(cursor.row);
    const Variable* column = event.outermost(cursor.column);
    if (column == nullptr || (!cursor.row.empty() && (row == nullptr || row->value < 0))) return -1;
    const Position index{row != nullptr ? static_cast<int>(row->value) : -1,
                         static_cast<int>(column->value)};
    const Position cell = cell_for(index, board, cursor.margin);
    return board.contains(cell.row, cell.column) ? cell.row * board.columns() + cell.column : -1;
}

// A container holds the board if its elements agree with the board when each is first loaded.
// `margin` is the width of the border of dead cells that is tried.
void mark_board(std::vector<Recording>& games, int margin) {
    std::map<std::string, int> live_cells;
    for (const Recording& game : games) {
        std::set<std::string> seen;
        for (const Event& event : game.events) {
            for (const Variable& element : event.elements) {
                const auto [row, column] = cell_for(element.index, game.before, margin);
                const bool is_first =
                    seen.insert(element.name + " " + std::to_string(row * 1000 + column)).second;
                const int state = game.before.alive(row, column) ? 1 : 0;
                if (is_first && element.kind == Variable::load)
                    live_cells[element.name] += element.value == state ? state : -1'000'000;
            }
        }
    }
    for (Recording& game : games) {
        for (Event& event : game.events) {
            for (Variable& element : event.elements) {
                element.is_on_board = element.is_on_board || live_cells[element.name] >= 3;
                if (live_cells[element.name] >= 3 || !element.is_on_board)
                    element.cell = cell_for(element.index, game.before, margin);
            }
        }
    }
}

struct Candidate : Count {
    std::vector<Events> uses = {};  // For each game, these are the events whose line uses it.
    int counted = 0;                // This and the next three are numbers of cells.
    int compared = 0;
    int right = 0;            // A count is also taken to be right for a board with dead edges.
    int right_with_cell = 0;  // These are right if a live cell is meant to count itself.
};

std::vector<Candidate> candidates_in(const std::vector<Recording>& games) {
    std::vector<Candidate> candidates;
    const auto add = [&](const Variable& variable, const Event& event, std::size_t game) {
        const Role role = event.line->role(variable.name);
        const bool is_index = variable.declared != nullptr &&
                              variable.declared->role(variable.name) == Role::loops_over;
        if ((role != Role::uses && role != Role::compares) || is_index || variable.is_on_board)
            return;
        const auto is_same = [&](const Candidate& known) { return known.variable.is(variable); };
        auto found = std::find_if(candidates.begin(), candidates.end(), is_same);
        if (found == candidates.end())
            found =
                candidates.insert(found, Candidate{{variable}, std::vector<Events>(games.size())});
        found->uses[game].push_back(&event);
    };
    for (std::size_t game = 0; game < games.size(); ++game) {
        for (const Event& event : games[game].events) {
            for (const Variable& element : event.elements) add(element, event, game);
            for (const Variable& variable : event.variables) {
                if (event.innermost(variable.name) == &variable) add(variable, event, game);
            }
        }
    }
    return candidates;
}

// A cursor earns most for each cell that it comes to. It earns more if the code goes on to touch an
// element at that very place, and if the candidate is the cell's true count.
int score_of(const Cursor& cursor, const Candidate& candidate,
             const std::vector<Recording>& games) {
    int score = 0;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const Board& board = games[game].before;
        std::vector<int> scores(board.cells());
        for (const Event* use : candidate.uses[game]) {
            const int number = cell_number(*use, cursor, board);
            if (number < 0) continue;
            const Position cell{number / board.columns(), number % board.columns()};
            bool touches = false;
            for (const Event* event = use; event <= use + 2 && event <= &games[game].events.back();
                 ++event) {
                for (const Variable& element : event->elements)
                    touches = touches || element.cell == cell;
            }
            const bool is_right = use->find(candidate.variable)->value ==
                                  live_neighbors(board, cell.row, cell.column);
            scores[number] = std::max(scores[number], 4 + (touches ? 4 : 0) + (is_right ? 3 : 0));
        }
        for (const int earned : scores) score += earned;
    }
    return score;
}

// Returns the variables that could say which cell the candidate is used for. Of several that always
// have the same value, only the outermost is kept. The search below tries every pair of these, and
// would take many seconds if it had to try all of a solution's constants.
Words possible_indexes(const Candidate& candidate) {
    constexpr long long largest_index = 2000;
    const Event* last_use = nullptr;
    for (const Events& uses : candidate.uses) last_use = uses.empty() ? last_use : uses.back();
    Words names;
    std::set<std::vector<long long>> seen;
    for (const Variable& variable : last_use->variables) {
        if (variable.name == candidate.variable.name) continue;
        std::vector<long long> values;
        for (const Events& uses : candidate.uses) {
            for (const Event* use : uses) {
                const Variable* found = use->outermost(variable.name);
                const bool fits = found != nullptr && found->value <= largest_index;
                values.push_back(fits ? std::max(found->value, -1LL) : -1);
            }
        }
        const bool is_ever_an_index = *std::max_element(values.begin(), values.end()) >= 0;
        if (is_ever_an_index && seen.insert(values).second) names.push_back(variable.name);
    }
    return names;
}

// Tries each pair of variables as the row and the column, and then each as an index into all cells.
// An outer variable wins a tie.
Cursor best_cursor(Candidate candidate, const std::vector<Recording>& games) {
    for (Events& uses : candidate.uses) {
        // A variable that is used all the time is no count, and would make this search slow.
        if (uses.size() > 150) uses.resize(150);
    }
    const Words names = possible_indexes(candidate);
    Cursor best;
    int best_score = 0;
    for (const int margin : {0, 1}) {
        for (const std::string& row : names + Words{""}) {
            for (const std::string& column : names) {
                const int score =
                    row == column ? 0 : score_of({row, column, margin}, candidate, games);
                if (score > best_score) best = {row, column, margin};
                best_score = std::max(best_score, score);
            }
        }
    }
    return best;
}

// A cell's count is the variable's value at the first comparison after it last changed. Failing
// that, it is the value at the last use, or the last value of all.
void read_count(Cell& cell, const Variable& variable) {
    const Event* use = nullptr;
    bool is_set = false;
    bool is_used = false;
    for (const Event* event : cell.counting) {
        const Role role = event->line->role(variable.name);
        const Variable* seen = event->find(variable);
        if (cell.is_compared && role != Role::adds_to) continue;
        if (role >= Role::sets) {
            use = nullptr;
            is_set = true;
            is_used = cell.is_compared = false;
            if (seen != nullptr) cell.count = seen->value;
        } else if (seen != nullptr && (role != Role::none || (is_set && !is_used))) {
            const bool follows_comparison =
                use != nullptr && use->line->role(variable.name) == Role::compares;
            if (!follows_comparison) use = event;
            cell.count = seen->value;
            cell.is_compared = role == Role::compares;
            is_used = is_used || role != Role::none;
        } else if (variable.kind >= Variable::load && role == Role::compares && use == nullptr &&
                   is_set) {
            use = event;  // This comparison was cut short before it loaded the element.
        }
    }
    cell.is_counted = use != nullptr;
    if (use == nullptr) return;
    cell.deciding = cell.counting.where([use](const Event& event) { return &event >= use; });
    cell.counting = cell.counting.before(use);
}

Cells cells_of(Candidate& candidate, const Recording& game, const World& world) {
    const Board& board = game.before;
    Cells cells;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column)
            cells.push_back({{row, column},
                             board.alive(row, column),
                             live_neighbors(board, row, column, world)});
    }
    int number = -1;
    for (const Event& event : game.events) {
        number = cell_number(event, candidate.cursor, board);
        if (number >= 0) cells[number].counting.push_back(&event);
    }
    for (Cell& cell : cells) {
        read_count(cell, candidate.variable);
        // The cell at which the recording broke off may have been counted only in part.
        const bool is_last = number >= 0 && &cell == &cells[number];
        if (is_last && (game.is_cut || !game.has_ended)) cell.is_counted = cell.is_compared;
        if (!cell.is_counted) continue;
        const int with_dead_edges = live_neighbors(board, cell.position.row, cell.position.column);
        ++candidate.counted;
        candidate.compared += cell.is_compared ? 1 : 0;
        // Any variable is 0 or 1 now and then, so only a higher count is evidence.
        candidate.right +=
            cell.count > 1 && (cell.count == cell.true_count || cell.count == with_dead_edges) ? 1
                                                                                               : 0;
        candidate.right_with_cell +=
            cell.count > 1 && cell.count == cell.true_count + (cell.is_alive ? 1 : 0) ? 1 : 0;
    }
    return cells;
}

// True if `other` has the value of `count` for each cell that has one, or up to `slack` more.
bool agrees(const Count& count, const Count& other, int slack) {
    for (std::size_t game = 0; game < count.games.size(); ++game) {
        for (std::size_t number = 0; number < count.games[game].size(); ++number) {
            const Cell& ours = count.games[game][number];
            const Cell& theirs = other.games[game][number];
            const bool is_near = theirs.count >= ours.count && theirs.count - slack <= ours.count;
            if (ours.is_counted && !(theirs.is_counted && is_near)) return false;
        }
    }
    return true;
}

// It is 0 for a candidate that is not clearly a count.
int rank_of(const Candidate& candidate) {
    const int right = std::max(candidate.right, candidate.right_with_cell);
    if (candidate.compared >= 2 && 3 * candidate.compared >= candidate.counted)
        return 1000 + candidate.counted + 4 * right;
    return right >= 8 && 2 * right >= candidate.counted ? candidate.counted + right : 0;
}

}  // namespace

Count find_count(std::vector<Recording>& games, const World& world) {
    mark_board(games, 1);
    mark_board(games, 0);
    std::vector<Candidate> candidates = candidates_in(games);
    const Candidate none;
    const Candidate* best = &none;
    for (Candidate& candidate : candidates) {
        candidate.cursor = best_cursor(candidate, games);
        for (const Recording& game : games)
            candidate.games.push_back(cells_of(candidate, game, world));
        if (rank_of(candidate) > rank_of(*best)) best = &candidate;
    }
    if (best == &none) return {};
    // The parameter of a helper such as survives(n) has the count of only some of the cells.
    for (const Candidate& candidate : candidates) {
        if (candidate.right > best->right && agrees(*best, candidate, 0)) best = &candidate;
    }
    Count count = *best;
    for (const Candidate& candidate : candidates) {
        const bool is_part = candidate.right > 0 && agrees(candidate, *best, 0);
        if (!is_part && !agrees(*best, candidate, 1)) continue;
        count.names.push_back(candidate.variable.name);
        for (const Event* use :
             best->right_with_cell > best->right ? candidate.uses.back() : Events()) {
            for (const char* sign : {"==", "!=", ">", "<="})
                count.includes_cell |=
                    use->line->has_sequence({candidate.variable.name, sign, "4"});
        }
    }
    return count;
}

}  // namespace kata::trace
