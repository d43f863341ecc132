#include "kata/review/marks/marks.h"

#include <cmath>
#include <numeric>

#include "in_folder.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// A letter a test: p passes, f fails, s is skipped and t runs out of time.
Records outcomes(const std::string& letters) {
    const Words names = {"Start.reads",   "Rules.survives", "Rules.born",   "Rules.at_once",
                         "Edges.corners", "Edges.sides",    "Shapes.empty", "Shapes.wide"};
    Records tests;
    for (std::size_t at = 0; at < letters.size(); ++at)
        tests.push_back({names[at], Record::Outcome(std::string("pfst").find(letters[at]))});
    return tests;
}

class Marks : public InFolder {
  protected:
    Marks() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-kata"); }

    Scheme scheme(const std::string& text = "") const {
        write("scheme.txt", text);
        return read_scheme(folder() / "scheme.txt", outcomes("ppffffpf"));
    }

    double score(const std::string& letters, const std::string& text = "") const {
        return mark_for(scheme(text), outcomes(letters)).score.value();
    }

    std::string refusal(const std::string& text) const try {
        scheme(text);
        return "it was accepted";
    } catch (const UserError& error) {
        return error.what();
    }
};

TEST_F(Marks, run_from_nothing_for_an_idle_solution_to_100_for_a_pass) {
    EXPECT_EQ(score("pppppppp"), 100);
    EXPECT_EQ(score("ppppppps"), 100);
    EXPECT_EQ(score("ppffffpf"), 0);
    EXPECT_EQ(score(""), 0) << "no test ran";
    EXPECT_EQ(score("ppppffpp"), 78) << "35 of 45 points";
    EXPECT_EQ(score("ppppppfp"), 89) << "the empty board earns nothing, but it can cost";
    EXPECT_EQ(score("ppppppfp", "Shapes = 0.01"), 99) << "no failure is rounded away";
}

TEST_F(Marks, never_fall_when_another_test_passes) {
    const Scheme usual = scheme();
    const auto score_for = [&usual](unsigned passing) {
        std::string letters;
        for (unsigned bit = 1; bit < 256; bit *= 2) letters += (passing & bit) != 0 ? 'p' : 'f';
        return mark_for(usual, outcomes(letters)).score.value();
    };
    for (unsigned passing = 0; passing < 256; ++passing) {
        for (unsigned bit = 1; bit < 256; bit *= 2)
            ASSERT_GE(score_for(passing | bit), score_for(passing)) << passing << " " << bit;
    }
}

TEST_F(Marks, show_their_working) {
    const Mark mark = mark_for(scheme(), outcomes("pppfffpf"));
    ASSERT_EQ(mark.working.size(), 4U);
    EXPECT_EQ(mark.working[0], "Rules: 1 of 2 tests, so 12.5 of 25 points.");
    EXPECT_TRUE(says(mark.working[3], "12.5 of 45 points, or 28 of 100"));
}

TEST_F(Marks, follow_the_scheme) {
    EXPECT_EQ(score("ppppffpp", "\xEF\xBB\xBF# Mine\r\n\r\n edges=35 # They matter.\r\n"), 50);
    EXPECT_EQ(score("ppppffpp", "Edges = 0"), 100);
    EXPECT_EQ(score("pppppppt", "Shapes = 0"), 100);
}

TEST_F(Marks, refuse_a_bad_scheme_by_its_line) {
    for (const char* line : {"Edges", "Edges = -1", "Edges = 101", "Edges = 2,5", "Edges = nan"})
        EXPECT_TRUE(says(refusal(std::string("\n") + line), "scheme.txt:2: ")) << line;
    EXPECT_TRUE(says(refusal("Egdes = 1"), "not one of edit, Start, Rules, Edges, Shapes"));
    EXPECT_TRUE(says(refusal("Edges = 1\nedges = 2"), "is set twice"));
    EXPECT_TRUE(says(refusal("Rules = 0\nEdges = 0\nShapes = 0"), "leaves out every test"));
}

TEST_F(Marks, leave_the_doubtful_to_the_teacher) {
    EXPECT_FALSE(mark_for(scheme(), outcomes("pppppppt")).score);
    Records crashes = outcomes("pfffffpf");
    crashes[1].cause = Cause::bad_index;
    EXPECT_FALSE(mark_for(scheme(), crashes).score);
    Reviews rows = {{{}, Review::does_not_compile},
                    {{}, Review::missing},
                    {{}, Review::not_judged},
                    {{}, Review::pass},
                    {{}, Review::not_started}};
    rows[3].is_one_of_several = true;
    rows[3].mark = mark_for(scheme(), outcomes("pppppppp"));
    settle_marks(rows);
    for (const int row : {0, 1, 2, 3}) {
        EXPECT_FALSE(rows[row].mark->score);
        EXPECT_TRUE(says(rows[row].mark->why, "Flagged: "));
    }
    EXPECT_TRUE(says(rows[3].mark->why, "Alone it would score 100."));
    EXPECT_EQ(rows[4].mark->score, 0);
}

TEST_F(Marks, name_equals_to_the_teacher_alone) {
    const std::string ours = read_file(checkout / ".approaches/row-sums/game_of_life.h");
    const Words texts = {"int f(int a) { while (a) break; return a + 1; }",
                         "// Mine.\nint go(int n)\n{\n  while (n) break;\n  return n+1;\n}\n",
                         "int f(int a) { while (a) continue; return a + 1; }", "/* Hm. */" + ours};
    Reviews rows;
    for (const std::string& text : texts) {
        Review& row = rows.emplace_back();
        row.name = "student" + std::to_string(rows.size());
        row.state = Submission::found;
        row.sources.files = {{header_name, text}};
    }
    note_equals(rows);
    EXPECT_EQ(rows[0].same_as, Words{"student2"});
    EXPECT_EQ(rows[1].same_as, Words{"student1"});
    EXPECT_EQ(rows[2].same_as, Words{});
    EXPECT_EQ(rows[3].same_as, Words{"the approach row-sums"});
    EXPECT_FALSE(contains(markdown_report(rows[0], "Ann"), "student2"));
}

TEST_F(Marks, forgive_one_slip_and_keep_the_teachers_tests_unseen) {
    write("ann/game_of_life.h", R"(
        #if __has_include("../build/private/tests.cpp") || __has_include("../build/private/tests.o")
        #error The tests are in sight.
        #endif
        )" + read_file(checkout / ".meta/example.h"));
    write("ann/game_of_life.cpp",
          replaced(read_file(checkout / ".meta/example.cpp"), "row >= 0", "row > 0"));
    write("mine.cpp", R"(
        #include <gtest/gtest.h>
        #include "game_of_life.h"
        TEST(Mine, a_corner_fills) {
            GameOfLife game(std::vector<std::vector<int>>{{1, 1}, {1, 0}});
            game.tick();
            EXPECT_EQ(game.matrix()[1][1], 1) << "xyzzy";
        })");
    const std::string report = output_of("kata review ann --tests mine.cpp --csv t.csv", 1);
    EXPECT_TRUE(says(report, "**Score: 80 of 100.** "));
    EXPECT_TRUE(says(report, "after 1 small edit, at game_of_life.cpp:34."));
    EXPECT_TRUE(says(report, "Your teacher's test Mine.a_corner_fills fails."));
    EXPECT_TRUE(says(report, "- Rules: 1 of 5 tests")) << "two more pass, as for an idle solution";
    EXPECT_FALSE(contains(report, "xyzzy"));
    EXPECT_TRUE(says(read_file(folder() / "t.csv"), ",,\"0 of 1\""));
    EXPECT_EQ(shell(R"(grep -rls xyzzy "$BUILD/tools/kata/cache")").output, "");
}

TEST_F(Marks, go_into_an_autograder_that_overwrites_nothing) {
    write("scheme.txt", "Sizes = 0\n");
    output_of("kata autograder life.zip --scheme scheme.txt");
    output_of("rm scheme.txt && cmake -E tar xf life.zip");
    EXPECT_EQ(read_file(folder() / "scheme.txt"), "Sizes = 0\n");
    output_of("test -x setup.sh -a -x run_autograder -a -f kata/tools/kata/review/main.cpp");
    EXPECT_TRUE(says(output_of("kata autograder life.zip", 2), "that does not exist yet"));
}

// Those that tie share the mean of their places, here counted from the middle one.
std::vector<double> ranks_of(const std::vector<double>& values) {
    std::vector<double> ranks;
    for (const double value : values) {
        ranks.push_back(0);
        for (const double other : values) ranks.back() += (other < value) - (other > value);
    }
    return ranks;
}

// The benchmark kata_marks: Spearman's correlation with a mentor's marks.
TEST_F(Marks, DISABLED_rank_a_class_as_a_mentor_does) {
    const std::string table = output_of("cd \"$GALLERY/ranked\" && kata review s* --mark", 1);
    std::vector<double> mentors;
    std::vector<double> ours;
    for (const std::string& line : after_label(read_file(gallery / "ranked/RANKING.txt"), "s")) {
        const Words cells = split(between(table, "\n| s" + line.substr(0, 3), "\n"), '|');
        mentors.push_back(std::stod(line.substr(3)));
        ours.push_back(std::atof(cells.at(10).c_str()));  // A flagged row counts as 0.
        std::printf("%3g for s%s\n", ours.back(), line.c_str());
    }
    const auto product = [](const std::vector<double>& one, const std::vector<double>& other) {
        const std::vector<double> ranks = ranks_of(one);
        return std::inner_product(ranks.begin(), ranks.end(), ranks_of(other).begin(), 0.0);
    };
    const double correlation =
        product(mentors, ours) / std::sqrt(product(mentors, mentors) * product(ours, ours));
    std::printf("rank correlation: %.3f\n", correlation);
    EXPECT_GE(correlation, 0.8);
}

}  // namespace
}  // namespace kata
