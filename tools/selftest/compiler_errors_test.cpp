// The plain words for a failed build. The compilers' output is recorded in gallery/broken.

#include "in_folder.h"
#include "kata/workspace/compiler_messages.h"

namespace kata {
namespace {

const fs::path broken = checkout / "tools/selftest/gallery/broken";

std::string place_of(const CompilerError& error) {
    return error.file + ":" + std::to_string(error.line);
}

CompilerError explain_sample(const std::string& name, const std::string& compiler) {
    return explain_build_failure(read_file(broken / name / (compiler + ".txt")),
                                 read_sources(broken / name));
}

Sources header_of(const std::string& text) { return {"", {{header_name, text}}}; }

class CompilerErrors : public ::testing::TestWithParam<std::string> {};

TEST_P(CompilerErrors, each_sample_gets_its_cause_and_its_own_line) {
    int samples = 0;
    for (const auto& sample : fs::directory_iterator(broken)) {
        if (!sample.is_directory()) continue;
        SCOPED_TRACE(sample.path().filename());
        ++samples;
        const CompilerError error = explain_sample(sample.path().filename(), GetParam());
        const Words expected = split(read_file(sample.path() / "expected.txt"), '\n');
        EXPECT_EQ(error.sentence, GetParam() == "g++" ? expected.at(1) : expected.back());
        ASSERT_TRUE(says(expected[0] + " ", place_of(error) + " "));
        const Words lines = split(read_file(sample.path() / error.file), '\n');
        EXPECT_EQ(error.quote, trimmed(lines.at(error.line - 1)));
        EXPECT_NE(error.words, "");
        for (const char* ours : {"test/", "kata::", "evaluates to", "/usr/", "CMakeFiles", "make"})
            EXPECT_FALSE(says(error.words, ours));
    }
    EXPECT_GE(samples, 75);
}

TEST_P(CompilerErrors, the_words_are_those_that_name_the_cause) {
    EXPECT_TRUE(says(explain_sample("loop_brace_missing", GetParam()).words, "expected '}'"));
    EXPECT_TRUE(says(explain_sample("min_of_mixed_types", GetParam()).words, "conflicting types"));
    EXPECT_FALSE(says(explain_sample("vector_without_std", GetParam()).words + "\n", ":\n\n"));
    EXPECT_TRUE(says(explain_sample("defined_in_both_files", GetParam()).words,
                     "game_of_life.h, line 10: note: "));
}

TEST_P(CompilerErrors, paths_may_be_relative) {
    const fs::path sample = broken / "variable_misspelled";
    for (const char* folder : {"", "./", "solution/", "../solution/", "/my kata/solution/"}) {
        std::string output;
        for (const std::string& line : split(read_file(sample / (GetParam() + ".txt")), '\n')) {
            const bool has_path = starts_with(line, "/kata/solution/");
            output += (has_path ? replaced(line, "/kata/solution/", folder) : line) + "\n";
        }
        EXPECT_EQ(place_of(explain_build_failure(output, read_sources(sample))),
                  "game_of_life.h:49");
    }
}

INSTANTIATE_TEST_SUITE_P(Recorded, CompilerErrors, ::testing::Values("g++", "clang++"),
                         [](const auto& test) { return replaced(test.param, "++", "xx"); });

TEST(BuildFailure, any_closing_brace_that_is_left_out_is_traced_to_its_partner) {
    for (const fs::path& file : {checkout / ".meta/example.cpp", checkout / ".meta/example.h",
                                 broken / "variable_misspelled/game_of_life.h"}) {
        const std::string text = read_file(file);
        const std::vector<Token> tokens = tokens_of(text);
        for (const Token& token : tokens) {
            // Nothing tells the last function's brace from that of the namespace around it.
            const bool is_ambiguous = token.column == 1 && &token == &tokens[tokens.size() - 2];
            if (token.text != "}" || is_ambiguous) continue;
            const CompilerError error = explain_build_failure(
                "test/run/view.cpp:20:2: error: expected '}' at end of input\n",
                header_of(std::string(text).erase(token.offset, 1)));
            EXPECT_EQ(error.line, tokens[token.partner].line) << file << ":" << token.line;
        }
    }
}

TEST(BuildFailure, a_free_function_that_the_header_declares_needs_no_class_name) {
    const Sources sources{"",
                          {{header_name, "class GameOfLife {\n};\nint count();\n"},
                           {source_name, "int count() {\n    return totl;\n}\n"}}};
    const CompilerError error = explain_build_failure(
        "game_of_life.cpp:2:12: error: 'totl' was not declared in this scope\n", sources);
    EXPECT_TRUE(says(error.sentence, "`totl` is not known here"));
}

TEST(BuildFailure, a_free_function_may_share_the_name_of_a_method_that_has_a_body) {
    const CompilerError error =
        explain_build_failure("game_of_life.h:4:30: error: 'totl' was not declared in this scope\n",
                              header_of("class GameOfLife {\n    int count() { return 0; }\n};\n"
                                        "inline int count(int) { return totl; }\n"));
    EXPECT_TRUE(says(error.sentence, "`totl` is not known here"));
}

TEST(BuildFailure, a_const_parameter_is_blamed_only_if_it_is_assigned_to) {
    const auto sentence_for = [](const std::string& function) {
        const std::string output = "game_of_life.h:1:1: error: assignment of read-only location\n";
        return explain_build_failure(output, header_of(function)).sentence;
    };
    EXPECT_TRUE(says(sentence_for("void set(int n, const Row& row) { row[n] = 1; }"),
                     "`row` is a const parameter"));
    for (const char* function : {"void set(const int n, Row row) const { cells[n] = n; }",
                                 "void set(const Row& row) const { this->row = row; }",
                                 "void set(const int n) const { if (n == 1) total = n; }"})
        EXPECT_TRUE(says(sentence_for(function), "In a method marked `const`")) << function;
}

TEST(BuildFailure, an_overloaded_helper_that_is_not_const_is_named) {
    const CompilerError error = explain_build_failure(
        "game_of_life.h:1:1: error: no matching member function for call to 'cell'\n"
        "game_of_life.h:2:1: note: candidate function not viable: 'this' argument has type "
        "'const GameOfLife', but method is not marked const\n",
        header_of("cell(0);\nint cell(int);\n"));
    EXPECT_TRUE(says(error.sentence, "`cell()` is not marked `const`"));
}

TEST(BuildFailure, an_included_cpp_file_is_not_blamed_for_the_build_of_another_test) {
    Sources sources = read_sources(broken / "function_in_header");
    sources.files.push_back({own_tests_name, "#include \"game_of_life.cpp\"\n"});
    const std::string output = read_file(broken / "function_in_header/g++.txt");
    EXPECT_EQ(place_of(explain_build_failure(output, sources)), "game_of_life.h:6");
}

TEST(BuildFailure, a_declaration_is_not_blamed_for_two_definitions) {
    const CompilerError error =
        explain_build_failure("ld.gold: error: b.o: multiple definition of 'count(int)'\n",
                              header_of("int count(int row);\n"));
    EXPECT_EQ(place_of(error), ":0");
    EXPECT_TRUE(says(error.sentence, "`count` is defined in more than one file"));
}

TEST(BuildFailure, an_open_comment_is_not_taken_for_an_open_brace) {
    const CompilerError error = explain_build_failure(
        "game_of_life.h:2:5: error: unterminated comment\n"
        "game_of_life.h:1:15: error: expected '}' at end of input\n",
        header_of("void tick() {\n    /* later\n}\n"));
    EXPECT_EQ(error.quote, "/* later");
    EXPECT_EQ(error.words, "error: unterminated comment\n");
}

TEST(BuildFailure, messages_that_look_alike_get_their_own_causes) {
    const std::pair<std::string, std::string> cases[] = {
        {"invalid use of member 'board_' in static member function", "The build failed"},
        {"invalid use of non-static member function 'int A::rows()'", "write `()`"},
        {"class 'GameOfLife' does not have any field named 'board'", "no member named `board`."},
        {"cannot assign to variable 'n' with const-qualified type 'const int'", "declared `const`"},
        {"conversion from 'Board*' to non-scalar type 'Board' requested", "has the wrong type"}};
    for (const auto& [message, sentence] : cases) {
        const std::string output = "game_of_life.h:1:1: error: " + message + "\n";
        EXPECT_TRUE(says(explain_build_failure(output, header_of("code;\n")).sentence, sentence));
    }
}

TEST(BuildFailure, only_a_comma_between_indices_is_blamed) {
    const auto sentence_for = [](const std::string& code) {
        const std::string output = "game_of_life.h:1:1: error: no match for 'operator='\n";
        return explain_build_failure(output, header_of(code)).sentence;
    };
    EXPECT_TRUE(says(sentence_for("next[at(r), c] = 1;"), "its own brackets"));
    for (const char* code : {"next[at(r, c)] = 1;", "live[{r, c}] = row;", "auto [r, c] = n;"})
        EXPECT_TRUE(says(sentence_for(code), "has the wrong type"));
}

TEST(BuildFailure, gnu_ld_is_understood_as_well_as_gold) {
    const Sources sources = header_of("class GameOfLife {\n    void tick();\n};\n");
    const CompilerError missing = explain_build_failure(
        "/usr/bin/ld: view.cpp.o: in function `kata::Adapter<GameOfLife>::tick()':\n"
        "/kata/test/run/view.h:130: undefined reference to `GameOfLife::tick()'\n",
        sources);
    EXPECT_TRUE(says(missing.sentence, "`tick` is declared here, but never defined"));
    EXPECT_EQ(place_of(missing), "game_of_life.h:2");
    const CompilerError twice = explain_build_failure(
        "/kata/solution/game_of_life.h:2: multiple definition of `GameOfLife::tick()'; "
        "view.cpp.o:/kata/solution/game_of_life.h:2: first defined here\n",
        sources);
    EXPECT_TRUE(says(twice.sentence, "`tick` is defined in more than one file"));
    EXPECT_EQ(twice.words, "multiple definition of `GameOfLife::tick()'\n");
}

TEST(BuildFailure, a_class_in_both_files_is_found_though_it_builds) {
    Sources sources = read_sources(broken / "class_only_in_cpp");
    sources.files[1].text = replaced(sources.files[1].text, "\"game_of_life.h\"", "<vector>");
    const CompilerError error = class_declared_twice(sources).value_or(CompilerError());
    EXPECT_EQ(place_of(error), "game_of_life.cpp:5");
    EXPECT_TRUE(says(error.sentence, "game_of_life.h, line 7"));
    EXPECT_FALSE(class_declared_twice(read_sources(broken / "loop_brace_missing")));
}

TEST(BuildFailure, a_class_in_both_files_does_not_hide_another_error) {
    const std::string output = "game_of_life.cpp:9:1: error: 'totl' was not declared\n";
    const Sources sources = read_sources(broken / "class_only_in_cpp");
    EXPECT_TRUE(says(explain_build_failure(output, sources).sentence, "`totl` is not known"));
}

TEST(BuildFailure, an_error_in_our_files_alone_gets_no_place) {
    const CompilerError error = explain_build_failure(
        "/kata/test/run/view.h:12:3: error: something new\n", header_of("class A {};\n"));
    EXPECT_EQ(place_of(error), ":0");
    EXPECT_EQ(error.words, "error: something new\n");
}

TEST(BuildFailure, an_empty_header_is_told_what_it_lacks) {
    const CompilerError error = explain_build_failure(
        "test/run/view.h:9:1: error: static assertion failed: kata: Declare the class.\n",
        header_of(""));
    EXPECT_EQ(error.sentence, "Declare the class.");
    EXPECT_EQ(place_of(error), ":0");
}

TEST(BuildFailure, output_with_no_error_is_passed_on) {
    EXPECT_EQ(explain_build_failure("virtual memory exhausted\n", {}).words,
              "virtual memory exhausted\n");
}

TEST(BuildFailure, a_line_past_the_end_of_the_file_is_not_quoted) {
    const std::string output = "game_of_life.h:900:1: error: expected ';' before 'int'\n";
    EXPECT_EQ(explain_build_failure(output, header_of("#line 900\n")).quote, "");
}

TEST(BuildFailure, the_students_text_cannot_steer_a_terminal) {
    const CompilerError error = explain_build_failure(
        "game_of_life.h:1:1: error: 'a\x1b[2J' was not declared\n", header_of("a\x1b[2J;\n"));
    EXPECT_EQ(error.quote, "a?[2J;");
    EXPECT_FALSE(says(error.sentence + error.words, "\x1b"));
}

using NewerStandard = InFolder;

TEST_F(NewerStandard, is_suggested_only_if_the_cpp_file_compiles_with_it) {
    copy_kata("s");
    const std::string source = read_file(folder() / "s/game_of_life.cpp");
    write("s/game_of_life.cpp", source + "constinit int rounds = 0;\n");
    EXPECT_TRUE(says(output_of("kata check s", 1), "--std 20"));
    write("s/game_of_life.cpp", source + "int rounds = unheard_of;\n");
    EXPECT_TRUE(says(output_of("kata check s", 1), "`unheard_of` is not known here"));
}

using IncludedSource = InFolder;

TEST_F(IncludedSource, is_blamed_in_a_real_build) {
    copy_kata("s");
    write("s/my_test.cpp", read_file(broken / "test_includes_the_cpp/my_test.cpp") +
                               "int main() { return RUN_ALL_TESTS(); }\n");
    const std::string output = output_of("kata check s --mine", 1);
    EXPECT_TRUE(says(output, "This line includes `game_of_life.cpp`"));
    EXPECT_TRUE(says(output, "my_test.cpp, line 3:"));
}

TEST(Warnings, only_the_students_own_count_and_none_in_main) {
    const std::vector<Warning> warnings = warnings_in(
        "/kata/test/run/view.h:1:1: warning: ours [-Wunused]\n"
        "/kata/solution/game_of_life.h:2:5: warning: theirs [-Wshadow]\n"
        "/kata/solution/game_of_life.h:1:5: note: declared here\n"
        "/kata/solution/game_of_life.h:3:18: warning: never run [-Wunused]\n",
        header_of("int a;\nint b;\nint main() { int c; }\n"));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].place(), "game_of_life.h, line 2");
    EXPECT_EQ(warnings[0].text + " " + warnings[0].tag, "theirs -Wshadow");
    EXPECT_EQ(warnings[0].noted_line, 1);
}

}  // namespace
}  // namespace kata
