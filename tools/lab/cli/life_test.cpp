// Uses the `life` command from a shell, as people do.

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <utility>
#include <vector>

#include "lab/picture/plot.h"
#include "selftest/lab/shell.h"

namespace life {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_within(const std::string& text, const std::string& part) {
    EXPECT_NE(text.find(part), std::string::npos) << "'" << part << "' is not in:\n" << text;
}

class Life : public ShellTest {
  protected:
    void expect_outputs(const Cases& cases) const {
        for (const auto& [script, out] : cases) EXPECT_EQ(output_of(script), out) << script;
    }

    void expect_refusals(const Cases& cases) const {
        for (const auto& [script, cause] : cases) {
            SCOPED_TRACE(script);
            const Result result = shell(script);
            EXPECT_EQ(result.status, 2);
            EXPECT_EQ(result.out, "");
            expect_within(result.err, cause);
        }
    }
};

TEST_F(Life, AnswersInTheFormatItWasGiven) {
    expect_outputs({
        {"echo '[[1,0,1],[0,1,0],[1,0,1]]' | life run", "[[0,1,0],[1,0,1],[0,1,0]]\n"},
        {"echo '[]' | life run -", "[]\n"},
        {"echo '[[],[]]' | life run", "[[],[]]\n"},
        {R"(printf '0,0,0\n1,1,1\n0,0,0' | life run)", "0,1,0\n0,1,0\n0,1,0\n"},
        {R"(printf '000\n111\n' | life run /dev/stdin)", "010\n010\n"},
        {"echo OOO | life run", "O\nO\nO\n"},
        {R"(printf '#Life 1.06\n4 7\n5 7\n6 7' | life run)", "#Life 1.06\n5 6\n5 7\n5 8\n"},
        {"life run blinker", "#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3, rule = B3/S23\no$o$o!\n"},
        {"life run 'R Pentomino' -n 0 --format text", "011\n110\n010\n"},
        {"life run block -o b.CSV && cat b.CSV", "1,1\n1,1\n"},
        {"life run block -o b.csv --format json && cat b.csv", "[[1,1],[1,1]]\n"},
    });
}

TEST_F(Life, FamousPatternsHaveTheirKnownFigures) {
    const std::string last_rows = " | cut -d, -f1,2 | tail -n ";
    expect_outputs({
        {"life stats r-pentomino -n 1103" + last_rows + "1", "1103,116\n"},
        {"life stats acorn -n 5206" + last_rows + "1", "5206,633\n"},
        {"life stats diehard -n 130" + last_rows + "2", "129,2\n130,0\n"},
        {"life stats gosper-gun -n 300" + last_rows + "1", "300,86\n"},
        {"life run glider -n 2000",
         "#CXRLE Pos=500,500 Gen=2000\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"},
    });
}

TEST_F(Life, BuiltInPatternsHaveTheirPeriods) {
    const std::vector<std::pair<std::string, int>> periods{{"block", 1},
                                                           {"beehive", 1},
                                                           {"loaf", 1},
                                                           {"boat", 1},
                                                           {"blinker", 2},
                                                           {"toad", 2},
                                                           {"beacon", 2},
                                                           {"pulsar", 3},
                                                           {"glider", 4},
                                                           {"lwss", 4},
                                                           {"pentadecathlon", 15},
                                                           {"brians-brain-oscillator", 3},
                                                           {"wireworld-clock", 10}};
    const std::string listing = output_of("life patterns");
    for (const auto& [name, period] : periods) {
        expect_within(listing, name + " ");
        const std::string run = "life run " + name + " --format json -n ";
        const std::string first = output_of(run + "20");
        int steps = 1;
        while (steps <= period && output_of(run + std::to_string(20 + steps)) != first) ++steps;
        EXPECT_EQ(steps, period) << name;
    }
}

TEST_F(Life, FlagsBeatTheFile) {
    write("a.rle", "x = 3, y = 1, rule = B3/S23:T5,3\n3o!");
    write("b.rle", "x = 3, y = 1, rule = LifeHistory:K4*,4\n3A!");
    const auto header = [](const std::string& flags) { return "life run " + flags + " | grep ^x"; };
    expect_outputs({
        {header("a.rle --rule seeds"), "x = 3, y = 3, rule = B2/S:T5,3\n"},
        {header("a.rle --edges dead"), "x = 1, y = 3, rule = B3/S23:P5,3\n"},
        {header("a.rle --edges open"), "x = 1, y = 3, rule = B3/S23\n"},
        {header("a.rle --size 9x9"), "x = 1, y = 3, rule = B3/S23:T9,9\n"},
        {header("a.rle --rule life:T0,6"), "x = 1, y = 3, rule = B3/S23:T0,6\n"},
        {header("b.rle --rule life --edges open"), "x = 1, y = 3, rule = B3/S23\n"},
        {"echo '[[1,1,1]]' | life run --edges open", "[[1],[1],[1]]\n"},
        {"life run blinker -n 0 --size 5x3 --format text", "00000\n01110\n00000\n"},
        {"echo '[[1,0]]' | life run --rule brians-brain", "[[2,0]]\n"},
        {"echo OO > glider && life run glider -n 0", "OO\n"},
    });
}

TEST_F(Life, ASoupCanBeMadeAgainFromItsPrintedSeed) {
    const Result first = shell("life run --random");
    expect_within(first.out, "B3/S23:T30,30");
    const std::string seed = first.err.substr(first.err.rfind(' '));
    EXPECT_EQ(output_of("life run --random --seed" + seed), first.out);
    EXPECT_NE(output_of("life run --random"), first.out);
    expect_outputs({{"life run --random --density 100% --size 3x1 -n 0 --format text", "111\n"}});
}

TEST_F(Life, ALargeSoupSurvivesAPipe) {
    const std::string soup = "life run --random --seed 1 --size 1000x900 -n 0";
    output_of(soup + " > a.rle && " + soup + " | life run -n 0 | cmp - a.rle");
}

TEST_F(Life, SaysWhatAFormatCannotHold) {
    expect_within(shell("life run glider --rule highlife --format life106").err, "B36/S23");
    expect_within(shell("life run --random --format json").err, "wrapped edges");
    expect_within(shell("life run glider -n 4 --format cells").err, "position");
    EXPECT_EQ(shell("echo '[[1]]' | life run").err, "");
    expect_refusals({{"life run wireworld-clock --format cells", "only states 0 to 1"},
                     {"life run --random --rule /2/3 -n 99999999999 -o a.lif", "only states"},
                     {"echo 'o99999$99999bo!' | life run -n 0 --format csv", "limit"},
                     {"echo '#CXRLE Pos=-3000000000000000000,-3000000000000000000\n30000000o!' | "
                      "life run -n 0 -o a.lif",
                      "limit"}});
}

TEST_F(Life, RefusesBadUsage) {
    expect_refusals({
        {"life", "Subcommands"},
        {"life jump", "jump"},
        {"life run", "no input"},
        {"life run gilder", "life patterns"},
        {"life run missing.rle", "missing.rle: cannot read: No such file"},
        {"life run .", "directory"},
        {"life run glider -n -1", "-n: '-1'"},
        {"life run glider -n 18446744073709551616", "whole number"},
        {"life run glider --size 0x5", "--size"},
        {"life run glider --size 2x2", "3x3 pattern does not fit the 2x2 board"},
        {"life run glider --edges round", "--edges"},
        {"life run glider --rule B3/S23V", "von Neumann"},
        {"life run glider --rule B0/S8", "B0"},
        {"life run glider --format mc", "life106"},
        {"life run glider -o a.zip", ".zip"},
        {"life run glider --seed 1", "--random"},
        {"life run glider --random", "not both"},
        {"life run --random --density 33", "--density"},
        {"life run --random --density nan", "--density"},
        {"life run --random --size 9999999x9999999", "too large"},
        {"life run glider -n 99999999999 -o no/a.rle", "cannot write no/a.rle"},
        {"life stats glider --plot a.png", "SVG"},
        {"echo '#CXRLE Gen=18446744073709551615\no!' | life stats", "counted only to"},
    });
    EXPECT_EQ(file_names(), "");
}

TEST_F(Life, TellsItsVersion) { expect_outputs({{"life --version", "life " LIFE_VERSION "\n"}}); }

TEST_F(Life, EverySubcommandHasExamples) {
    for (const std::string name : {"", "run", "stats", "render", "identify", "play", "patterns"}) {
        expect_within(output_of("life " + name + " --help"), "Examples:");
    }
}

TEST_F(Life, TheManPageHasEveryOptionOfEverySubcommand) {
    const std::string page = output_of("sed 's/\\\\-/-/g' '" MAN_PAGE "'");
    for (const std::string name : {"run", "stats", "render", "identify", "play", "patterns"}) {
        const std::string section = page.substr(page.find("Usage: life " + name));
        std::istringstream options(output_of("life " + name + " --help | grep -oe '--[a-z-]*'"));
        for (std::string option; options >> option;) {
            expect_within(section.substr(0, section.find("\n.SH")), option);
        }
    }
}

TEST_F(Life, NeverReplacesItsInputWithLess) {
    const std::string life105 = "#Life 1.05\n#D Notes\n#R 23/36\n#P 0 0\n***\n";
    const std::string rle = "#N Row\n#O Ada\n#C Notes\nx = 3, y = 1, rule = B36/S23\n3o!\n";
    const std::vector<std::array<std::string, 4>> cases{
        {"b.lif", life105, "run b.lif -n 0 -o b.lif", "the rule (B36/S23) and the comments"},
        {"b.lif", life105, "run -o ./b.lif < b.lif", "the rule (B36/S23) and the comments"},
        {"a.txt", rle, "run a.txt -n 0 -o a.txt", "the name, the author and the comments"},
        {"a.cells", "#CXRLE Pos=4,4 Gen=9\no!", "run a.cells -o a.cells",
         "the position and the generation"},
        {"a.rle", "o!\nx = 3, y = 1\n3o!", "run a.rle -o a.rle", "a second pattern"},
        {"a.cells", "...\n.O.\n", "run a.cells -o a.cells", "the position"},
        {"a.rle", "o! Found by Ada", "run a.rle -o a.rle", "the text after the '!'"},
        {"a.rle", "rule = LifeHistory\nAB!", "run a.rle --rule life -o a.rle", "the markers"},
        {"a.csv", "My board\n0,1\n", "run a.csv -o a.csv", "the text beside the cells"},
        {"a.json", "[[1]]", "run a.json --history -o a.json", "is the input"},
        {"a.png", rle, "render a.png -o a.png", "is the input"},
        {"a.svg", rle, "stats a.svg --plot a.svg", "is the input"}};
    for (const auto& [name, text, arguments, loss] : cases) {
        write(name, text);
        expect_refusals({{"life " + arguments, loss}});
        EXPECT_EQ(read(name), text);
    }
    write("a.rle", rle);
    write("c.lif", "#Life 1.05\n#N\n#P 0 0\n*\n");
    expect_outputs({
        {"life run a.rle -n 2 -o a.rle && cat a.rle", "#CXRLE Pos=0,0 Gen=2\n" + rle},
        {"life run c.lif -n 0 -o c.lif && cat c.lif", "#Life 1.06\n0 0\n"},
        {"life run b.lif -n 0 --format rle -o b.lif && cat b.lif", rle.substr(rle.find("#C"))},
    });
}

// Each file there is what an earlier release wrote, and is written again to the byte.
TEST_F(Life, OpensWhatEarlierReleasesSaved) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SAVED_FILES)) {
        const std::string name = entry.path().filename();
        const std::string rule = name.rfind("states", 0) == 0 ? " --rule /2/12" : "";
        std::filesystem::copy_file(entry.path(), path(name));
        output_of("life run -n 0 " + name + rule + " -o " + name);
        EXPECT_EQ(output_of("gzip -cdf " + name),
                  output_of("gzip -cdf '" + entry.path().string() + "'"));
        ++files;
    }
    EXPECT_EQ(files, 12);
    expect_outputs({{R"(printf '[M2] (life)\n#R B36/S23\n#G 7\n' | life run -n 0 --format rle)",
                     "#CXRLE Pos=0,0 Gen=7\nx = 0, y = 0, rule = B36/S23\n!\n"}});
}

TEST_F(Life, AFailureLeavesTheOldFileWhole) {
    write("old.rle", "precious");
    expect_refusals({{"echo 'x = 1, y = 1\no?!' | life run -o old.rle", "stdin:2: "},
                     {"ulimit -f 8; life run --random --size 500x500 -o old.rle", "too large"},
                     {"life run glider > /dev/full", "No space left"}});
    EXPECT_EQ(read("old.rle"), "precious");
    EXPECT_EQ(file_names(), "old.rle ");
}

TEST_F(Life, ASignalDuringTheWriteLeavesTheOldFileWhole) {
    write("old.lif", "precious");
    const Result result = shell(
        "life run --random --size 6000x6000 -n 0 -o old.lif & life=$!\n"
        "until [ -s .life-$life-0 ] || ! kill -0 $life; do :; done\n"
        "kill -TERM $life; wait $life");
    EXPECT_EQ(result.status, 128 + SIGTERM);
    EXPECT_EQ(read("old.lif"), "precious");
    EXPECT_EQ(file_names(), "old.lif ");
}

TEST_F(Life, OutputKeepsLinksModesAndAppending) {
    expect_outputs({
        {"echo 111 > a; chmod 640 a; ln -s a b; life run b -o b && cat a", "010\n"},
        {"test -L b && ls -l a | cut -c1-10", "-rw-r-----\n"},
        {"life run a -o /dev/stdout >> a && cat a", "010\n000\n"},
    });
}

TEST_F(Life, AClosedPipeEndsQuietly) {
    const Result result = shell("{ life stats block -n 99999999999; echo $? >&2; } | head -n 1");
    EXPECT_EQ(result.out, "generation,population,births,deaths,width,height\n");
    EXPECT_EQ(result.err, "0\n");
    output_of("life stats block -n 20000 --plot a.svg | head -n 1");
    expect_within(read("a.svg"), ">20000<");
}

TEST_F(Life, ProgressShowsOnlyOnATerminal) {
    if (shell("script --version | grep util-linux").status != 0) GTEST_SKIP() << "needs script(1)";
    output_of(R"(run='timeout --foreground 60 life run glider --engine direct -n 99999999999'
                 $run 2> quiet & quiet=$!
                 script -qfc "echo \$\$ > pid; exec $run" log & shown=$!
                 until grep -qs '%)' log || ! kill -0 $shown; do sleep 0.1; done
                 kill $quiet $(cat pid); wait)");
    EXPECT_EQ(read("quiet"), "");
    expect_within(read("log"), " of 99999999999 (0%)");
}

TEST_F(Life, StatsCountEveryNonZeroCell) {
    const std::string header = "generation,population,births,deaths,width,height\n";
    expect_outputs({
        {"life stats blinker -n 1", header + "0,3,0,0,3,1\n1,3,2,2,1,3\n"},
        {"echo 2A! | life stats --rule /2/3 -n 2",
         header + "0,2,0,0,2,1\n1,6,4,0,2,3\n2,10,6,2,4,5\n"},
        {"echo 1 | life stats -n 1", header + "0,1,0,0,1,1\n1,0,0,1,0,0\n"},
    });
}

TEST_F(Life, StatsPrintEveryKthGenerationAndTheLast) {
    for (const std::string engine : {"auto", "direct", "hashlife"}) {
        EXPECT_EQ(output_of("life stats acorn -n 250 --every 100 --engine " + engine),
                  output_of("life stats acorn -n 250 | sed -n '1,2p;102p;202p;252p'"));
    }
    expect_outputs({{"life stats gosper-gun -n 1e9 --every 999,000,000 | cut -d, -f1,2 | tail -1",
                     "1000000000,166666713\n"}});
}

TEST_F(Life, ReadsLargeNumbersAsPeopleWriteThem) {
    const auto run = [](const std::string& n) {
        return "life run block -n " + n + " | grep -o 'Gen=.*'";
    };
    for (const char* n : {"1e6", "10^6", "1,000,000", "1E+6", "0.1e7", "1000^2"}) {
        expect_outputs({{run(n), "Gen=1000000\n"}});
    }
    expect_outputs({{run("2^63"), "Gen=9223372036854775808\n"}});
    for (const std::string n :
         {"2^64", "1e20", "1.5", "1.25e1", "1,5", "1000,000", ",100", "1e", "2^", "1e-3"}) {
        expect_refusals({{"life run block -n " + n, "'" + n + "' is not a whole number"}});
    }
}

TEST_F(Life, RefusesWhatAnEngineCannotDo) {
    expect_refusals({
        {"life run glider --engine quick", "use one of auto, direct, hashlife"},
        {"life run --random --engine hashlife", "only the open plane"},
        {"life run wireworld-clock --engine hashlife", "two states"},
        {"life run --random --edges open --size 4000x4000 --engine hashlife --memory 1",
         "--memory"},
        {"life run glider -n 18e18", "cells from the origin"},
    });
}

TEST_F(Life, RunsCountsSavesAndDrawsAPatternOfQuadrillions) {
    std::string field = "[M2]\n$.***$\n";
    for (int level = 4; level <= 28; ++level) {
        const std::string part = " " + std::to_string(level - 3);
        field += std::to_string(level) + part + part + part + part + "\n";
    }
    write("field.mc", field);
    expect_outputs({
        {"life run field.mc -n 1000001 -o b.mc.gz && gzip -t b.mc.gz && life stats b.mc.gz -n 1 | "
         "tail -1 | cut -d, -f1-3",
         "1000002,3377699720527872,2251799813685248\n"},
        {"life render field.mc --region 0,1,8x8 -n 1 -o a.png && "
         "printf '#CXRLE Pos=1,2\\n3o!' | life render --region 0,1,8x8 -n 1 -o b.png && cmp a.png "
         "b.png",
         ""},
    });
    expect_refusals({
        {"life run field.mc -n 2^60 -o a.rle", ".mc"},
        {"life run field.mc --format csv", ".mc"},
        {"life run gosper-gun -n 1e12", ".mc"},
        {"life run field.mc --engine direct", "hashlife"},
        {"life run field.mc --edges wrap", "too many live cells"},
        {"life render field.mc --cell-size 1 -o a.png", "--region"},
    });
}

TEST_F(Life, RunsLettersAndLifeHistory) {
    const std::string count = " | life stats -n 2 --every 2 | cut -d, -f2 | tail -2";
    expect_outputs({
        {"printf 'x = 3, y = 2, rule = B3/S2-i34q\\n3o$bo!'" + count, "4\n6\n"},
        {"printf 'x = 3, y = 2, rule = LifeHistory\\n3C$BDB!'" + count, "6\n7\n"},
    });
}

TEST_F(Life, ThePlotHasLabelsAndKeepsAFileNameAsText) {
    write("<b>&\xff.rle", "b2o$2o$bo!");
    output_of("life stats *.rle -n 200 --plot a.svg");
    for (const char* part : {">Generation<", ">Cells<", ">population<", ">200<", ">250<",
                             "<title>&lt;b&gt;&amp;\xc3\xbf.rle, rule B3/S23</title>"}) {
        expect_within(read("a.svg"), part);
    }
}

TEST(Plot, PutsPointsWhereTheAxesSay) {
    Plot plot{"", "", "", {Series("a")}};
    for (const double x : {0, 4, 8}) plot.series[0].add(x, x == 4 ? 0.8 : 0);
    plot.series[0].add(9, NAN);
    std::ostringstream svg;
    write_svg(svg, plot);
    expect_within(svg.str(), R"(points="100,420 460,70 820,420 ")");
    expect_within(svg.str(), R"(x="460" y="440" text-anchor="middle">4<)");
    expect_within(svg.str(), R"(y="74" text-anchor="end">0.8<)");
}

TEST(Plot, ALongSeriesStaysSmallAndKeepsItsPeaks) {
    Series series("a");
    for (int x = 0; x <= 300'000; ++x) series.add(x, x == 123'457 ? 1000 : x % 7);
    const auto points = series.points();
    EXPECT_LT(points.size(), 5000U);
    EXPECT_EQ(points.back().x, 300'000);
    const auto is_peak = [](const auto& point) { return point.x == 123'457 && point.y == 1000; };
    EXPECT_TRUE(std::any_of(points.begin(), points.end(), is_peak));
}

}  // namespace
}  // namespace life
