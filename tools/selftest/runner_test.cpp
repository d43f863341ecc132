// Rehearses the steps of Exercism's C++ test runner with the real Catch2, and holds the XML to what
// that runner can read. docs/runner.md lists its rules.

#include <pugixml.hpp>

#include "in_folder.h"

namespace kata {
namespace {

class Runner : public InFolder {
  protected:
    struct Run {
        std::string compile_message;
        bool has_program = false;
        int cases = 0;
        Words failures;  // What the student would see of each failed case.
        Words outputs;
    };

    // An empty header keeps the solution that is there. $FAULT is set to `fault` for the run.
    Run rehearse(const std::string& header, const std::string& fault = "") {
        if (!header.empty()) {
            write("game-of-life/game_of_life.h", header);
            write("game-of-life/game_of_life.cpp", "");
        }
        output_of(
            "cd game-of-life && cmake . -DEXERCISM_TEST_SUITE=1 "
            "-DEXERCISM_RUN_ALL_TESTS=1 \"$PREBUILT\" -DCatch2_DIR='" CATCH2_DIR "'");
        if (!header.empty()) fs::remove(folder() / "game-of-life/game-of-life");
        Run run;
        run.compile_message = shell("cd game-of-life && make >/dev/null").output;
        run.has_program = fs::exists(folder() / "game-of-life/game-of-life");
        if (!run.has_program) return run;
        shell("cd game-of-life && rm -f test-output.xml && FAULT=" + fault +
              " ./game-of-life -r xml -o test-output.xml");

        // The runner's parser is strict, and pugixml is not.
        output_of("xmllint --noout game-of-life/test-output.xml");
        pugi::xml_document xml;
        EXPECT_TRUE(xml.load_file((folder() / "game-of-life/test-output.xml").c_str()));
        EXPECT_TRUE(xml.document_element().child("OverallResults"));
        for (const pugi::xml_node& test : xml.document_element().children("TestCase")) {
            ++run.cases;
            expect_own_code(test.attribute("name").value());
            run.outputs.push_back(trimmed(test.child("OverallResult").child_value("StdOut")));
            if (test.child("OverallResult").attribute("success").as_bool()) continue;
            EXPECT_TRUE(test.child("Expression")) << "this would make the whole result an error";
            run.failures.emplace_back(test.child("Expression").child_value("Expanded"));
        }
        return run;
    }

    void expect_own_code(const std::string& name) {
        const std::size_t first = source_.find(name);
        ASSERT_EQ(first, source_.find(", " + name + ") {") + 2) << name << " occurs earlier";
        code_shown_ += source_.substr(first, source_.find("TEST_CASE", first) - first).size();
    }

    int test_count() const {
        int count = 0;
        for (const std::string& line : split(source_, '\n'))
            count += starts_with(line, "TEST(") ? 1 : 0;
        return count;
    }

    std::size_t code_shown_ = 0;

  private:
    const std::string source_ = read_file(checkout / "game_of_life_test.cpp");
};

// One test and one folder, since building the suite anew for each solution would add a minute.
TEST_F(Runner, gives_each_test_a_result_for_every_kind_of_solution) {
    if (!is_folder(CATCH2_DIR) || find_program("xmllint").empty())
        GTEST_SKIP() << "needs Catch2 3 and xmllint";
    copy_kata("game-of-life");
    const Run right = rehearse("");
    EXPECT_EQ(right.compile_message, "");
    EXPECT_EQ(right.cases, test_count());
    EXPECT_EQ(right.failures, Words());
    EXPECT_LT(code_shown_, 200'000U) << "results over 500 kB end the run";

    const std::string faulty =
        "#include <unistd.h>\n#include <cstdio>\n#include <cstdlib>\n#include <stdexcept>\n" +
        replaced(from_gallery("correct/plain"), "Grid next = grid_;", R"(Grid next = grid_;
        const std::string fault = columns == 38 || rows == 320 ? std::getenv("FAULT") : "";
        if (fault == "wrong" || (fault == "slow" && rows == 320)) return (void)sleep(fault == "slow" ? 99 : 0);
        if (fault == "at") next.at(rows);
        if (fault == "index") next[rows][0] = 1;
        if (fault == "int") throw 7;
        if (fault == "text") throw std::runtime_error("<&]]>\x01\xff\xed\xa0\x80\xef\xbf\xbf.");
        if (fault == "null") *static_cast<volatile int*>(nullptr) = 1;
        if (fault == "abort") std::abort();
        if (fault == "exit") std::exit(0);
        while (fault == "flood" && columns == 38) std::puts("</Catch2TestRun>\xef\xbf\xbe");)");
    rehearse(faulty);
    for (const auto& [fault, words] : {std::pair("wrong", "should be 0 but is 1"),
                                       {"at", "tick() threw the exception std::out_of_range"},
                                       {"index", "an index that is out of range"},
                                       {"int", "not a std::exception"},
                                       {"text", "tick() threw an exception: <&]]>"},
                                       {"null", "a segmentation fault"},
                                       {"abort", "abort()"},
                                       {"exit", "exit(0)"},
                                       {"flood", "did not finish"},
                                       {"slow", "too slow to judge"}}) {
        const Run run = rehearse("", fault);
        EXPECT_EQ(run.cases, test_count()) << fault;
        ASSERT_FALSE(run.failures.empty()) << fault;
        // A flood is waited for, which may leave the later tests no time.
        EXPECT_TRUE(run.failures.size() <= 2 || std::string(fault) == "flood") << fault;
        EXPECT_TRUE(says(run.failures[0], words));
    }

    const Run chatty = rehearse(from_gallery("correct/chatty"));
    EXPECT_EQ(chatty.failures, Words());
    ASSERT_EQ(chatty.cases, test_count());
    EXPECT_EQ(chatty.outputs[1], "[  FAILED  ] ok 000/");

    const Run early = rehearse(from_gallery("wrong/exits_before_main"));
    EXPECT_FALSE(early.has_program);
    EXPECT_TRUE(says(early.compile_message, "before main()"));

    const Run broken = rehearse(replaced(from_gallery("correct/plain"), "tick()", "step()"));
    EXPECT_FALSE(broken.has_program);
    EXPECT_TRUE(says(broken.compile_message, "needs a public method tick()"));
}

TEST_F(Runner, falls_back_to_googletest_and_make_runs_the_tests) {
    copy_kata("game-of-life");
    const std::string output = output_of(
        "cd game-of-life && cmake . -DEXERCISM_TEST_SUITE=1 -DEXERCISM_RUN_ALL_TESTS=1 "
        "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON -DGAME_OF_LIFE_WERROR=ON \"$PREBUILT\" && make");
    EXPECT_TRUE(says(output, "0 tests failed out of " + std::to_string(test_count())));
    EXPECT_FALSE(contains(output, "Warning"));

    write("game-of-life/game_of_life.h", from_gallery("wrong/torus"));
    const std::string failure = output_of("cd game-of-life && rm game_of_life.cpp && make", 2);
    const std::size_t hint = failure.find("likely mistake: wraps");
    ASSERT_NE(hint, std::string::npos) << failure;
    EXPECT_LT(split(failure.substr(hint), '\n').size(), 20U) << "it should end there:\n" << failure;
}

}  // namespace
}  // namespace kata
