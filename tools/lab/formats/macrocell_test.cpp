#include <gtest/gtest.h>

#include <array>
#include <random>

#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "selftest/lab/written.h"

namespace life {
namespace {

using std::string;

const Overrides as_tree{{}, {}, {}, true};

Pattern cells_of(const string& text) { return parse_document(text, "f").cells; }

template <class Work>
string refusal_of(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

// A block in each 8x8 square of 2^level cells a side.
string field_of_blocks(int level) {
    string text = "[M2] (life)\n#R B3/S23\n**$**$\n";
    for (int size = 4; size <= level; ++size) {
        const string part = " " + std::to_string(size - 3);
        text += std::to_string(size) + part + part + part + part + "\n";
    }
    return text;
}

TEST(Macrocell, PutsTheLastQuarterAtZeroOne) {
    const string glider = "#CXRLE Pos=0,1\nbo$2bo$3o!";
    EXPECT_EQ(cells_of("[M2]\n.*$..*$***$\n4 0 0 0 1\n"), cells_of(glider));
    EXPECT_EQ(cells_of("[M2]\n$$$$.....*$......*$....***"), cells_of(glider));
    EXPECT_EQ(cells_of("[M2]\n...*$$$$$$$*......*"), cells_of("#CXRLE Pos=-4,-3\n3bo7$o6bo!"));
    EXPECT_EQ(cells_of("[M2]\n#R WireWorld\n1 1 2 0 3"),
              cells_of("#CXRLE Pos=-1,0\nrule = WireWorld\nAB$.C!"));
    EXPECT_EQ(cells_of("[M2] (golly 3.3)\n"), Pattern());
}

string from_lifelib(const string& rule, const string& states) {
    return "[M2] (lifelib)\n#CLL state-numbering lifelib\n#R " + rule + "\n1 " + states + "\n";
}

Pattern square_of(const string& rule, const string& rle) {
    return cells_of("#CXRLE Pos=-1,0\nrule = " + rule + "\n" + rle);
}

TEST(Macrocell, ReadsTheStatesAsLifelibNumbersThem) {
    const std::vector<std::array<string, 3>> cases{
        {"B2/S/3", "1 2 0 1", "AB$.A!"},        {"B2/S345/4", "1 6 2 0", "AB$C!"},
        {"g5b2-as12", "1 10 6 2", "AB$CD!"},    {"/2/256", "1014 2 0 0", "ByO!"},
        {"LifeHistory", "3 2 11 10", "AB$CD!"}, {"LifeHistory", "15 14 1 0", "ED$A!"},
        {"WireWorld", "1 2 3 0", "AB$C!"}};
    for (const auto& [rule, states, rle] : cases) {
        Document document = parse_document(from_lifelib(rule, states), "f");
        EXPECT_EQ(document.cells, square_of(rule, rle)) << rule;
        EXPECT_EQ(cells_of(written(document)), document.cells) << rule;
    }
    EXPECT_EQ(cells_of("[M2]\n#CLL state-numbering golly\n#R /2/4\n1 1 2 3 0\n"),
              square_of("/2/4", "AB$C!"));
}

TEST(Macrocell, ReadsLifelibsStatesByTheFilesOwnRule) {
    const Overrides life{Rule(), {}, {}};
    EXPECT_EQ(parse_document(from_lifelib("B36/S23History", "3 2 11 10"), "f", life).cells,
              square_of("life", "o$o!"));
    const Overrides longer{parse_rule("/2/9").rule, {}, {}};
    EXPECT_EQ(parse_document(from_lifelib("/2/4", "1 6 2 0"), "f", longer).cells,
              square_of("/2/9", "AB$C!"));
}

TEST(Macrocell, DropsMarginsOfAnySize) {
    string text = "[M2]\n*$\n";
    for (int level = 4; level < 100; ++level) {
        text += std::to_string(level) + " " + std::to_string(level - 3) + " 0 0 0\n";
    }
    EXPECT_EQ(cells_of(text + "100 0 0 0 97"), cells_of("#CXRLE Pos=0,1\no!"));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "from the origin",
                        refusal_of([&] { cells_of(text); }));
}

TEST(Macrocell, KeepsEverythingUnderEveryRule) {
    std::mt19937_64 random(1);
    for (const char* rule :
         {"B3/S23", "B2-a/S12:T40,33", "/2/256", "WireWorld:P35,50", "LifeHistory:T0,33"}) {
        const ParsedRule parsed = parse_rule(rule);
        Document document{{},       parsed.rule,       parsed.topology.value_or(Topology()),
                          random(), Format::macrocell, "Name",
                          "Author", {"A comment."}};
        PatternBuilder builder;
        for (int i = 0; i < 300; ++i) {
            builder.add_cell(random() % 33, random() % 33, random() % parsed.rule.states());
        }
        for (const auto far : {limits::max_coordinate, -limits::max_coordinate}) {
            if (!parsed.topology) builder.add_cell(far, far);
        }
        document.cells = builder.build();
        Document again = parse_document(written(document), "f");
        EXPECT_EQ(again.format, Format::macrocell);
        again.format = document.format = Format::rle;
        EXPECT_EQ(written(again), written(document));
    }
}

TEST(Macrocell, HoldsMoreCellsThanAnyOtherFormat) {
    const string text = field_of_blocks(27);
    Document document = parse_document(text, "f", as_tree);
    EXPECT_EQ(document.tree.value_or(Quadtree()).population(), std::uint64_t{1} << 50);
    EXPECT_EQ(written(document), text);
    for (const Format format : {Format::rle, Format::json, Format::life106}) {
        document.format = format;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, ".mc",
                            refusal_of([&] { check_writable(document); }));
    }
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "too many live cells",
                        refusal_of([&] { cells_of(text); }));
}

TEST(Macrocell, RefusesDamageWithItsLine) {
    const std::vector<std::pair<string, string>> cases{
        {"*********$", "f:2: a leaf has 8 rows"},
        {"$$$$$$$$*$", "f:2: a leaf has 8 rows"},
        {"*o$", "f:2: unexpected character"},
        {"*$\n4 0 0 0 2", "f:3: square 2 is used before"},
        {"*$\n5 0 0 0 1", "f:3: square 1 has size 3"},
        {"*$\n4 0 0 1", "f:3: a quarter of the square is missing"},
        {"*$\n4 0 0 1 1 1", "f:3: a square has four quarters"},
        {"*$\n4 0 0 -1 1", "f:3: a quarter of the square must be a whole number"},
        {"*$\n4 0 0 0 1\n**$", "f:4: the file is cut off"},
        {"*$\n**$", "f:3: the file is cut off"},
        {"0 0 0 0 0", "f:2: the size of a square is 1 or more"},
        {"1 0 2 0 0", "f:2: a cell has state 2"},
        {"*$\n#R B36/S23", "f:3: the rule must come before"},
        {"#CLL state-numbering lifelib\n#R /2/4\n1 3 0 0 0", "f:4: this file numbers its states"},
        {"#CLL state-numbering lifelib\n#R /2/4\n1 10 0 0 0", "has no state 10"},
        {"#CLL state-numbering lifelib\n#R LifeHistory\n1 5 0 0 0", "has no state 5"},
        {"*$\n#CLL state-numbering lifelib", "f:3: the numbering must come before"},
        {"#R JvN29", "f:2: rule 'JvN29'"},
        {"#G 18446744073709551616", "f:2: the generation is too large"},
        {"#R B3/S23:T4,4\n*$", "does not fit"},
        {"some prose", "f:2: a square is five numbers"},
    };
    for (const auto& [text, cause] : cases) {
        const string file = "[M2]\n" + text;
        EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, refusal_of([&] { cells_of(file); }));
    }
}

TEST(LifeHistory, KeepsItsLiveCellsUnderAnotherRule) {
    for (const char* text :
         {"#CXRLE Pos=0,1\nrule = LifeHistory\nCB$DE!",
          "[M2]\n#R LifeHistory\n1 3 2 4 5\n2 1 0 0 0\n3 2 0 0 0\n4 0 0 0 3\n"}) {
        const Document document = parse_document(text, "f", {Rule(), {}, {}});
        EXPECT_EQ(document.cells, cells_of("#CXRLE Pos=0,1\no$bo!"));
        EXPECT_EQ(
            document.notes,
            std::vector<string>{"f:2: the live cells were kept under B3/S23; dropped: the "
                                "trail (state 2), the marks on live cells (3), "
                                "the marks on dead cells (4), the marks on starting cells (5)"});
    }
}

}  // namespace
}  // namespace life
