// Compares the `life` command with bgolly, cell for cell and place for place.

#include <regex.h>

#include <array>
#include <iostream>
#include <random>

#include "lab/formats/formats.h"
#include "selftest/lab/shell.h"

namespace life {
namespace {

namespace fs = std::filesystem;

bool matches(const std::string& text, const std::string& expression) {
    regex_t compiled;
    EXPECT_EQ(regcomp(&compiled, expression.c_str(), REG_EXTENDED | REG_NOSUB), 0);
    const bool found = regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
    regfree(&compiled);
    return found;
}

bool is_macrocell(const std::string& file) { return matches(file, "\\.mc(\\.gz)?$"); }

class Golly : public ShellTest {
  protected:
    void SetUp() override {
        ShellTest::SetUp();
        if (!fs::exists(BGOLLY) || !fs::exists(GOLLY_DATA "/Patterns")) {
            GTEST_SKIP() << "the golly package is not installed";
        }
    }

    // Cells in the coordinates of files, whatever the grid.
    Pattern read_cells(const std::string& name) const {
        return read_document(path(name), {{}, Edges::open, {}}).cells;
    }

    static std::string bgolly_for(const Rule& rule, const std::string& two_state_algorithm) {
        const bool table = rule == Rule::wireworld() || rule == Rule::life_history();
        return "'" BGOLLY "' -s '" GOLLY_DATA "/Rules/' -a " + (table ? "RuleLoader"
                                                                : rule.states() > 2
                                                                    ? "Generations"
                                                                    : two_state_algorithm);
    }

    // Some have too many cells to lay out. life writes equal cells as equal lines of macrocell.
    void expect_same_macrocell_as_bgolly(const std::string& file, int generations) const {
        const Document start = read_document(path(file), {{}, {}, {}, true});
        const std::string bgolly = bgolly_for(start.rule, "HashLife") + " -q -q -m " +
                                   std::to_string(start.generation + generations);
        const auto squares_of = [&](const std::string& name) {
            return output_of("life run -n 0 " + name + " | grep -v '^#[CNO]'");
        };
        const std::string leap =
            start.topology == Topology() ? " -i " + std::to_string(generations) : "";
        output_of("life run '" + file + "' -o ours.mc.gz -n " + std::to_string(generations) +
                  " && " + bgolly + leap + " -o theirs.mc '" + file + "' && " + bgolly +
                  " -o reread.mc ours.mc.gz");
        const std::string ours = squares_of("ours.mc.gz");
        EXPECT_TRUE(ours == squares_of("theirs.mc")) << file << " runs differently";
        EXPECT_TRUE(ours == squares_of("reread.mc")) << file << " is read back differently";
    }

    // bgolly saves no position, so a second run asks it where the cells are.
    Pattern run_bgolly(const std::string& file, const Rule& rule, int generations) const {
        const std::string bgolly = bgolly_for(rule, "QuickLife");
        std::string script = "load input\n";
        for (int i = 0; i < generations; ++i) script += "step 1\n";
        write("script", script + "edges\nquit\n");
        const auto last = read_document(path(file)).generation + generations;
        const std::string out =
            output_of("cp '" + file + "' input && " + bgolly + " -q -q -o golly.rle -m " +
                      std::to_string(last) + " input >&2 && " + bgolly +
                      " --exec script | grep Bounding | tr -d ,");
        std::int64_t x = 0;
        std::int64_t y = 0;
        const std::string label = "Bounding box ";
        std::istringstream(out.substr(label.size())) >> x >> y;
        return read_cells("golly.rle").translated(x, y);
    }

    void expect_same_as_bgolly(const std::string& file, int generations) const {
        output_of("life run '" + file + "' -o ours.rle -n " + std::to_string(generations));
        const Pattern ours = read_cells("ours.rle");
        const Pattern theirs = run_bgolly(file, read_document(path(file)).rule, generations);
        EXPECT_TRUE(ours == theirs) << file << " gives " << ours.population() << " cells, against "
                                    << theirs.population() << " in bgolly";
    }

    // What a refusal must name, or "" if the file must load. Judged without our readers.
    std::string reason_to_refuse(const std::string& file) const {
        if (matches(file, "\\.mcl$")) return "MCell";
        if (matches(file, "\\.zip$")) return "zip";
        if (matches(file, "\\.lua$")) return "Lua";
        std::string rule = output_of(
            "gzip -dcf '" + file + "' | tr -d '\\r ' | " +
            (is_macrocell(file) ? "sed -n 's/^#R//p'" : "sed -n '/^x=/{s/.*rule=//p;q;}'"));
        rule = rule.substr(0, rule.find('\n'));
        if (matches(rule, "^B0[0-8]*/S[0-8]*$")) return "B0";
        const std::string list = "[BS]?([0-8]-?[a-z]*)*";
        const bool ours = matches(rule, "^((" + list + "[/_]" + list +
                                            "(/[0-9]+)?|LifeHistory|WireWorld)(:[PT][0-9,]+)?)?$");
        return ours ? "" : rule;
    }
};

TEST_F(Golly, CollectionMatchesOrIsRefusedByName) {
    int compared = 0;
    int refused = 0;
    for (const auto& entry : fs::recursive_directory_iterator(GOLLY_DATA "/Patterns")) {
        if (!entry.is_regular_file()) continue;
        const std::string file = entry.path();
        const std::string reason = reason_to_refuse(file);
        if (reason.empty()) {
            is_macrocell(file) ? expect_same_macrocell_as_bgolly(file, 128)
                               : expect_same_as_bgolly(file, 100);
            ++compared;
            continue;
        }
        const Result result = shell("life run < '" + file + "'");
        EXPECT_EQ(result.status, 2) << file;
        EXPECT_EQ(result.out, "") << file;
        EXPECT_NE(result.err.find(reason), std::string::npos) << file << ": " << result.err;
        ++refused;
    }
    std::cout << compared << " files compared, " << refused << " refused\n";
    EXPECT_GE(compared, 200);
    EXPECT_GE(refused, 140);
}

TEST_F(Golly, RandomBoardsMatch) {
    int seed = 0;
    for (const char* rule : {"B3/S23", "B36/S125", "/2/3", "345/2/4", "23/34/40", "WireWorld",
                             "B3/S2-i34q", "2-a3/2-a4i/5"}) {
        for (const char* grid : {" --edges open", ":P65,31", ":T64,33", ":T7,130", ":T0,20"}) {
            const std::string flags = std::string("--rule ") + rule + grid + " --density 0.45";
            SCOPED_TRACE(flags);
            // Ageing the soup first puts cells of every state into the file that both read.
            output_of("life run --random -n 35 -o soup.rle --seed " + std::to_string(++seed) + " " +
                      flags);
            expect_same_as_bgolly("soup.rle", 40);
        }
    }
}

// Each letter alone, on a soup that has every neighborhood.
TEST_F(Golly, LettersMeanTheSame) {
    for (const char letter : std::string("aceijknqrtwyz")) {
        std::string list;
        for (int count = 1; count <= 7; ++count) {
            const std::array<std::string, 4> own{"ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
            if (own[std::min(count, 8 - count) - 1].find(letter) == std::string::npos) continue;
            list += std::to_string(count) + letter;
        }
        SCOPED_TRACE(list);
        output_of(
            "life run --random -n 0 -o soup.rle --seed 1 --size 99x99 --density 0.5 --edges open "
            "--rule B" +
            list + "/S" + list);
        expect_same_as_bgolly("soup.rle", 1);
    }
}

TEST_F(Golly, IdentifyGivesUpOnAHugePatternWithinItsMemory) {
    const std::string identify =
        "life identify '" GOLLY_DATA "/Patterns/HashLife/metapixel-galaxy.mc.gz'";
    EXPECT_EQ(output_of(identify + " --memory 256"),
              "unknown: at generation 0 the search needs more memory; --memory allows it\n");
}

TEST_F(Golly, LifeHistoryMatchesWithEveryState) {
    std::mt19937 random(1);
    for (const char* grid : {"", ":P40,30", ":T40,30", ":T0,30"}) {
        std::string text = std::string("x = 40, y = 30, rule = LifeHistory") + grid + "\n";
        for (int cell = 1; cell <= 40 * 30; ++cell) {
            text += random() % 40 == 0 ? 'F' : "...ABBCDDE"[random() % 10];
            if (cell % 40 == 0) text += "$\n";
        }
        write("marked.rle", text + "!\n");
        for (const int generations : {1, 30}) expect_same_as_bgolly("marked.rle", generations);
    }
}

TEST_F(Golly, PatternsArePlacedOnGridsAlike) {
    for (const char* grid : {":P10,8", ":T9,7", ":T0,7", ":P9,0"}) {
        for (const char* header :
             {"x = 3, y = 3", "x = 4, y = 6", "x = 0, y = 0", "x = 11, y = 3", "x = 3, y = 9",
              "#CXRLE Pos=-4,1\nx = 3, y = 3", "#C First.\n#CXRLE Pos=-4,1\nx = 3, y = 3"}) {
            write("glider.rle", header + std::string(", rule = B3/S23") + grid + "\nbo$2bo$3o!\n");
            SCOPED_TRACE(read("glider.rle"));
            expect_same_as_bgolly("glider.rle", 2);
        }
    }
}

TEST_F(Golly, ReadsOurMacrocellUnderEveryRule) {
    for (const char* rule : {"B36/S23", "B2-a/S12", "345/2/4", "WireWorld", "LifeHistory"}) {
        for (const char* grid : {" --edges open", ":T33,20"}) {
            SCOPED_TRACE(std::string(rule) + grid);
            output_of(std::string("life run --random --seed 1 -n 5 -o soup.mc --rule ") + rule +
                      grid);
            expect_same_macrocell_as_bgolly("soup.mc", 16);
        }
    }
}

TEST_F(Golly, ReadsWhatWeWrite) {
    output_of("life run acorn -n 300 -o acorn.rle && life run acorn.rle -n 0 -o acorn.lif");
    output_of("life run gosper-gun -n 0 -o gun.cells");
    for (const char* file : {"acorn.rle", "acorn.lif", "gun.cells"}) {
        expect_same_as_bgolly(file, 10);
    }
}

// As bgolly runs it, a period moves the whole pattern by the displacement, but for its oldest
// debris. So the move explains most of its cells.
TEST_F(Golly, PuffersAndRakesMoveAsIdentified) {
    struct Case {
        std::string file;
        std::string kind;
        int period;
        int dx;
        int dy;
    };
    for (const Case& known :
         std::vector<Case>{{"Puffers/puffer-train", "puffer", 140, 70, 0},
                           {"Rakes/2c5-engineless-rake-p185", "rake", 185, -74, 0},
                           {"Rakes/c3-forward-rake-p159", "rake", 159, 0, -53},
                           {"Rakes/spider-rake", "rake", 360, 0, -72}}) {
        const std::string file = GOLLY_DATA "/Patterns/Life/" + known.file + ".rle";
        const std::string answer = output_of("life identify --limit 20000 " + file);
        EXPECT_EQ(answer.substr(0, answer.find(')')),
                  known.kind + ", period " + std::to_string(known.period) + ", displacement (" +
                      std::to_string(known.dx) + ", " + std::to_string(known.dy));
        const Pattern before = run_bgolly(file, Rule(), 8000);
        const Pattern after = run_bgolly(file, Rule(), 8000 + known.period);
        std::uint64_t unexplained = 0;
        before.translated(known.dx, known.dy)
            .for_each_cell([&](std::int64_t x, std::int64_t y, State) {
                unexplained += after.get(x, y) == 0;
            });
        EXPECT_GT(after.population(), before.population()) << known.file;
        EXPECT_LT(unexplained, before.population() / 4) << known.file;
    }
}

}  // namespace
}  // namespace life
