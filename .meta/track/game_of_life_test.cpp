// The cases with a UUID are from Exercism's problem-specifications (MIT license).

#include "game_of_life.h"

#ifdef EXERCISM_TEST_SUITE
#include <catch2/catch.hpp>
#else
#include "test/catch.hpp"
#endif

#include <vector>

using Matrix = std::vector<std::vector<int>>;

TEST_CASE("a board with no rows stays empty", "[ae86ea7d-bd07-4357-90b3-ac7d256bd5c5]") {
    const Matrix start;
    const Matrix expected;

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

#if defined(EXERCISM_RUN_ALL_TESTS)

TEST_CASE("a cell alone dies", "[4ea5ccb7-7b73-4281-954a-bed1b0f139a5]") {
    const Matrix start = {
        {0, 0, 0},
        {0, 1, 0},
        {0, 0, 0},
    };
    const Matrix expected = {
        {0, 0, 0},
        {0, 0, 0},
        {0, 0, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("cells with one neighbor die", "[df245adc-14ff-4f9c-b2ae-f465ef5321b2]") {
    const Matrix start = {
        {0, 0, 0},
        {0, 1, 0},
        {0, 1, 0},
    };
    const Matrix expected = {
        {0, 0, 0},
        {0, 0, 0},
        {0, 0, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("cells with two neighbors live on", "[2a713b56-283c-48c8-adae-1d21306c80ae]") {
    const Matrix start = {
        {1, 0, 1},
        {1, 0, 1},
        {1, 0, 1},
    };
    const Matrix expected = {
        {0, 0, 0},
        {1, 0, 1},
        {0, 0, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("cells with three neighbors live on", "[86d5c5a5-ab7b-41a1-8907-c9b3fc5e9dae]") {
    const Matrix start = {
        {0, 1, 0},
        {1, 0, 0},
        {1, 1, 0},
    };
    const Matrix expected = {
        {0, 0, 0},
        {1, 0, 0},
        {1, 1, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("three neighbors bring a cell to life", "[015f60ac-39d8-4c6c-8328-57f334fc9f89]") {
    const Matrix start = {
        {1, 1, 0},
        {0, 0, 0},
        {1, 0, 0},
    };
    const Matrix expected = {
        {0, 0, 0},
        {1, 1, 0},
        {0, 0, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("crowded cells die", "[2ee69c00-9d41-4b8b-89da-5832e735ccf1]") {
    const Matrix start = {
        {1, 1, 1},
        {1, 1, 1},
        {1, 1, 1},
    };
    const Matrix expected = {
        {1, 0, 1},
        {0, 0, 0},
        {1, 0, 1},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("an eight by eight board", "[a79b42be-ed6c-4e27-9206-43da08697ef6]") {
    const Matrix start = {
        {1, 1, 0, 1, 1, 0, 0, 0}, {1, 0, 1, 1, 0, 0, 0, 0}, {1, 1, 1, 0, 0, 1, 1, 1},
        {0, 0, 0, 0, 0, 1, 1, 0}, {1, 0, 0, 0, 1, 1, 0, 0}, {1, 1, 0, 0, 0, 1, 1, 1},
        {0, 0, 1, 0, 1, 0, 0, 1}, {1, 0, 0, 0, 0, 0, 1, 1},
    };
    const Matrix expected = {
        {1, 1, 0, 1, 1, 0, 0, 0}, {0, 0, 0, 0, 0, 1, 1, 0}, {1, 0, 1, 1, 1, 1, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 1}, {1, 1, 0, 0, 1, 0, 0, 1}, {1, 1, 0, 1, 0, 0, 0, 1},
        {1, 0, 0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 1, 1},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("opposite edges do not touch") {
    const Matrix start = {
        {0, 1, 1, 1},
        {1, 0, 0, 0},
        {1, 0, 0, 0},
        {1, 0, 0, 0},
    };
    const Matrix expected = {
        {0, 1, 1, 0},
        {1, 0, 1, 0},
        {1, 1, 0, 0},
        {0, 0, 0, 0},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("a board that is wider than it is tall") {
    const Matrix start = {
        {0, 1, 1, 1, 0},
        {0, 0, 0, 1, 1},
    };
    const Matrix expected = {
        {0, 0, 1, 1, 1},
        {0, 0, 0, 1, 1},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("a board that is taller than it is wide") {
    const Matrix start = {
        {1, 0, 0},
        {1, 0, 0},
        {1, 1, 0},
        {0, 1, 1},
    };
    const Matrix expected = {
        {0, 0, 0},
        {1, 0, 0},
        {1, 0, 1},
        {1, 1, 1},
    };

    game_of_life::GameOfLife game(start);
    game.tick();

    REQUIRE(game.matrix() == expected);
}

TEST_CASE("a glider moves one cell diagonally in four ticks") {
    const Matrix start = {
        {0, 1, 0, 0},
        {0, 0, 1, 0},
        {1, 1, 1, 0},
        {0, 0, 0, 0},
    };
    const Matrix expected = {
        {0, 0, 0, 0},
        {0, 0, 1, 0},
        {0, 0, 0, 1},
        {0, 1, 1, 1},
    };

    game_of_life::GameOfLife game(start);
    for (int ticks = 0; ticks < 4; ++ticks) game.tick();

    REQUIRE(game.matrix() == expected);
}

#endif
