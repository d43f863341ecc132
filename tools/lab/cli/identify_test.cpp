// What `life identify` and `life run --history` print.

#include <vector>

#include "selftest/lab/shell.h"

namespace life {
namespace {

using Answers = ShellTest;

TEST_F(Answers, IdentifyHasASentenceAndJsonForEachKind) {
    struct Case {
        std::string arguments;
        std::string sentence;
        std::string json;
    };
    for (const auto& [arguments, sentence, json] : std::vector<Case>{
             {"loaf", "loaf: still life", R"("still-life", "name": "loaf", "period": 1)"},
             {"pulsar", "pulsar: oscillator, period 3",
              R"("oscillator", "name": "pulsar", "period": 3)"},
             {"lwss", "lwss: spaceship, period 4, displacement (-2, 0), speed c/2 orthogonal",
              R"("spaceship", "name": "lwss", "period": 4, "dx": -2, "dy": 0)"},
             {"gosper-gun", "gun, period 30, emits 1 glider",
              R"("gun", "period": 30, "emits": {"glider": 1})"},
             {"diehard", "dies at generation 130", R"("dies", "generation": 130)"},
             {"r-pentomino",
              "settles at generation 1103 into 8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, "
              "1 loaf, 1 ship",
              R"("settles", "period": 4, "generation": 1103, "census": {"block": 8, "glider": 6, )"
              R"("beehive": 4, "blinker": 4, "boat": 1, "loaf": 1, "ship": 1})"},
             {"acorn --limit 99", "unknown within 99 generations; --limit searches further",
              R"("unknown", "generation": 99)"},
             {"r-pentomino --max-growth 1",
              "unknown: by generation 2 the population had grown by more than 1; "
              "--max-growth searches further",
              R"("unknown", "generation": 2)"}}) {
        EXPECT_EQ(output_of("life identify " + arguments), sentence + "\n");
        EXPECT_EQ(output_of("life identify --json " + arguments), R"({"kind": )" + json + "}\n");
    }
}

TEST_F(Answers, IdentifyGivesAPuffersSpeedAndDebris) {
    write("p.rle", "3obo$o$3b2o$b2obo$obobo!");
    EXPECT_EQ(output_of("life identify p.rle --limit 2000"),
              "by generation 1378 a puffer, period 288, displacement (-24, -24), "
              "speed c/12 diagonal, leaves 8 block\n");
    EXPECT_EQ(output_of("life identify p.rle --limit 2000 --json"),
              R"({"kind": "puffer", "period": 288, "dx": -24, "dy": -24, "generation": 1378, )"
              R"("emits": {"block": 8}})"
              "\n");
}

TEST_F(Answers, IdentifySaysThatAMatrixHasDeadEdges) {
    EXPECT_NE(shell("echo 111 | life identify").err.find("--edges open"), std::string::npos);
    const auto freed = shell("echo 111 | life identify --edges open");
    EXPECT_EQ(freed.err + freed.out, "blinker: oscillator, period 2\n");
}

TEST_F(Answers, HistoryListsEveryCellOfABoundedBoard) {
    EXPECT_EQ(output_of("echo '[[1,1],[1,0]]' | life run --history -n 2"),
              "[[0, 0, [true, true, true]],\n"
              " [1, 0, [true, true, true]],\n"
              " [0, 1, [true, true, true]],\n"
              " [1, 1, [false, true, true]]]\n");
    EXPECT_EQ(output_of("echo '[]' | life run --history"), "[]\n");
}

TEST_F(Answers, HistoryOnTheOpenPlaneCoversAllThatEverLived) {
    output_of("life run blinker --history -o cells.json");
    EXPECT_EQ(read("cells.json"),
              "[[0, -1, [false, false]],\n [1, -1, [false, true]],\n [2, -1, [false, false]],\n"
              " [0, 0, [true, false]],\n [1, 0, [true, true]],\n [2, 0, [true, false]],\n"
              " [0, 1, [false, false]],\n [1, 1, [false, true]],\n [2, 1, [false, false]]]\n");
    output_of(
        "life run blinker --history -o c.json.gz && gzip -cd c.json.gz | cmp - cells.json && rm "
        "c.json.gz");
    EXPECT_EQ(shell("life run blinker --history -o cells.rle").status, 2);
    EXPECT_EQ(shell("life run --random --history -n 99999999999999 -o big.json").status, 2);
    EXPECT_EQ(file_names(), "cells.json ");
}

}  // namespace
}  // namespace life
