#include "lab/formats/formats.h"

#include <gtest/gtest.h>
#include <zlib.h>

#include <random>
#include <sstream>

#include "lab/core/error.h"
#include "lab/formats/detail/bytes.h"
#include "selftest/lab/written.h"

namespace life {
namespace {

using namespace std::string_literals;
using std::string;
using std::to_string;
using Cases = std::vector<std::pair<string, string>>;

// Such as "B3/S23:P3,3 at 0,1: .A./A..", with a letter for each state; or the error.
string describe(const string& bytes, const Overrides& overrides = {}) {
    try {
        const Document document = parse_document(bytes, "f", overrides);
        const Rect box = document.cells.bounding_box();
        string text = document.rule.text() + document.topology.suffix() + " at " +
                      to_string(box.x) + "," + to_string(box.y) + ": ";
        for (auto y = box.y; y < box.bottom(); ++y) {
            if (y > box.y) text += '/';
            for (auto x = box.x; x < box.right(); ++x) {
                const State state = document.cells.get(x, y);
                text += state > 3 ? "<" + to_string(state) + ">" : string(1, ".ABC"[state]);
            }
        }
        return text;
    } catch (const InputError& error) {
        return error.what();
    }
}

void expect_read(const Cases& cases) {
    for (const auto& [bytes, expected] : cases) EXPECT_EQ(describe(bytes), expected) << bytes;
}

// Each expectation is a line number and a part of the cause, such as "2 too large".
void expect_refused(const Cases& cases) {
    for (const auto& [bytes, expected] : cases) {
        const string message = describe(bytes);
        const auto space = expected.find(' ');
        EXPECT_TRUE(message.rfind("f:" + expected.substr(0, space) + ": ", 0) == 0 &&
                    message.find(expected.substr(space + 1)) != string::npos)
            << bytes << "\ngave: " << message << "\nand not: " << expected;
    }
}

string replaced(const string& text, char from, const string& to) {
    string result;
    for (const char c : text) result += c == from ? to : string(1, c);
    return result;
}

string widened(const string& text, std::size_t zeros_before, std::size_t zeros_after) {
    string result;
    for (const char c : text) result += string(zeros_before, 0) + c + string(zeros_after, 0);
    return result;
}

string gzipped(string text) {
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    string packed(deflateBound(&stream, text.size()), 0);
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

const string glider = "B3/S23 at 0,0: .A./..A/AAA";
const string boxed_glider = "B3/S23:P3,3 at 0,0: .A./..A/AAA";

TEST(Reading, EveryFormatSurvivesTheWaysPeopleSaveIt) {
    const Cases clean{{"#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2b\no$3o!\n", glider},
                      {"!Name: Glider\n.O\n..O\nOOO\n", glider},
                      {"!Name: Glider\n.#.\n..#\n###\n", glider},
                      {"!Name: Glider\n. * .\n. . *\n* * *\n", glider},
                      {"!Name: Glider\n.x.\n..x\nxxx\n", glider},
                      {"bob\nbbo\nooo\n", glider},
                      {"[[0 1 0]\n [0 0 1]\n [1 1 1]]\n", boxed_glider},
                      {"#Life 1.05\n#N\n#P 0 0\n.*\n..*\n***\n", glider},
                      {"#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n", glider},
                      {"[[0,1,0],\n[0,0,1],\n[1,1,1]]\n", boxed_glider},
                      {"{{0,1,0},\n{0,0,1},\n{1,1,1,},\n};\n", boxed_glider},
                      {"010/001/111\n", boxed_glider},
                      {"0,1,0\n0,0,1\n1,1,1\n", boxed_glider},
                      {"010\n001\n111\n", boxed_glider}};
    for (const auto& [text, expected] : clean) {
        for (const string& saved :
             {text, text.substr(0, text.size() - 1), text + "\n \n\x1a", "\n" + text,
              "\xef\xbb\xbf" + text, replaced(text, '\n', "\r\n"), replaced(text, '\n', "\r"),
              replaced(text, '\n', "\r\r\n"), replaced(text, '\n', " \t\n"),
              "  " + replaced(text, '\n', "\n  "), "\t" + replaced(text, '\n', "\n\t"),
              replaced(text, ' ', "\xc2\xa0"), "\xff\xfe" + widened(text, 0, 1),
              "\xfe\xff" + widened(text, 1, 0), "\xff\xfe\0\0"s + widened(text, 0, 3),
              gzipped(text), gzipped(gzipped(text)), "```text\n" + text + "```\n",
              gzipped(text.substr(0, 9)) + gzipped(text.substr(9)) + "\0\0"s}) {
            EXPECT_EQ(describe(saved), expected) << saved;
        }
    }
}

TEST(Reading, RleQuirksAreAccepted) {
    expect_read({
        {"X=3,Y=3,RULE=b3 / s23\nbob$bbo$ooo$\n!", glider},
        {"x = 3; y = 3\nbo$2 b o$\n#C Wow!\n3o! x = 1, y = 1\n9o!", glider},
        {"bo$2bo$3o", glider},
        {"3o2!", "B3/S23 at 0,0: AAA"},
        {"x = 3, y = 3,\nrule = B36/S23\no!", "B36/S23 at 0,0: A"},
        {"rule = B3/S23:T9,7, x = 3, y = 3\no!", "B3/S23:T9,7 at 3,2: A"},
        {"x = 3, y = 3\nbo$2bo$3o", glider},
        {"x = 2000000000, y = 1\nbo$2bo$3o!", glider},
        {"#P 5 5\n#R 7 7\n#C A\n#CXRLE Pos=1,1\nx = 3, y = 3\nbo$2bo$3o!", glider},
        {"#r 23/36\nx = 0, y = 0\n1\n2\no2$x!",
         "B36/S23 at 0,0: AAAAAAAAAAAA/............/A..........."},
        {"#CXRLE Gen=9 Pos=-7,4\no!", "B3/S23 at -7,4: A"},
        {"x = 0, y = 0\n5000000000$4294967299bo!", "B3/S23 at 4294967299,5000000000: A"},
        {"x = 0, y = 0, rule = /2/256\noB.X2p\nAqAyO!", "/2/256 at 0,0: AB.<24><25><25><49><255>"},
        {"x = 0, y = 0, rule = B3/S23\n!", "B3/S23 at 0,0: "},
    });
}

TEST(Reading, WhatNewerProgramsWriteIsAccepted) {
    const string row = "B3/S23 at 0,0: AAA";
    expect_read({
        {"x = 3, y = 1\nozo!", row},
        {"x = 3, y = 1\n2ax!", row},
        {"x = 3, y = 1\noCZ! A comment", row},
        {"x = 3, y = 1, h = -1, v = 0\n3o!", row},
        {"x = 3, y = 1, rule = B36/S23:T5,3, color = 1, 2, 3, h=0\n3o!",
         "B36/S23:T5,3 at 1,1: AAA"},
        {"x = 3, y = 1, rule = g4b2s345\nABC!", "345/2/4 at 0,0: ABC"},
        {"#R g4b2s345\nx = 3, y = 1\nABC!", "345/2/4 at 0,0: ABC"},
        {"x = 3, y = 1, rule = B3/S23History\nABC!", "LifeHistory at 0,0: ABC"},
    });
}

TEST(Reading, AMacrocellFileNeedsNoSpaceBeforeItsRuleAndGeneration) {
    for (const string rule : {"#RB36S23", "#R23/36", "#Rhighlife", "#R B36/S23"}) {
        const Document read =
            parse_document("[M2]\n" + rule + "\n#G100\n#Gliders ahead\n*$\n4 0 0 0 1\n", "f");
        EXPECT_EQ(read.rule.text(), "B36/S23");
        EXPECT_EQ(read.generation, 100U);
        EXPECT_EQ(read.comments, std::vector<string>{"Gliders ahead"});
    }
}

TEST(Reading, UnderAnotherRuleTheOddStatesOfHistoryAndSuperAreAlive) {
    const Overrides life{Rule(), {}, {}};
    EXPECT_EQ(describe("rule = B3/S23History\nABCDE!", life), "B3/S23 at 0,0: A.A.A");
    EXPECT_EQ(describe("rule = LifeSuper\nGHMNpA!", life), "B3/S23 at 0,0: A.A.A");
    EXPECT_EQ(describe("rule = LifeInvestigator\nA.A!", life), "B3/S23 at 0,0: A.A");
    EXPECT_EQ(describe("rule = LifeSuper\nCFGH!", {Rule::life_history(), {}, {}}),
              "LifeHistory at 0,0: C<6>A");
    for (const string cells : {"LifeHistory\nAF!", "LifeSuper\nAF!", "LifeInvestigator\nAC!"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "would run differently under B3/S23",
                            describe("rule = " + cells, life));
    }
}

TEST(Reading, PatternsGoOnGridsAsInGolly) {
    const auto dot = [](const string& header, const string& grid) {
        return header + ", rule = B3/S23" + grid + "\no!";
    };
    expect_read({
        {dot("x = 3, y = 3", ":T10,8"), "B3/S23:T10,8 at 4,3: A"},
        {dot("x = 4, y = 2", ":P9,7"), "B3/S23:P9,7 at 2,2: A"},
        {dot("x = 0, y = 0", ":P10,8"), "B3/S23:P10,8 at 0,0: A"},
        {dot("x = 11, y = 3", ":P10,8"), "B3/S23:P10,8 at 0,0: A"},
        {dot("#CXRLE Pos=0,0\nx = 2, y = 2", ":P10,8"), "B3/S23:P10,8 at 5,4: A"},
        {dot("x = 5, y = 3", ":T0,68"), "B3/S23:T0,68 at -2,33: A"},
    });
    const Overrides small{{}, {}, Size{5, 5}};
    EXPECT_EQ(describe("#CXRLE Pos=900,900\no!", small), "B3/S23:P5,5 at 2,2: A");
    EXPECT_EQ(describe("#Life 1.06\n-2 2", small), "B3/S23:P5,5 at 0,4: A");
}

TEST(Reading, EmptyLinesAreRowsInPlaintextButNotInLife105) {
    expect_read({
        {"!c\n\n.*\n\nO", "B3/S23 at 0,1: .A/../A."},
        {"#Life 1.05\n#R 23/36\n#P\n.*\n\n*\n#P -1 0\n*..", "B36/S23 at -1,0: A.A/.A."},
        {"#P 2 2\n*\n#P 4 2\n*", "B3/S23 at 2,2: A.A"},
        {"#life 1.06\n+1,\t-1\n1 -1\n-1;-1", "B3/S23 at -1,-1: A.A"},
    });
}

TEST(Reading, PicturesMayBeDrawnWithHashes) {
    expect_read({
        {".#.\n..#\n###", glider},
        {"###", "B3/S23 at 0,0: AAA"},
        {"#\n#\n#", "B3/S23 at 0,0: A/A/A"},
        {"##.\n#.#\n.#.", "B3/S23 at 0,0: AA./A.A/.A."},
        {"# A glider\n###\n#..\n.#.", "B3/S23 at 0,0: AAA/A../.A."},
        {"#####\n#C A dot\n#####\no!", "B3/S23 at 0,0: A"},
    });
}

const string upturned_glider = "B3/S23 at 0,0: AAA/A../.A.";

TEST(Reading, PicturesMayHaveCrossesAndGaps) {
    expect_read({
        {". * .\n. . *\n* * *", glider},
        {".x.\n..x\nxxx", glider},
        {"XXX\nX..\n.X.", upturned_glider},
        {"!Name: Glider\n.X\n..x\nXXX", glider},
        {"x x x\nx . .\n. x .", upturned_glider},
        {"O O O\nO\n. O", upturned_glider},
        {".\t*\t.\n.\t.\t*\n*\t*\t*", glider},
        {".  O  .\n.  .  O\nO  O  O", glider},
        {"# A glider\n# # #\n# . .\n. # .", upturned_glider},
        {"# . #\n# # .", "B3/S23 at 0,0: A.A/AA."},
        {"# ...\n.O\n..O\nOOO", glider},
    });
}

TEST(Reading, PicturesWithTwoReadingsAreRefused) {
    expect_refused({
        {"* *\n* *", "1 could be a dead cell"},
        {". * .\n***", "2 not spaced like"},
        {". * .\n*   *", "2 not spaced like"},
        {".*.\n* *", "2 could be a dead cell"},
        {".X.\nOXO", "2 both with 'x' and otherwise"},
        {"XOX\nOXO", "1 known format"},
    });
}

TEST(Reading, LinesOfBAndOAreRowsIfNothingElseEndsThem) {
    expect_read({
        {"bob\nbbo\nooo!", glider},
        {"#N Glider\nbo\n2bo\n3o\n!", glider},
        {"x = 3, y = 3\nbob\nbbo\nooo!", glider},
        {"x = 3, y = 3\nob\no!", "B3/S23 at 0,0: A.A"},
        {"b o b\nb b o\no o o", glider},
        {"ooo\nobb\nbob", upturned_glider},
        {"o o o\no b b\nb o b", upturned_glider},
        {"bo\n$2b\no$3o!", glider},
        {"x = 3, y = 1\nob\no!", "B3/S23 at 0,0: A.A"},
        {"2" + string(68, 'o') + "\nbo!", "B3/S23 at 0,0: " + string(69, 'A') + ".A"},
    });
}

TEST(Reading, MatricesComeInManySpellings) {
    for (const string text :
         {"0;1;0\n0;0;1\n1;1;1", "0\t1\t0\n0\t0\t1\n1\t1\t1", "0  1 0\n\n 0 0 1\n\n1 1 1",
          "0, 1, 0,\n0, 0, 1,\n1, 1, 1,\n,,,", ",0,1,0\n,0,0,1\n,1,1,1",
          "sep=;\n0,0;1,0;0,0\n\"0\";\"0\";\"1\"\nTRUE;true;1.000e+00",
          "Board 1,,\n\na,b,c\n0,1,0\n# Two more.\n0,0,1\n1,1,1", "Generation 0\n010\n001\n111",
          "3x3 glider\n010\n001\n111", "My board!\n0 1 0\n0 0 1\n1 1 1",
          "1 glider\n0,1,0\n0,0,1\n1,1,1",
          "Glider:\n[[0, true, 0], // one\n[false, 0, \"1\"], [1.0, 1, 1]]"}) {
        EXPECT_EQ(describe(text), boxed_glider) << text;
    }
}

TEST(Reading, DamagedRleIsRefusedWithItsLine) {
    const string header = "#C\nx = 3, y = 3\n";
    expect_refused({
        {header + "bo$2bo$", "3 cut off"},
        {header + "bo$2bo$3", "3 cut off"},
        {header, "2 cut off"},
        {header + "bo$\n2b?!", "4 '?!'"},
        {header + "bo$\nzero or more!", "4 'zero or more!'"},
        {header + "oBo!", "3 state 2,"},
        {header + ".C!", "3 state 3,"},
        {"x = 1, y = 1, rule = LifeSuper\no!", "1 History and Super"},
        {"x = 1, y = 1, rule = B3/S23Investigator\no!", "1 Investigator rules"},
        {"x = 1, y = 1, rule = LifeHistory\nG!", "2 state 7,"},
        {header + "This is a glider!", "3 state 20"},
        {header + "0o!", "3 zero"},
        {header + "1 2o!", "3 space"},
        {header + "BO!", "3 state 2,"},
        {header + "4294967299o!", "3 too many live cells"},
        {header + "99999999999999999999b!", "3 run length too large"},
        {header + "5000000000000000000bo!", "3 from the origin"},
        {header + "9000000000000000000$9000000000000000000$o!", "3 too large"},
        {"x = 1, y = 1, rule = /2/256\nyP!", "2 state 256"},
        {"x = -3, y = 3\no!", "1 negative"},
        {"x = 1, y = 1, rule = B3/S23 o!", "1 line of their own"},
        {"x = 1, y = 1, glider\no!", "1 'glider'"},
        {"```\nx = 1, y = 1\n?!\n```", "3 '?!'"},
        {"x = three\no!", "1 whole number"},
        {"x = 3, y = 3, rule = B3/S23H\no!", "1 hexagonal"},
        {"#C\nx = 4, y = 1, rule = B3/S23:T3,3\n4o!", "2 does not fit"},
        {"#CXRLE Pos=5,0\nx = 1, y = 1, rule = B3/S23:P10,8\no!", "2 at 5,0 does not fit"},
        {"#CXRLE Gen=-1\no!", "1 Gen"},
        {"A glider\nx = 3, y = 3\no!", "1 #C"},
    });
}

TEST(Reading, OtherDamageIsRefusedWithItsLine) {
    expect_refused({
        {"", "1 empty"},
        {"#C Nothing.", "1 only comments"},
        {"Dear reader,\nhello.", "1 known format"},
        {"#MCell 4.20", "1 MCell"},
        {"PK\x03\x04", "1 zip"},
        {".O\n\0"s, "2 zero byte"},
        {"\xff\xfeO\0\n\0O"s, "2 cut off"},
        {"!\n.O\n.\x1b[0m", "3 '?[0m'"},
        {"!\n O\nO", "3 indented"},
        {"#.#\n.O.", "2 both with '#' and otherwise"},
        {"###\n# #\n###", "2 could be a row"},
        {"# Glider\n#\n.#.\n..#\n###", "2 could be a row"},
        {"! \"glider\"\n2k3h@!\n.*\n..*\n***", "1 dblife files are not supported"},
        {"5k@!\n.O", "1 dblife"},
        {"!\n.O\n12.O3.2O", "3 dblife"},
        {"#Life 1.05\n*\n#P\n*", "3 missing"},
        {"#Life 1.06\n1 2\n3", "3 missing"},
        {"#Life 1.06\n1 2 3", "2 one pair"},
        {"#Life 1.06\n1.5 2", "2 whole number"},
        {"#Life 1.06\n99999999999999999999 2", "2 too large"},
        {"Glider\n.O\n..O\nOOO", "1 start with '!'"},
        {",0,1,2\n0,0,1,0", "1 column numbers"},
        {widened("01\n", 0, 1), "1 UTF-16 with no byte-order mark"},
        {"{{0 1}}", "1 expected ','"},
        {"[[0],\n[1]\n[1]]", "3 expected ','"},
        {"0,1\n1", "2 ragged"},
        {"0,x\n1,0", "1 'x'"},
        {"x,0\n1,0", "1 'x'"},
        {"01x\n010", "1 'x'"},
        {"010\n0-1", "2 '-'"},
        {"0,1\n#N/A,0", "2 '#N/A'"},
        {"0,1\n0,2", "2 state 2"},
        {"0,1\n0,0.5", "2 '0.5'"},
        {"0,,1\n0,1,1", "1 cell 2 is empty"},
        {",,,\n,1,1,\n,1,1,", "1 no zeros"},
        {"[[0,1],\n[1]]", "2 ragged"},
        {"[[0,1],\n[1,0]", "2 the text ends"},
        {"[[0]]\n[[1]]", "2 nothing after the matrix"},
        {"[[0,\n-1\n]]", "2 '-1'"},
        {"[0,1]", "1 a row in brackets"},
        {"{\"matrix\": [[1]]}", "1 a row in brackets"},
        {string(100'000, '['), "1 '[[["},
    });
}

TEST(Reading, WhatIsIgnoredOrAssumedIsNoted) {
    const auto notes = [](const string& bytes) {
        string all;
        for (const string& note : parse_document(bytes, "f").notes) all += note;
        return all;
    };
    EXPECT_EQ(notes("!\n!Rule: B36/S23\nO"),
              "f:2: a rule in a comment is not applied, so this runs as B3/S23");
    EXPECT_EQ(notes("#C Rule B36/S23\nx = 1, y = 1, rule = B36/S23\no!"), "");
    EXPECT_EQ(notes("#P 5 5\no!"), "f:1: the position in '#P 5 5' is ignored");
    EXPECT_EQ(notes("x = 1, y = 1\no!\nNext:\nx = 3, y = 1\n3o!"),
              "f:4: a second pattern is ignored");
    EXPECT_EQ(notes("o! 3o$o!"), "f:1: a second pattern is ignored");
    EXPECT_EQ(notes("o! Found by Bob!"), "");
    EXPECT_EQ(notes("[M2] (golly 3.3)\n#R B3/S23\n"),
              "f:2: there are no cells; if there should be, the file is cut off");
    for (const string cut : {"[M2]\n$\n", "[M2]\n*$\n4 0 0 0 1"}) {
        EXPECT_PRED_FORMAT2(testing::IsSubstring, "may be cut off", notes(cut));
    }
    EXPECT_EQ(notes(written({{}, {}, {}, 0, Format::macrocell, "", "", {}})), "");
    EXPECT_EQ(notes("bo\nob\noo"), "f:2: with no '$', each line is read as a row");
    EXPECT_EQ(notes("o$o"), "f:1: there is no closing '!'; check that the pattern is whole");
}

TEST(Reading, AGzipFileCutAnywhereOrAlteredIsRefused) {
    string packed = gzipped("x = 3, y = 3\nbo$2bo$3o!");
    for (std::size_t size = 2; size < packed.size(); ++size) {
        EXPECT_NE(describe(packed.substr(0, size)).find("gzip data is cut off"), string::npos);
    }
    packed[packed.size() - 6] ^= 1;
    expect_refused({{packed, "2 gzip data is damaged"}});
}

TEST(Reading, SizesPastTheLimitsAreRefused) {
    const string packed = gzipped(string(100'000, ' '));
    EXPECT_EQ(detail::decode(packed, "f", 100'000).size(), 100'000U);
    EXPECT_THROW(detail::decode(packed, "f", 99'999), InputError);
    EXPECT_THROW(common::read_file("/dev/zero", 1), common::UserError);
}

TEST(Writing, RleIsExactAndKeepsTheCredits) {
    Document document = parse_document(
        "!Name: Two\n!Author: Andr\xe9\n!Red \x1b[31m\n\n..OOO.........O\n\n\n..O", "f");
    document.format = Format::rle;
    EXPECT_EQ(written(document),
              "#CXRLE Pos=2,1\n#N Two\n#O Andr\xc3\xa9\n#C Red ?[31m\n"
              "x = 13, y = 4, rule = B3/S23\n3o9bo3$o!\n");
    EXPECT_EQ(written({}), "x = 0, y = 0, rule = B3/S23\n!\n");
}

TEST(Writing, AMatrixWithNoCellsGetsNone) {
    for (const Format format : {Format::text, Format::csv, Format::cells}) {
        Document document = parse_document("[]", "f");
        document.format = format;
        EXPECT_EQ(written(document), "");
    }
}

TEST(Writing, ACommentCannotBreakOutOfItsLine) {
    Document document;
    document.comments = {"one\n3o!", string(60, 'a') + " " + string(20, 'b')};
    EXPECT_EQ(written(document), "#C one?3o!\n#C " + string(60, 'a') + "\n#C " + string(20, 'b') +
                                     "\nx = 0, y = 0, rule = B3/S23\n!\n");
}

Document random_document(std::mt19937& random, int states, Edges edges) {
    const Size size{1 + std::int64_t(random() % 3 == 0 ? 0 : random() % 200),
                    1 + std::int64_t(random() % 6)};
    const std::int64_t shift = edges == Edges::open ? -std::int64_t(random()) * 1000 : 0;
    const unsigned run_length = 1 + random() % 30;
    PatternBuilder builder;
    State state = 0;
    for (std::int64_t i = 0; i < size.width * size.height; ++i) {
        if (random() % run_length == 0) state = random() % 2 == 0 ? 0 : random() % states;
        builder.add_cell(shift + i % size.width, shift + i / size.width, state);
    }
    Document document;
    document.cells = builder.build();
    document.rule = Rule(1 << 2, 1 << 4, states);
    document.topology = {edges, size.width, size.height};
    document.generation = random();
    return document;
}

TEST(Writing, RandomDocumentsReadBackTheSame) {
    std::mt19937 random(1);
    for (int round = 0; round < 360; ++round) {
        const int states = round % 4 < 2 ? 2 : round % 4 == 2 ? 10 : 256;
        Document document = random_document(random, states, Edges(round % 3));
        const string rle = written(document);
        SCOPED_TRACE(rle);
        const Document again = parse_document(rle, "f");
        ASSERT_TRUE(again.cells == document.cells && again.rule == document.rule &&
                    again.topology == document.topology && again.generation == document.generation);
        std::istringstream lines(rle);
        for (string line; std::getline(lines, line);) ASSERT_LE(line.size(), 70U);

        // The other formats need to be told what they do not hold.
        const Topology& grid = document.topology;
        const Overrides told{document.rule, grid.edges(), Size{grid.width(), grid.height()}};
        const Rect box = document.cells.bounding_box();
        for (const auto& [format, max_state] : {std::pair{Format::json, 255},
                                                {Format::csv, 255},
                                                {Format::text, 9},
                                                {Format::cells, 1},
                                                {Format::life106, 1}}) {
            document.format = format;
            if (document.cells.max_state() > max_state) {
                ASSERT_THROW(written(document), InputError);
                continue;
            }
            const bool placed = grid.finite() || format == Format::life106;
            ASSERT_TRUE(parse_document(written(document), "f", told).cells ==
                        (placed ? document.cells : document.cells.translated(-box.x, -box.y)))
                << written(document);
        }
    }
}

}  // namespace
}  // namespace life
