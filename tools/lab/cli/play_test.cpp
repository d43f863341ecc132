// Drives the real player through a pseudo-terminal.

#include <algorithm>

#include "selftest/lab/terminal.h"

namespace life {
namespace {

using Play = TerminalTest;

const std::string control_c = "\x03";
const std::string control_z = "\x1a";
const std::string arrow_up = "\x1bOA";

std::string mouse(int column, int row, char action) {
    return "\x1b[<0;" + std::to_string(column + 1) + ";" + std::to_string(row + 1) + action;
}
std::string press(int column, int row) { return mouse(column, row, 'M'); }
std::string release(int column, int row) { return mouse(column, row, 'm'); }

TEST_F(Play, RunsASoupOnATorusUntilPausedAndThenQuit) {
    start("echo before; exec life play");
    ASSERT_TRUE(shows("B3/S23  150 ms"));
    ASSERT_TRUE(eventually([&] { return screen().find("generation 0 ") == std::string::npos; }));
    type(" ");
    ASSERT_TRUE(shows("paused"));
    EXPECT_EQ(screen().find("before"), std::string::npos);
    type("ssoup.rle\r");
    ASSERT_TRUE(shows("Saved generation"));
    EXPECT_NE(read("soup.rle").find("rule = B3/S23:T30,30"), std::string::npos);
    type("?");
    ASSERT_TRUE(shows("step back"));
    type("q");
    EXPECT_EQ(exit_code(), 0);
    expect_restored();
    EXPECT_EQ(screen().substr(0, 18), "before\nlife: seed ");
}

TEST_F(Play, StepsEditsStepsBackAndSaves) {
    start("echo '[[0,0,0],[1,1,1],[0,0,0]]' > in.json; exec life play --paused < in.json");
    ASSERT_TRUE(shows("│██████│"));
    type("nnn");
    ASSERT_TRUE(shows("generation 3  population 3  B3/S23  150 ms  paused  repeats every 2"));
    ASSERT_TRUE(shows("│  ██  │"));
    type("b");
    ASSERT_TRUE(shows("generation 2 "));
    type(arrow_up + "\r");
    ASSERT_TRUE(shows("population 4 "));
    type(press(38, 12) + release(38, 12));  // The bottom left cell.
    ASSERT_TRUE(shows("population 5 "));
    type("sout.json\r");
    ASSERT_TRUE(shows("Saved generation 2 to out.json"));
    EXPECT_EQ(read("out.json"), "[[0,1,0],[1,1,1],[1,0,0]]\n");
    type("uu");
    ASSERT_TRUE(shows("population 3 "));
}

TEST_F(Play, TakesSlowClicksQuickTapsAndTheWheel) {
    start("echo 0 | life play --paused --size 10x10");
    ASSERT_TRUE(shows("population 0 "));
    type(press(35, 10));
    ASSERT_TRUE(shows("population 1 "));
    type(release(35, 10));
    resize(80, 25);  // A player that had blocked on the release would not follow this.
    ASSERT_TRUE(eventually([&] { return screen().find("q quit\n\n") == std::string::npos; }));
    type(press(37, 10) + release(37, 10) + press(39, 10) + release(39, 10) + "n");
    ASSERT_TRUE(shows("generation 1  population 3 "));
    type("\x1b[<65;40;10M");
    ASSERT_TRUE(shows("┌──────────┐"));
}

TEST_F(Play, TakesABurstOfClicksWholeAndInOrder) {
    start("echo 0 | life play --paused --size 20x10");
    ASSERT_TRUE(shows("population 0 "));
    std::string burst;
    for (int column = 21; column < 45; column += 2)
        burst += press(column, 10) + release(column, 10);
    // The old encoding too. After the wheel, a click at this column would miss the board.
    type(burst + "\x1b[M 6*\x1b[M#6*" + "\x1b[<65;40;10M");
    ASSERT_TRUE(shows("population 13 "));
    ASSERT_TRUE(shows("┌────────────────────┐"));
}

std::string pasted(const std::string& text) { return "\x1b[200~" + text + "\x1b[201~"; }

TEST_F(Play, StampsAPastedPatternAndRunsNoPastedKey) {
    start("echo 0 | life play --paused --size 10x10");
    ASSERT_TRUE(shows("population 0 "));
    const std::string glider = pasted("x = 3, y = 3, rule = b3/s23\rbo$2bo$3o!\r");
    type(glider.substr(0, 20));  // A slow line delivers it in pieces.
    resize(80, 25);
    ASSERT_TRUE(eventually([&] { return screen().find("q quit\n\n") == std::string::npos; }));
    send(glider.substr(20));
    ASSERT_TRUE(shows("generation 0  population 5 "));
    EXPECT_FALSE(std::filesystem::exists(path("23")));
    type(pasted("squirrels\rquit"));
    ASSERT_TRUE(shows("Nothing was stamped: paste:1: 'squirrels' does not start a pattern"));
    type(pasted("11o!"));
    ASSERT_TRUE(shows("The pasted pattern does not fit"));
    type("u");
    ASSERT_TRUE(shows("population 0 "));
}

TEST_F(Play, TakesABurstOfKeysForAPasteButNotAKeyHeldDown) {
    start("echo 0 | life play --paused --size 10x10");
    ASSERT_TRUE(shows("population 0 "));
    send("x = 3, y = 3, rule = b3/s23\r\nbo$2bo$3o!\r\n");
    ASSERT_TRUE(shows("generation 0  population 5 "));
    send("squirrels\rquit");
    ASSERT_TRUE(shows("Nothing was stamped"));
    EXPECT_EQ(file_names(), "");
    send("nnnn");
    ASSERT_TRUE(shows("generation 4  population 5 "));
}

TEST_F(Play, ShowsEveryNoteAndKeepsTheCreditsOfAFileThatItReplaces) {
    write("a.rle", "#N Row\n#O Ada\nx = 3, y = 1\n3o");
    start("exec life play a.rle --paused");
    ASSERT_TRUE(shows("Note: a.rle:4: there is no closing '!'"));
    type("nsa.rle\ry");
    ASSERT_TRUE(shows("Saved generation 1"));
    EXPECT_NE(read("a.rle").find("#N Row\n#O Ada\n"), std::string::npos);
}

TEST_F(Play, APasteInAPromptIsOnlyText) {
    write("my old.rle", "precious");
    start("exec life play block --paused");
    ASSERT_TRUE(shows("generation 0"));
    type("s" + pasted("my\rold.rle\r"));
    ASSERT_TRUE(shows(": my old.rle_"));
    type("\r" + pasted("yes") + "n");
    ASSERT_TRUE(shows("Not saved."));
    EXPECT_EQ(read("my old.rle"), "precious");
}

TEST_F(Play, AsksBeforeOverwritingAndSurvivesAFailedSave) {
    write("old.cells", "precious");
    start("exec life play block --paused");
    ASSERT_TRUE(shows("generation 0"));
    type("sold.cells\r");
    ASSERT_TRUE(shows("old.cells exists. Overwrite it?"));
    type("n");
    ASSERT_TRUE(shows("Not saved."));
    EXPECT_EQ(read("old.cells"), "precious");
    type("smissing/new.rle\r");
    ASSERT_TRUE(shows("cannot write missing/new.rle"));
    type("sold.cells\ry");
    ASSERT_TRUE(shows("Saved"));
    EXPECT_NE(read("old.cells").find("OO\nOO\n"), std::string::npos);
}

TEST_F(Play, FitsTheBoardAgainAfterAResize) {
    start("echo 'x = 0, y = 0, rule = B3/S23:P30,30\n30o!' | life play --paused");
    const auto row_of = [](const std::string& cell, int count) {
        std::string row = "│";
        while (count-- > 0) row += cell;
        return row + "│";
    };
    ASSERT_TRUE(shows(row_of("▄", 30)));
    resize(100, 40);
    ASSERT_TRUE(shows(row_of("██", 30)));
    ASSERT_TRUE(eventually([&] {
        const std::string text = screen();
        return std::count(text.begin(), text.begin() + std::min(text.find("? keys"), text.size()),
                          '\n') == 39;
    }));
    resize(40, 12);
    ASSERT_TRUE(shows(" gen 0  pop 30"));
}

TEST_F(Play, ColorsItsCellsAndRedrawsOnlyWhatChanged) {
    start("exec life play block --paused");
    ASSERT_TRUE(shows("q quit"));
    EXPECT_TRUE(has_color(40, 11));
    const auto drawn = output().size();
    type("n");
    ASSERT_TRUE(shows("repeats: still"));
    EXPECT_EQ(output().find("█", drawn), std::string::npos);
}

TEST_F(Play, FallsBackToAsciiAndHonoursNoColor) {
    start("export LC_ALL=C NO_COLOR=1; exec life play block --paused");
    ASSERT_TRUE(shows("q quit"));
    EXPECT_TRUE(shows(" ####\n"));
    EXPECT_FALSE(has_color(40, 11));
    EXPECT_TRUE(std::none_of(output().begin(), output().end(), [](char c) { return c & 0x80; }));
}

TEST_F(Play, ControlCRestoresTheTerminal) {
    start("exec life play");
    ASSERT_TRUE(shows("generation"));
    type(control_c);
    EXPECT_EQ(exit_code(), 128 + SIGINT);
    expect_restored();
}

TEST_F(Play, SigtermRestoresTheTerminal) {
    start("exec life play --paused");
    ASSERT_TRUE(shows("generation"));
    kill(child(), SIGTERM);
    EXPECT_EQ(exit_code(), 128 + SIGTERM);
    expect_restored();
}

TEST_F(Play, AnErrorRestoresTheTerminalBeforeItIsShown) {
    write("old.rle", "#CXRLE Gen=18446744073709551615\nx = 3, y = 1\n3o!");
    start("exec life play old.rle");
    EXPECT_EQ(exit_code(), 2);
    expect_restored();
    EXPECT_TRUE(shows("life: "));
}

TEST_F(Play, CanBeSuspendedResumedAndKilledWhileSuspended) {
    start(
        "set -m; life play glider --paused; echo stopped; read line; fg; echo again; read line\n"
        "kill %1; bg; while kill -0 %1; do sleep 0.1; jobs; done; echo gone");
    ASSERT_TRUE(shows("generation 0"));
    type(control_z);
    ASSERT_TRUE(shows("stopped"));
    expect_restored();
    type("\n");
    ASSERT_TRUE(shows("generation 0"));
    type("n");
    ASSERT_TRUE(shows("generation 1"));
    type(control_z);
    ASSERT_TRUE(shows("again"));
    type("\n");
    EXPECT_TRUE(shows("gone"));
    expect_restored();
}

TEST_F(Play, PointsToRunWithoutATerminal) {
    const Result result = shell("life play");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.err,
              "life: the player needs a terminal; 'life run' prints generations without one\n");
    start("export TERM=dumb; exec life play glider");
    EXPECT_EQ(exit_code(), 2);
    EXPECT_TRUE(shows("TERM=dumb"));
}

// A mock solution that logs each request and answers the ticks with its arguments in turn.
class PlaySolution : public TerminalTest {
  protected:
    void start_with(const std::vector<std::string>& replies) {
        write("mock.sh", R"(while read -r request board; do
            echo "$request $board" >> log
            if [ "$request" = new ]; then echo "ok $board"; continue; fi
            [ $# -gt 0 ] || exit
            echo "$1"; shift
        done; echo end >> log)");
        write("blinker.txt", "000\n111\n000\n");
        std::string script = "exec life play blinker.txt --solution sh --solution-arg mock.sh";
        for (const std::string& reply : replies) script += " --solution-arg '" + reply + "'";
        start(script + (replies.size() == 1 ? " --paused" : " --delay 20"));
    }
};

TEST_F(PlaySolution, ARightOneEndsWithSuccess) {
    start_with({"ok 010/010/010/"});
    ASSERT_TRUE(shows("generation 0"));
    type("n");
    ASSERT_TRUE(shows("generation 1"));
    type("q");
    EXPECT_EQ(exit_code(), 0);
    EXPECT_EQ(read("log"), "new 000/111/000/\ntick \nend\n");
}

TEST_F(PlaySolution, AWrongOnePausesWithItsCellsMarked) {
    start_with({"ok 010/010/010/", "ok 100/110/000/", "ok 000/000/000/"});
    ASSERT_TRUE(shows("generation 2: 2 wrong cells; row 0, column 0 should be dead"));
    EXPECT_TRUE(shows("paused  WRONG"));
    EXPECT_TRUE(shows("│XX    │"));
    EXPECT_TRUE(shows("│████OO│"));
    type(control_c);
    EXPECT_EQ(exit_code(), 1);
    expect_restored();
    EXPECT_TRUE(shows("The solution went wrong at generation 2"));
    EXPECT_EQ(read("log"), "new 000/111/000/\ntick \ntick \nend\n");
}

TEST_F(PlaySolution, AFaultIsShownInItsOwnWords) {
    start_with({"ok 010/010/010/", "fault tick() crashed"});
    ASSERT_TRUE(shows("generation 2: tick() crashed"));
    type("q");
    EXPECT_EQ(exit_code(), 1);
}

TEST_F(PlaySolution, AProgramThatEndsIsAFault) {
    start_with({});
    ASSERT_TRUE(shows("generation 1: the solution's program has ended"));
    type("q");
    EXPECT_EQ(exit_code(), 1);
}

TEST_F(PlaySolution, KeysWorkWhileAProgramIsSilent) {
    start("exec life play glider --solution sleep --solution-arg 1000");
    ASSERT_TRUE(shows("generation 0"));
    type("q");
    EXPECT_EQ(exit_code(), 0);
}

TEST_F(PlaySolution, AMissingProgramIsRefused) {
    start("exec life play glider --solution ./missing");
    EXPECT_EQ(exit_code(), 2);
    EXPECT_TRUE(shows("cannot start ./missing"));
}

}  // namespace
}  // namespace life
