// Finds mistakes in how an object lives: what it shares with its caller, its copies and other
// games. Each experiment does one thing that a plain game does not, and returns a board to compare.

#include <memory>

#include "../run/view.h"
#include "explain.h"

namespace kata {
namespace {

struct Materials {
    Matrix cells;  // The game that is tested is built from these.
    Matrix other_cells;
    World world;
    World other_world;  // In a stage, this has other edges and another rule.
};

Matrix tick_and_read(Game& game) {
    game.tick();
    return game.matrix();
}

Matrix among_others(Materials& given) {
    Game game(given.cells, given.world);
    Game other(Matrix(given.other_cells), given.other_world);
    other.tick();
    game.tick();
    Game(Matrix(given.other_cells), given.other_world).tick();
    return game.matrix();
}

Matrix among_smaller_ones(Materials& given) {
    Matrix tiny = random_board(3, 3, 7, 70).matrix();
    Game(Matrix(tiny), given.other_world).tick();
    Game game(given.cells, given.world);
    const Game other(tiny, given.other_world);
    return tick_and_read(game);
}

Matrix with_input_changed(Materials& given) {
    Game game(given.cells, given.world);
    given.cells = given.other_cells;
    return game.matrix() == given.other_cells ? Matrix() : tick_and_read(game);
}

Matrix input_afterward(Materials& given) {
    Game(given.cells, given.world).tick();
    return given.cells;
}

Matrix read_often(Materials& given) {
    Game game(given.cells, given.world);
    game.matrix();
    tick_and_read(game);
    return game.matrix();
}

Matrix read_seldom(Materials& given) {
    Game game(given.cells, given.world);
    game.tick();
    return tick_and_read(game);
}

Matrix copied(Materials& given) {
    auto original = std::make_unique<Game>(given.cells, given.world);
    if (view.copyable) Game(*original).tick();
    if (view.copyable) original = std::make_unique<Game>(*original);
    if (!view.assignable) return tick_and_read(*original);
    Game target(given.other_cells, given.other_world);
    target = *original;
    original->tick();
    return tick_and_read(target);
}

struct Experiment {
    const char* name;
    Matrix (*run)(Materials& given);
    int ticks;  // If all is well, the result is this many generations on from the start.
    Mistake mistake;
};

// A mistake early in this list can also make later experiments fail, but not the reverse.
constexpr Experiment experiments[] = {
    {"among others", among_others, 1, Mistake::shared_state},
    {"among smaller ones", among_smaller_ones, 1, Mistake::shared_state},
    {"with input changed", with_input_changed, 1, Mistake::keeps_reference},
    {"input afterward", input_afterward, 0, Mistake::changes_input},
    {"read often", read_often, 1, Mistake::reading_changes},
    {"read seldom", read_seldom, 2, Mistake::ticks_lost},
    {"copied", copied, 1, Mistake::shallow_copy},
};

bool shows_mistake(const Experiment& experiment, const Board& board, const World& world) {
    const JobResult result = isolate({Job::experiment, experiment.name, {board}, 0, world});
    if (was_stopped(result.fault.cause)) return false;
    const bool is_right =
        !result.fault && !result.messages.empty() &&
        Board(result.messages[0].text) == after_ticks(board, experiment.ticks, world);
    return !is_right && !find_failure(board, 2, world);
}

}  // namespace

void run_experiment(const Job& job) {
    const Board& board = job.boards.at(0);
    World other = job.world;
    other.spelled_arguments = job.world.constructor_arguments();
    if (other.spelled_arguments >= 2)
        other.edges = other.edges == World::wrap ? World::dead : World::wrap;
    if (other.spelled_arguments == 3) other.rule = other.rule == "B2/S" ? conways_rule : "B2/S";
    Materials given{board.matrix(), random_board(board.rows(), board.rows(), 7).matrix(), job.world,
                    other};
    note_progress(board.cells());
    for (const Experiment& experiment : experiments) {
        if (job.name == experiment.name)
            send_to_parent({Message::board, Board::of(experiment.run(given)).text()});
    }
}

Diagnosis diagnose_object(const World& world) {
    if (world.edges == World::endless) return {};
    for (const Experiment& experiment : experiments) {
        int shown = 0;
        while (shown < several &&
               shows_mistake(experiment, random_board(6 + shown, 6 + shown, 5), world)) {
            ++shown;
        }
        if (shown == several) return {{experiment.mistake}};
    }
    return {};
}

}  // namespace kata
