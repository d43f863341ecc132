// Tests the scores, the scheme and the autograder. Most tests make up the judge's records, and so
// need no compiler.

#include "kata/review/marks/marks.h"

#include <cmath>
#include <numeric>
#include <regex>

#include "explain/explain.h"
#include "in_folder.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// Each letter stands for one test: p passes, f fails, s is skipped and t runs out of time.
Records outcomes(const std::string& letters) {
    const Words names = {"Start.reads",   "Rules.survives", "Rules.born",   "Rules.at_once",
                         "Edges.corners", "Edges.sides",    "Shapes.empty", "Shapes.wide"};
    Records tests;
    for (std::size_t at = 0; at < letters.size(); ++at)
        tests.push_back({names[at], Record::Outcome(std::string("pfst").find(letters[at]))});
    return tests;
}

constexpr double flagged = -1;

class Marks : public InFolder {
  protected:
    Marks() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-kata"); }

    Scheme scheme(const std::string& text = "") const {
        write("scheme.txt", text);
        return read_scheme(folder() / "scheme.txt", outcomes("ppffffpf"));
    }

    double score(const std::string& letters, const std::string& text = "") const {
        return mark_for(scheme(text), outcomes(letters)).score.value_or(flagged);
    }

    // Returns the mark of a solution in which these mistakes make most of the tests fail.
    Mark mark_with(const Mistakes& mistakes, const std::string& text = "",
                   bool account = true) const {
        Records tests = outcomes("pfffffpf");
        for (Record& test : tests) {
            test.mistakes = mistakes;
            test.mistakes_account_for_it = account;
        }
        return mark_for(scheme(text), tests);
    }

    std::string refusal(const std::string& text) const try {
        scheme(text);
        return "it was accepted";
    } catch (const UserError& error) {
        return error.what();
    }
};

TEST_F(Marks, by_the_tests_reach_100_only_for_a_pass) {
    EXPECT_EQ(score("pppppppp"), 100);
    EXPECT_EQ(score("ppppppps"), 100);
    EXPECT_EQ(score("ppppffpp"), 80) << "Edges has 10 of the 50 points";
    EXPECT_EQ(score("ppppppfp"), 80) << "the empty board earns nothing, but it can cost";
    EXPECT_EQ(score("ppppppfp", "Shapes = 0.01"), 99) << "no failure is rounded away";
}

TEST_F(Marks, never_fall_when_another_test_passes) {
    const Scheme usual = scheme();
    const auto score_for = [&usual](unsigned passing) {
        std::string letters;
        for (unsigned bit = 1; bit < 256; bit *= 2) letters += (passing & bit) != 0 ? 'p' : 'f';
        return mark_for(usual, outcomes(letters)).score.value_or(flagged);
    };
    for (unsigned passing = 0; passing < 256; ++passing) {
        for (unsigned bit = 1; bit < 256; bit *= 2)
            ASSERT_GE(score_for(passing | bit), score_for(passing)) << passing << " " << bit;
    }
}

TEST_F(Marks, take_off_the_price_of_each_named_mistake_once) {
    EXPECT_EQ(mark_with({Mistake::counts_itself}).score, 80);
    EXPECT_EQ(mark_with({Mistake::in_place}).why, "It loses 40 for \"updates in place\".");
    EXPECT_EQ(mark_with({Mistake::wrong_survival, Mistake::blind_to_edge}).score, 60);
    EXPECT_EQ(mark_with({Mistake::in_place, Mistake::counts_itself}).score, 40);

    const Mark crash = mark_with({Mistake::reads_outside}, "", false);
    EXPECT_EQ(crash.score, 60);
    EXPECT_TRUE(says(crash.why, "20 because that may hide other mistakes"));
}

TEST_F(Marks, take_a_loop_that_stops_one_short_for_a_slip) {
    Records tests = outcomes("pfffffpf");
    for (const auto& [sides, score] :
         {std::pair(all_sides, 60), {all_sides & (all_sides - 1), 80}}) {
        for (Record& test : tests) {
            test.mistakes = {Mistake::skips_border};
            test.mistakes_account_for_it = true;
            test.skipped_sides = sides;
        }
        EXPECT_EQ(mark_for(scheme(), tests).score, score);
        EXPECT_EQ(mark_for(scheme("skips the border = 30"), tests).score, 70);
    }
}

TEST_F(Marks, a_named_mistake_does_not_excuse_the_groups_that_it_does_not_explain) {
    Records tests = outcomes("ppfpffpf");
    tests[2].mistakes = {Mistake::wrong_birth};
    tests[2].mistakes_account_for_it = true;
    EXPECT_EQ(mark_for(scheme("slip = 5"), tests).score, 55) << "Edges and Shapes have 20 each";
    EXPECT_FALSE(mark_for(scheme(), tests).score);
}

TEST_F(Marks, show_the_same_working_to_everyone) {
    Review review;
    review.mark = mark_with({Mistake::in_place});
    const std::string wrong = markdown_report(review, "a");
    EXPECT_TRUE(says(wrong, "| Rules | 50 | 3 of 3 | 25 | 0 |\n"));
    EXPECT_TRUE(says(wrong, "the points left add up to 10 of 100."));
    EXPECT_TRUE(says(wrong, "100, minus 40 for \"updates in place\", leaves 60 of 100."));
    review.mark = mark_for(scheme(), outcomes("pppppppp"));
    const std::string right = markdown_report(review, "a");
    EXPECT_TRUE(says(right, "| Rules | 50 | 0 of 3 | 25 | 50 |\n"));
    EXPECT_EQ(split(right, '\n').size(), split(wrong, '\n').size());
}

TEST_F(Marks, follow_the_scheme) {
    EXPECT_EQ(score("ppppffpp", "\xEF\xBB\xBF# Mine\r\n\r\n edges=40 # They matter.\r\n"), 50);
    EXPECT_EQ(score("ppppffpp", "Edges = 0"), 100);
    EXPECT_EQ(score("pppppppt", "Shapes = 0"), 100);
    EXPECT_EQ(mark_with({Mistake::counts_itself}, "edit = 15").score, 85) << "an earlier name";
    EXPECT_EQ(mark_with({Mistake::in_place}, "slip = 15").score, 70);
    EXPECT_EQ(mark_with({Mistake::in_place}, "plan = 50").score, 50);
    EXPECT_EQ(mark_with({Mistake::in_place}, "\"Updates in place\" = 25").score, 75);
    EXPECT_FALSE(mark_with({Mistake::reads_outside}, "reads outside the board = 100", false).score);
    for (const KnownMistake& mistake : known_mistakes())
        EXPECT_EQ(mark_with({mistake.id}, mistake.name + std::string(" = 33"), false).score, 67);
}

TEST_F(Marks, can_be_all_or_nothing) {
    EXPECT_EQ(score("pppppppp", "all or nothing = yes"), 100);
    EXPECT_EQ(score("pppppppf", "all or nothing = Yes"), 0);
    EXPECT_EQ(score("pppppppt", "all or nothing = yes"), flagged);
    EXPECT_EQ(score("pppppppf", "all or nothing = no"), 80);
}

TEST_F(Marks, refuse_a_bad_scheme_by_its_line) {
    for (const char* line : {"Edges", "Edges = -1", "Edges = 101", "Edges = 2,5", "Edges = nan",
                             "Edges = yes", "all or nothing = 1"})
        EXPECT_TRUE(says(refusal(std::string("\n") + line), "scheme.txt:2: ")) << line;
    EXPECT_TRUE(says(refusal("Egdes = 1"), "all or nothing, Start, Rules, Edges, Shapes"));
    EXPECT_TRUE(says(refusal("Edges = 1\nedges = 2"), "is set twice"));
    EXPECT_TRUE(says(refusal("Rules = 0\nEdges = 0\nShapes = 0"), "leaves out every test"));
}

TEST_F(Marks, are_flagged_if_they_are_low_and_nothing_accounts_for_that) {
    EXPECT_EQ(score("ppffffpf"), flagged) << "it does nothing";
    EXPECT_EQ(score(""), flagged) << "no test ran";
    for (const Mistake symptom : {Mistake::all_dead, Mistake::never_changes, Mistake::not_stored}) {
        const Mark mark = mark_with({symptom});
        EXPECT_FALSE(mark.score);
        EXPECT_TRUE(says(mark.why, about(symptom).name));
    }
    EXPECT_FALSE(mark_with({Mistake::in_place, Mistake::all_dead}).score);
    EXPECT_FALSE(mark_with({Mistake::in_place, Mistake::wraps, Mistake::counts_itself}).score);
}

TEST_F(Marks, leave_the_doubtful_to_the_teacher) {
    EXPECT_EQ(score("pppppppt"), flagged);
    EXPECT_EQ(score("ppppppft"), flagged);
    Records hangs = outcomes("ppppppff");
    hangs[6].cause = hangs[7].cause = Cause::hang;
    EXPECT_FALSE(mark_for(scheme(), hangs).score) << "on one processor, later tests would not run";

    Reviews rows = {{{}, Review::does_not_compile},
                    {{}, Review::missing},
                    {{}, Review::not_judged},
                    {{}, Review::pass},
                    {{}, Review::not_started}};
    rows[3].is_one_of_several = true;
    rows[3].mark = mark_for(scheme(), outcomes("pppppppp"));
    settle_marks(rows);
    const auto mark_of = [&rows](int row) { return rows[row].mark.value_or(Mark()); };
    for (const int row : {0, 1, 2, 3}) {
        EXPECT_FALSE(mark_of(row).score);
        EXPECT_TRUE(says(mark_of(row).why, "Flagged: "));
    }
    EXPECT_TRUE(says(mark_of(3).why, "Alone it would score 100."));
    EXPECT_EQ(mark_of(4).score, 0);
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

// These are the parts of a solution with two slips: `n >= 3`, and `j < 1`.
const std::string slips_class = R"(
    #pragma once
    #include <vector>
    constexpr int ALIVE = 1;
    class GameOfLife {
      public:
        explicit GameOfLife(std::vector<std::vector<int>> start) : cells(start) {}
        std::vector<std::vector<int>> matrix() const { return cells; }
        void tick();
        int around(int row, int column) const;
        std::vector<std::vector<int>> cells;
    };
)";
const std::string slips_count = R"(
    int GameOfLife::around(int row, int column) const {
        int n = 0;
        for (int i = -1; i <= 1; ++i)
            for (int j = -1; j < 1; ++j) {
                const unsigned r = row + i, c = column + j;
                if ((i != 0 || j != 0) && r < cells.size() && c < cells[r].size())
                    n += cells[r][c] == ALIVE;
            }
        return n;
    }
)";
const std::string slips_tick = R"(
    void GameOfLife::tick() {
        auto next = cells;
        for (unsigned row = 0; row < cells.size(); ++row)
            for (unsigned column = 0; column < cells[row].size(); ++column) {
                const int n = around(row, column);
                next[row][column] = cells[row][column] ? n == 2 || n == 3 : n >= 3;
            }
        cells = next;
    }
)";

TEST_F(Marks, do_not_depend_on_names_order_files_or_unused_code) {
    const std::string include = "#include \"game_of_life.h\"\n";
    std::string unused =
        "#include <functional>\nstruct Spot {};\ntemplate <> struct std::hash<Spot> {};\n"
        "int main() {\n    int total = 0;\n";
    for (int line = 0; line < 200; ++line) unused += "    if (total < 3) total += 1;\n";
    write("c/plain/game_of_life.h", slips_class);
    write("c/plain/game_of_life.cpp", include + slips_count + slips_tick);
    write("c/padded/game_of_life.h", slips_class);
    write("c/padded/game_of_life.cpp",
          include + unused + "}\n" + slips_tick + replaced(slips_count, "ALIVE", "::ALIVE"));
    const auto renamed = [](const std::string& code) {
        return std::regex_replace(code, std::regex(R"(\b(cells|around|n|row)\b)"), "my_$1");
    };
    write("c/split/Life.hpp", renamed(slips_class));
    write("c/split/Life.cpp", "#include \"Life.hpp\"\n" + renamed(slips_tick));
    write("c/split/counting.cpp", "#include \"Life.hpp\"\n" + renamed(slips_count));

    const std::string output = output_of("kata review c --mark", 1);
    const Words scores = after_label(output, "**Score: ");
    ASSERT_EQ(scores.size(), 3U) << output;
    EXPECT_TRUE(starts_with(scores[0], "60 of 100.** It loses 20 for ")) << scores[0];
    EXPECT_EQ(scores, Words(3, scores[0]));
    EXPECT_TRUE(says(output, "| c/plain | fail | 60 |"));
}

TEST_F(Marks, count_a_stage_and_the_teachers_tests_and_keep_those_unseen) {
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
    write("scheme.txt", "Mine = 20\nstage wrap = 30\n");
    const std::string report = output_of(
        "kata review ann --tests mine.cpp --stage wrap --scheme scheme.txt --csv t.csv", 1);
    EXPECT_TRUE(says(report, "minus 20 for \"bounds off by one\", and 33.33 for failing tests"));
    EXPECT_TRUE(says(report, "| stage wrap | 20 | "));
    EXPECT_TRUE(says(report, "Your teacher's test Mine.a_corner_fills fails."));
    EXPECT_TRUE(says(report, "| Rules | 16.67 | 4 of 7 | 8.33 | 0 |")) << "an idle one passes five";
    EXPECT_FALSE(contains(report, "xyzzy"));
    EXPECT_TRUE(says(read_file(folder() / "t.csv"), ",,\"0 of 1\""));
    EXPECT_EQ(shell(R"(grep -rls xyzzy "$BUILD/tools/kata/cache")").output, "");
}

// On Gradescope the solutions run as other users, which takes root. This test runs them as itself.
TEST_F(Marks, come_out_of_the_autograder_too) {
    write("scheme.txt", "updates in place = 30\n");
    output_of("kata autograder life.zip --scheme scheme.txt");
    EXPECT_TRUE(says(output_of("kata autograder life.zip", 2), "that does not exist yet"));
    output_of(
        "mkdir source && cd source && cmake -E tar xf ../life.zip && "
        "test -x setup.sh -a -f kata/tools/kata/review/main.cpp");
    const auto result_of = [this](const std::string& program) {
        return output_of("AUTOGRADER_ROOT=$PWD AUTOGRADER_PROGRAM=" + program +
                         " source/run_autograder \"$PWD/submission\" --unconfined && "
                         "jq -r '.score, .output' results/results.json");
    };
    write("submission/game_of_life.h", from_gallery("wrong/in_place"));
    write("submission/game_of_life (1).h", from_gallery("wrong/torus"));
    const std::string marked = result_of("$BUILD/tools/kata/game-of-life-review");
    EXPECT_TRUE(starts_with(marked, "70\n## Your solution\n")) << marked;
    EXPECT_TRUE(says(marked, "game_of_life (1).h is a spare copy"));
    EXPECT_TRUE(starts_with(result_of("false"), "0\n**This 0 is not a mark.**"));
}

// Ranks are counted from the middle one. Values that tie share the mean of their places.
std::vector<double> ranks_of(const std::vector<double>& values) {
    std::vector<double> ranks;
    for (const double value : values) {
        ranks.push_back(0);
        for (const double other : values) ranks.back() += (other < value) - (other > value);
    }
    return ranks;
}

// This compiles thirty solutions, so bin/test leaves it to CI and to the target kata_marks. It
// compares the scores with a mentor's marks (model-labelled).
TEST_F(Marks, DISABLED_rank_a_class_as_a_mentor_does) {
    const std::string table = output_of("cd \"$GALLERY/ranked\" && kata review s* --mark", 1);
    const Words labels = after_label(read_file(gallery / "ranked/RANKING.txt"), "s");
    std::vector<double> mentors;
    std::vector<double> ours;
    for (const std::string& line : labels) {
        const std::string score =
            trimmed(split(between(table, "\n| s" + line.substr(0, 3), "\n"), '|').at(2));
        std::printf("%7s for s%s\n", score.empty() ? "flagged" : score.c_str(), line.c_str());
        if (score.empty()) continue;
        mentors.push_back(std::stod(line.substr(3)));
        ours.push_back(std::stod(score));
        EXPECT_GE(ours.back(), mentors.back() - 25) << line;
    }
    EXPECT_GE(3 * ours.size(), 2 * labels.size()) << "more than a third are flagged";
    const auto product = [](const std::vector<double>& one, const std::vector<double>& other) {
        const std::vector<double> ranks = ranks_of(one);
        return std::inner_product(ranks.begin(), ranks.end(), ranks_of(other).begin(), 0.0);
    };
    const double correlation =
        product(mentors, ours) / std::sqrt(product(mentors, mentors) * product(ours, ours));
    std::printf("%zu are flagged. The rest have a rank correlation of %.3f.\n",
                labels.size() - ours.size(), correlation);
    EXPECT_GE(correlation, 0.8);
}

}  // namespace
}  // namespace kata
