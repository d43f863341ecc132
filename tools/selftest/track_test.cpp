// Builds the files of .meta/track as Exercism's C++ track would: with Catch2 2 and strict warnings.

#include "in_folder.h"

namespace kata {
namespace {

class Track : public InFolder {
  protected:
    // Catch2 is slow to compile, so the test file is compiled only once. Its header holds every
    // solution in a namespace of its own, and a class that passes each call on to the solution
    // whose folder is $SOLUTION.
    static std::string header_for(const Words& folders) {
        std::string includes;
        std::string choices;
        for (std::size_t index = 0; index < folders.size(); ++index) {
            const std::string space = "solution_" + std::to_string(index);
            const std::string file = index == 0 ? source_name : header_name;
            includes += "#define game_of_life " + space + "\n#include \"" + folders[index] + "/" +
                        file + "\"\n#undef game_of_life\n";
            choices += "if (chosen == \"" + folders[index] + "\") use<" + space +
                       "::GameOfLife>(start);\n";
        }
        return includes + R"(
            #include <cstdlib>
            #include <functional>
            #include <memory>
            #include <string>
            namespace game_of_life {
            struct GameOfLife {
                using Cells = std::vector<std::vector<int>>;
                std::function<void()> tick;
                std::function<Cells()> matrix;
                template <class Solution>
                void use(const Cells& start) {
                    const auto game = std::make_shared<Solution>(start);
                    tick = [game] { game->tick(); };
                    matrix = [game] { return Cells(game->matrix()); };
                }
                explicit GameOfLife(const Cells& start) {
                    const std::string chosen = std::getenv("SOLUTION");)" +
               choices + "}};}\n";
    }
};

TEST_F(Track, passes_our_solutions_and_fails_the_common_mistakes) {
    if (!shell("g++ -E -xc++ -o /dev/null - <<<'#include <catch2/catch.hpp>'").succeeded())
        GTEST_SKIP() << "needs Catch2 2, from Debian's package catch2";
    const Words right = {"reference", "neighbor-loop", "padded-border",
                         "live-set",  "row-sums",      "bit-parallel"};
    const Words wrong = {"torus", "in_place", "transposes", "limits_swapped", "square_only"};
    const std::string compile = "g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror ";
    output_of("cp \"$CHECKOUT\"/.meta/track/* . && " + compile + "-c game_of_life.cpp");

    output_of("cp -r \"$CHECKOUT\"/.approaches/* .");
    for (const std::string& name : wrong)
        write(name + "/game_of_life.h", from_gallery("wrong/" + name));
    write("reference/game_of_life.h", read_file(checkout / ".meta/example.h"));
    write("reference/game_of_life.cpp", read_file(checkout / ".meta/example.cpp"));
    write("game_of_life.h", header_for(right + wrong));
    write("test/catch.hpp", "#include <catch2/catch.hpp>\n");
    // The assertions make an index that is out of range fail every time.
    output_of(compile + "-DEXERCISM_RUN_ALL_TESTS -D_GLIBCXX_ASSERTIONS game_of_life_test.cpp " +
              "-lCatch2WithMain -o tests");

    for (const std::string& name : right) {
        EXPECT_TRUE(says(output_of("SOLUTION=" + name + " ./tests"),
                         "All tests passed (12 assertions in 12 test cases)"));
    }
    for (const std::string& name : wrong)
        EXPECT_TRUE(says(output_of("! SOLUTION=" + name + " ./tests"), "FAILED:")) << name;

    const std::string tags = output_of("./tests --list-tags; true");
    const Words uuids = after_label(read_file(checkout / ".meta/tests.toml"), "[");
    EXPECT_EQ(uuids.size(), 8U);
    for (const std::string& uuid : uuids) EXPECT_TRUE(says(tags, "[" + uuid));
}

}  // namespace
}  // namespace kata
