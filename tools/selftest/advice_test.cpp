// The advice, praise and approach that a review gives for working code.

#include "kata/review/advice/advice.h"

#include <algorithm>
#include <map>

#include "in_folder.h"
#include "kata/review/review.h"

namespace kata {
namespace {

const fs::path advised = checkout / "tools/selftest/gallery/advised";

// These tests read the code and build nothing.
class Advising : public InFolder {
  protected:
    void SetUp() override {
        if (clang_query().empty()) GTEST_SKIP() << "needs clang-query";
    }

    Advice attempt(const Sources& sources, Symptom symptom, const std::string& standard) const {
        Words files;
        for (const Sources::File& file : sources.files) {
            write(fs::path("solution") / file.name, file.text);
            files.push_back(file.name);
        }
        const auto run_there = [this](const Words& command) {
            return run(command, folder() / "solution", {"LC_ALL=C"}, {});
        };
        if (!with_warnings) return advice_for({sources, files, "", standard, run_there}, symptom);
        const ProcessResult compiled = run_there(
            {"g++", "-std=c++" + standard, "-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic",
             "--include=cstddef", "-xc++", sources.find(source_name) ? source_name : header_name});
        EXPECT_TRUE(ends_with_code(compiled, 0));
        return advice_for({sources, files, compiled.output, standard, run_there}, symptom);
    }

    Advice advice_on(const Sources& sources, Symptom symptom = Symptom::none,
                     const std::string& standard = "17") const {
        Advice advice = attempt(sources, symptom, standard);
        EXPECT_EQ(advice.lacking, "");
        return advice;
    }

    // A solution that gets no advice, with more code before its class and in its private part.
    static Sources clean_with(const std::string& before, const std::string& members = "") {
        std::string text = read_file(checkout / ".approaches/neighbor-loop/game_of_life.h");
        text = replaced(text, "#include <vector>", "#include <vector>\n" + before);
        return {"", {{header_name, replaced(text, "  private:", "  private:\n" + members)}}};
    }

    static Words names_in(const std::vector<Suggestion>& suggestions) {
        Words names;
        for (const Suggestion& suggestion : suggestions) names.emplace_back(suggestion.rule->name);
        return names;
    }

    bool with_warnings = false;  // Only the tests that need g++'s warnings spend time on it.
};

TEST_F(Advising, our_own_solutions_get_their_approach_and_no_advice) {
    with_warnings = true;
    for (const std::string name :
         {"neighbor-loop", "padded-border", "live-set", "row-sums", "bit-parallel"}) {
        const Advice advice = advice_on(read_sources(checkout / ".approaches" / name));
        EXPECT_EQ(names_in(advice.points), Words()) << name;
        EXPECT_EQ(advice.approach, name);
        const std::string title = between(advice.approach_words, "This is the ", " approach.");
        EXPECT_NE(title, "");
        EXPECT_FALSE(says(advice.approach_words, "next is " + title));
    }
    const Advice advice = advice_on({"",
                                     {{header_name, read_file(checkout / ".meta/example.h")},
                                      {source_name, read_file(checkout / ".meta/example.cpp")}}});
    EXPECT_EQ(names_in(advice.points), Words());
    EXPECT_EQ(advice.approach, "neighbor-loop");
    EXPECT_TRUE(says(advice.approach_words, "to try next is Padded Border"));
}

TEST_F(Advising, an_approach_that_may_be_in_use_is_not_suggested) {
    const auto words_for = [this](const std::string& code) {
        return advice_on({"", {{header_name, code}}}).approach_words;
    };
    EXPECT_TRUE(starts_with(words_for("class GameOfLife {};"),
                            " An approach to try next is Padded Border"));
    EXPECT_TRUE(says(words_for("inline int wider(int columns) { return columns + 2; }"),
                     "next is Running Row Sums"));
}

TEST_F(Advising, a_set_of_counts_or_a_flipped_index_names_no_approach) {
    const Sources sources = clean_with("#include <set>", R"(
        std::size_t other(std::size_t side) { return (side ^ 1) + births_.count(side ^ 1); }
        std::set<std::size_t> births_;)");
    EXPECT_EQ(advice_on(sources).approach, "neighbor-loop");
}

TEST_F(Advising, praise_says_only_what_the_code_does) {
    const auto praise_for = [this](const std::string& members) {
        const std::string opening =
            "#include <utility>\n#include <vector>\nusing Grid = std::vector<std::vector<int>>;\n"
            "class GameOfLife {\nGrid now, before;\n";
        const Advice advice = advice_on({"", {{header_name, opening + members + "\n};\n"}}});
        return advice.praise ? advice.praise->words : "";
    };
    EXPECT_TRUE(says(praise_for(R"(GameOfLife(const Grid& start) {
        for (auto& row : start) if (row.size() != start[0].size()) throw 1; })"),
                     "checks the length of each row"));
    EXPECT_TRUE(says(praise_for(R"(GameOfLife(const Grid& start) {
        for (auto& row : start) for (int cell : row) if (cell != 0 && cell != 1) { throw 1; } })"),
                     "a value other than 0 or 1"));
    EXPECT_EQ(praise_for(R"(
        GameOfLife(const Grid& start) {
            if (start.size() > 100000) throw 1;
            for (auto& row : start) if (row.size() > 100000) throw 1;
            try {
                for (auto& row : start) if (row.size() != start[0].size()) throw 1;
            } catch (int) {}
        }
        static constexpr int missing{-1};
        static int width(int columns) { return 3 * columns + 2; }
        void tick() {
            before = std::move(now);
            const Grid next = before;
            now = std::move(next);
        })"),
              "");
}

// A clean solution's first point is that there is none.
TEST_F(Advising, makes_most_of_a_mentors_points_and_no_others_and_seldom_praises) {
    with_warnings = true;
    int samples = 0, first_points = 0, made = 0, possible = 0;
    std::map<std::string, std::string> praised;
    for (const auto& sample : fs::directory_iterator(advised)) {
        if (!sample.is_directory()) continue;
        ++samples;
        const std::string points = read_file(sample.path() / "points.txt");
        const Advice advice = advice_on(read_sources(sample));
        if (advice.praise) praised[sample.path().filename()] = advice.praise->rule->name;
        const Words given = names_in(advice.points);
        for (const std::string& name : given)
            EXPECT_TRUE(says(points, "[" + name + "]")) << sample.path();
        Words wanted = split(between(points + "also [", "", "also ["), '\n');
        wanted.resize(std::min<std::size_t>(wanted.size(), 3));
        first_points += wanted.empty() && given.empty() ? 1 : 0;
        for (const std::string& line : wanted) {
            const int found =
                static_cast<int>(std::count(given.begin(), given.end(), between(line, "[", "]")));
            first_points += &line == wanted.data() ? found : 0;
            made += found;
            ++possible;
        }
    }
    EXPECT_EQ(samples, 32);
    EXPECT_EQ(first_points, 31);
    EXPECT_EQ(possible, 77);
    EXPECT_EQ(made, 59);
    const decltype(praised) deserved = {{"clamped_window", "rules apart"},
                                        {"constexpr_offsets", "constant offsets"},
                                        {"small_functions", "moved into place"}};
    EXPECT_EQ(praised, deserved);
}

TEST_F(Advising, finds_each_flaw_at_its_line) {
    with_warnings = true;
    const std::string text = read_file(advised / "every_flaw.h");
    std::string found;
    for (const Suggestion& suggestion : advice_on({"", {{header_name, text}}}).all)
        found += std::to_string(suggestion.spot.line) + " " + suggestion.rule->name + "\n";
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        const std::string name = between(between(line + "\n", "//", "\n"), "[", "]");
        ++number;
        if (name.empty()) continue;
        EXPECT_TRUE(says("\n" + found, "\n" + std::to_string(number) + " " + name + "\n"));
    }
}

TEST_F(Advising, what_only_looks_like_a_flaw_gets_none) {
    with_warnings = true;
    const Sources sources = clean_with(R"(
        #include <cstdio>
        /*
        #include <bits/stdc++.h>
        */
        struct Observer { virtual void ticked() = 0; };
        struct Size { int rows, columns; int area() const { return rows * columns; } };
        int main() { int* cells = new int[2]; delete[] cells; })",
                                       R"(
        void print() const { std::puts(title_); }
        static Matrix emptied(Matrix board) { board.clear(); return board; }
        int new_id() { return next_id_++; }
        static int row_sum(const std::vector<int>& row, int end) {
            int sum = 0;
            for (int at = 0; at < end; ++at) sum += row[at];
            return sum;
        }
        static bool both_live(const std::vector<int>& above, const std::vector<int>& below, int end) {
            return row_sum(above, end) > 0 && row_sum(below, end) > 0;
        }
        static int step_down(int direction) {
            switch (direction) {
                case 0: case 1: case 2: return -1;
                case 3: case 4: return 0;
                case 5: case 6: case 7: default: return 1;
            }
        }
        static inline thread_local int calls_ = 0;
        struct Cell { int row; };
        static constexpr int offsets[] = {-1, 0, 1};
        const char* title_ = "board";
        int next_id_ = 0;)");
    EXPECT_EQ(names_in(advice_on(sources).all), Words());
}

TEST_F(Advising, a_member_that_another_file_reads_is_read) {
    Sources sources = clean_with("", "int age() const; void reset(); int age_ = 0;");
    const std::string include = "#include \"game_of_life.h\"\nusing namespace game_of_life;\n";
    sources.files.push_back({source_name, include + "void GameOfLife::reset() { age_ = 0; }\n"});
    sources.files.push_back(
        {"age.cpp", include + "int GameOfLife::age() const { return age_; }\n"});
    EXPECT_EQ(names_in(advice_on(sources).all), Words());
}

TEST_F(Advising, a_pointer_is_blamed_when_copies_disturb_each_other) {
    const Sources sources = clean_with("#include <memory>", R"(
        void forget() { last_->clear(); }
        std::shared_ptr<Matrix> last_;)");
    EXPECT_EQ(names_in(advice_on(sources, Symptom::copying).points), Words{"shared by copies"});
}

TEST_F(Advising, structure_comes_before_idiom_and_a_cause_of_slowness_before_both) {
    const Sources sources = clean_with("using namespace std;", R"(
        int spare_ = 0;
        static int sum(int first) { const vector<int> cells(8, first); return cells[0]; })");
    EXPECT_EQ(names_in(advice_on(sources).points),
              (Words{"member never read", "vector for each cell", "using namespace"}));
    EXPECT_EQ(names_in(advice_on(sources, Symptom::slow).points).at(0), "vector for each cell");
}

TEST_F(Advising, reads_what_gcc_accepts_and_clang_would_not) {
    with_warnings = true;
    const Sources sources = clean_with("", R"(
        static int narrowed(size_t size) { const int sizes[] = {size}; return sizes[0]; }
        static auto none() { return 0uz; }
        int spare_ = 0;)");
    EXPECT_EQ(names_in(advice_on(sources, Symptom::none, "23").points).at(0), "member never read");
}

// With a gap in the tree, a member that is read can look as if it were not.
TEST_F(Advising, code_that_clang_cannot_read_gets_no_advice_from_its_tree) {
    const Sources sources =
        clean_with("#ifdef __clang__\n#include <only_in_gcc.h>\n#endif\n#define ALIVE 1");
    const Advice advice = attempt(sources, Symptom::none, "17");
    EXPECT_TRUE(says(advice.lacking, "'only_in_gcc.h' file not found"));
    EXPECT_EQ(names_in(advice.all), Words{"macro"});
}

TEST_F(Advising, a_report_names_a_slow_line_and_claims_no_cause) {
    Review review;
    review.verdict = Review::pass;  // With no speed, since its timed boards did not finish.
    review.advice = advice_on(read_sources(advised / "static_helpers"), Symptom::slow);
    const std::string report = markdown_report(review, "s");
    EXPECT_TRUE(says(report, "1. game_of_life.cpp, line 7:"));
    EXPECT_TRUE(says(report, "This helper takes a vector by value"));
    EXPECT_TRUE(says(report, "**Speed:** The optimized build did not finish"));
    EXPECT_FALSE(contains(report, "cause"));
}

TEST(Report, does_not_open_with_praise_if_a_stage_fails) {
    Review review;
    review.verdict = Review::pass;
    EXPECT_TRUE(says(markdown_report(review, "s"), "Well done"));
    review.stages = {{all_stages[0], {"a program"}, {{"Seams.a", Record::failed, "No.\n"}}}};
    const std::string report = markdown_report(review, "s");
    EXPECT_TRUE(says(report, "**The stage wrap does not pass yet.**"));
    EXPECT_FALSE(contains(report, "Well done"));
}

TEST_F(Advising, a_review_advises_a_solution_that_fails_only_on_copying) {
    write("s/game_of_life.h", read_file(advised / "cell_objects/game_of_life.h"));
    const std::string output = output_of("kata review s", 1);
    EXPECT_TRUE(says(output, "**Advice, which does not change the verdict**"));
    EXPECT_TRUE(says(output, "a vector can hold the cell itself"));
}

}  // namespace
}  // namespace kata
