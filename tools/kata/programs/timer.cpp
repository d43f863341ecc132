// Times a solution for `kata review`. For each board side given as an argument, it prints the
// nanoseconds of one tick for the solution and for the reference. They take turns, so that a
// busy machine slows both alike, and the best game of each counts, since noise only adds.

#include <chrono>
#include <cstdio>
#include <ctime>
#include <string>

#include "game_of_life.h"  // The reference solution's, in a namespace that the build renames.
#include "run/view.h"

namespace {

using Cells = kata::Matrix;
using Clock = std::chrono::steady_clock;

// Each game gets another board, or the processor would learn a small one's branches by heart.
Cells next_soup(int side) {
    static unsigned state = 1;
    Cells cells(side, std::vector<int>(side));
    for (std::vector<int>& row : cells) {
        for (int& cell : row) {
            state = state * 1664525U + 1013904223U;
            cell = (state >> 16U) % 3 == 0 ? 1 : 0;
        }
    }
    return cells;
}

template <class Tick>
void keep_best_time(double& best, const Tick& tick) {
    const Clock::time_point start = Clock::now();
    tick();
    tick();
    const double time = std::chrono::duration<double, std::nano>(Clock::now() - start).count() / 2;
    if (best == 0 || time < best) best = time;
}

void race(int side) {
    double solution_time = 0;
    double reference_time = 0;
    const std::clock_t start = std::clock();
    const auto used = [start] {
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    for (int round = 0; used() < (round < 5 ? 0.5 : 0.04); ++round) {
        Cells cells = next_soup(side);
        GameOfLife reference(cells);
        keep_best_time(reference_time, [&reference] {
            reference.tick();
            const Cells read = reference.matrix();
        });
        kata::Object* game = kata::view.build(cells, {});
        keep_best_time(solution_time, [game] {
            game->tick();
            game->matrix();  // Some do the work only here.
        });
        delete game;
    }
    std::fprintf(stderr, "\nside %d takes %.0f against %.0f\n", side, solution_time,
                 reference_time);
}

}  // namespace

void* kata::filled_with_garbage(void* memory, std::size_t /*size*/) { return memory; }

int main(int count, char** arguments) {
    kata::use_solution();
    // What the solution prints is timed, but kept out of the answer.
    if (std::freopen("/dev/null", "w", stdout) == nullptr) return 2;
    for (int index = 1; index < count; ++index) race(std::stoi(arguments[index]));
}
