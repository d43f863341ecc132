// Describes one failed test: its picture, its marked cell, and its hints.

#include "wording.h"

namespace kata {
namespace {

// "a, b and c"
std::string listed(const std::vector<std::string>& items, const char* last_joint) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index)
        text += (index == 0 ? "" : index + 1 < items.size() ? ", " : last_joint) + items[index];
    return text;
}

std::vector<std::string> names_of(Directions places, const std::vector<std::string>& names) {
    std::vector<std::string> chosen;
    for (unsigned place = 0; place < names.size(); ++place) {
        if ((places >> place) % 2 == 1) chosen.push_back(names[place]);
    }
    return chosen;
}

std::vector<std::string> neighbor_names(Directions places) {
    return names_of(places, {"upper left", "upper", "upper right", "left", "", "right",
                             "lower left", "lower", "lower right"});
}

// "the upper and left neighbors are"
std::string neighbors_are(Directions places) {
    const std::vector<std::string> names = neighbor_names(places);
    return "the " + listed(names, " and ") +
           (names.size() == 1 ? " neighbor is" : " neighbors are");
}

std::string cell_name(int row, int column) {
    return "row " + std::to_string(row) + ", column " + std::to_string(column);
}

std::string rule_in_words(const World& world, bool alive, int neighbors) {
    if (world.rule != conways_rule) {
        return world.rule + (world.lives_next(alive, neighbors) ? " has " : " has no ") +
               std::to_string(neighbors) + (alive ? " among its S digits" : " among its B digits");
    }
    if (!alive) {
        return neighbors == 3 ? "a dead cell with exactly three is born"
                              : "a dead cell stays dead unless it has exactly three";
    }
    return neighbors < 2   ? "a live cell with fewer than two dies"
           : neighbors > 3 ? "a live cell with more than three dies"
                           : "a live cell with two or three lives on";
}

std::string why_the_cell_changes(const Record& test, const Board& before) {
    const bool was_alive = before.alive(test.row, test.column);
    const int neighbors = live_neighbors(before, test.row, test.column, test.world);
    const int across = neighbors - live_neighbors(before, test.row, test.column);
    return (was_alive ? "It was alive with " : "It was dead with ") +
           count_of(neighbors, "live neighbor") +
           (across > 0 ? ", counting " + std::to_string(across) + " across an edge: " : ": ") +
           rule_in_words(test.world, was_alive, neighbors) + ".\n";
}

// Draws the expected and the actual board after `panels`, and says how they differ.
std::string comparison(std::vector<Panel> panels, const Record& test) {
    panels.push_back({"expected", test.expected});
    panels.push_back({"actual", test.actual});
    if (test.row < 0) {
        return picture_around(panels, 0, 0) + "The board should have " +
               shape_in_words(test.expected) + ", but it has " + shape_in_words(test.actual) +
               ".\n";
    }
    panels.push_back({"wrong", differences(test.expected, test.actual)});
    const char cell = test.actual.at(test.row, test.column);
    return picture_around(panels, test.row, test.column) +
           "First wrong cell: " + cell_name(test.row, test.column) +
           " (counting from 0) should be " + test.expected.at(test.row, test.column) + " but is " +
           (cell == '?' ? "neither 0 nor 1" : std::string(1, cell)) + ".\n";
}

std::string world_in_words(const World& world) {
    if (world.constructor_arguments() == 1) return "";
    const char* const edges[] = {"dead", "wrap", "endless"};
    return std::string("The game was built with Edges::") + edges[world.edges] +
           (world.constructor_arguments() == 3 ? " and the rule \"" + printable(world.rule) + "\""
                                               : "") +
           ".\n";
}

std::string how_it_was_simplified(const Record& test) {
    std::string text;
    if (test.original_ticks > 0) {
        text = "The test's game went wrong at tick " + std::to_string(test.original_ticks) +
               ". A new game that starts just before that tick goes wrong too.\n";
    }
    if (test.original_rows == 0) return text;
    return text + "The test's board has " +
           shape_in_words(Board(test.original_rows, test.original_columns)) +
           ". This simpler one fails too.\n";
}

std::string picture_of_game(const Record& test) {
    const Board before =
        test.ticks > 1 ? after_ticks(test.board, test.ticks - 1, test.world) : test.board;
    const std::string tick = "tick " + std::to_string(test.ticks);
    const bool is_endless = test.world.edges == World::endless;
    std::string text = how_it_was_simplified(test) + world_in_words(test.world);
    if (test.cause != Cause::none) {
        text += sentence_for_fault(test) + "\n" +
                picture_around({{test.ticks > 1 ? "before " + tick : "the board", before}}, 0, 0);
    } else if (test.ticks == 0) {
        text += std::string("Before any tick, matrix() should give back ") +
                (is_endless ? "the smallest rectangle that holds every live cell.\n"
                            : "the board the game was built from.\n") +
                comparison({{"before", before}}, test);
    } else {
        text += "The board is wrong after " + tick + ".\n" + comparison({{"before", before}}, test);

        // An endless board moves, so a cell's row and column are not the same before and after.
        if (test.row >= 0 && !is_endless) text += why_the_cell_changes(test, before);
    }
    if (test.ticks > 1) text += picture_around({{"the game began as", test.board}}, 0, 0);
    return text;
}

std::string what_went_wrong(const Record& test) {
    if (test.cause == Cause::missing_constructor || is_unjudged(test.cause))
        return sentence_for_fault(test) + "\n";
    if (test.ticks >= 0) return picture_of_game(test);
    if (test.expected != test.actual) {
        return world_in_words(test.world) + "The test found a board that it did not expect.\n" +
               comparison({}, test);
    }
    if (test.cause == Cause::none) return test.note;
    return test.note + world_in_words(test.world) + sentence_for_fault(test) + "\n" +
           (test.board.rows() > 0 ? picture_around({{"the newest game began as", test.board}}, 0, 0)
                                  : "");
}

std::string quoted_prints(const std::string& printed) {
    constexpr std::size_t first_lines = 490;
    constexpr std::size_t last_lines = 10;
    const std::vector<std::string> lines = split(printed, '\n');
    std::string text = lines.empty() ? "" : "It printed:\n";
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == first_lines && lines.size() > first_lines + last_lines) {
            text += "  (more than 500 lines were printed; the middle is left out)\n";
            index = lines.size() - last_lines;
        }
        text += "  | " + lines[index] + "\n";
    }
    return text;
}

}  // namespace

std::string sentence_for(Mistake mistake, const Record& test) {
    const std::string which =
        mistake == Mistake::misses_direction ? neighbors_are(test.missed) + " never counted. "
        : mistake == Mistake::counts_twice   ? neighbors_are(test.doubled) + " counted twice. "
                                             : "";
    return about(mistake).name + (": " + which) + about(mistake).nudge;
}

std::string sentence_for(const Observation& observation, const Record& test) {
    const std::string cell = "the cell at " + cell_name(test.row, test.column);
    const Directions directions = observation.directions;
    switch (observation.kind) {
        case Observation::always_dead:
            return cell + " ends up dead, whichever of its neighbors are alive.";
        case Observation::always_alive:
            return cell + " ends up alive, whichever of its neighbors are alive.";
        case Observation::never_changes:
            return cell + " stays as it was, whichever of its neighbors are alive.";
        case Observation::ignores:
            return "for " + cell + ", it makes no difference whether its " +
                   listed(neighbor_names(directions), " or ") + " neighbor is alive.";
        case Observation::counts_twice:
            return "for " + cell + ", " + neighbors_are(directions) + " counted twice.";
        case Observation::sees_far_cell:
            return "changing " + cell_name(observation.row, observation.column) +
                   " changes the result at " + cell_name(test.row, test.column) +
                   ", though they are not neighbors.";
        default:
            return "on other boards too, the only wrong cells are in " +
                   listed(names_of(directions, {"", "the first row", "", "the first column", "",
                                                "the last column", "", "the last row"}),
                          " and ") +
                   ".";
    }
}

std::string prints_and_hints(const Record& test) {
    std::string text = quoted_prints(test.printed);
    for (const Mistake mistake : test.mistakes)
        text += "likely mistake: " + sentence_for(mistake, test) + "\n";
    for (const Observation& observation : test.observations)
        text += "observed: " + sentence_for(observation, test) + "\n";
    return text;
}

std::string describe(const Record& test) { return what_went_wrong(test) + prints_and_hints(test); }

}  // namespace kata
