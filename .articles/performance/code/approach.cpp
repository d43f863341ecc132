// Registers the benchmarks of one solution: the one whose folder is on the include path.

#include <benchmark/benchmark.h>

#include <random>

#include "game_of_life.h"

namespace {

constexpr int side = 512;
constexpr int ticks = 8;

using Cells = std::vector<std::vector<int>>;

Cells dense_board() {
    std::mt19937 random(1);
    Cells cells(side, std::vector<int>(side));
    for (auto& row : cells) {
        for (int& cell : row) cell = random() % 3 == 0 ? 1 : 0;
    }
    return cells;
}

// Blinkers, because lone random cells would all be dead after one tick.
Cells sparse_board() {
    Cells cells(side, std::vector<int>(side));
    for (int row = 32; row < side; row += 64) {
        for (int column = 32; column < side; column += 64) {
            cells[row][column - 1] = cells[row][column] = cells[row][column + 1] = 1;
        }
    }
    return cells;
}

void play(benchmark::State& state, Cells (*make_board)()) {
    const Cells board = make_board();
    while (state.KeepRunningBatch(ticks)) {
        state.PauseTiming();
        game_of_life::GameOfLife game(board);
        state.ResumeTiming();
        for (int tick = 0; tick < ticks; ++tick) game.tick();
        benchmark::DoNotOptimize(game);
    }
}

const bool registered = benchmark::RegisterBenchmark("dense/" APPROACH, play, dense_board) &&
                        benchmark::RegisterBenchmark("sparse/" APPROACH, play, sparse_board);

}  // namespace
