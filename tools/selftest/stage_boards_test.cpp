// The boards that the stages expect are the ones that `life` gives.

#include "boards/board.h"
#include "in_folder.h"

namespace kata {
namespace {

class StageBoards : public InFolder {
  protected:
    Board by_life(const Board& start, const std::string& edges, const std::string& rule,
                  int ticks) const {
        std::string rows = start.text();
        for (char& letter : rows) letter = letter == '/' ? '\n' : letter;
        write("board.txt", rows);
        const std::string printed =
            output_of("\"$BUILD/tools/lab/cli/life\" run board.txt --edges " + edges + " --rule " +
                      rule + " -n " + std::to_string(ticks) + " 2>/dev/null");
        return draw(printed);
    }
};

TEST_F(StageBoards, that_are_drawn_agree_with_life) {
    int ticks_compared = 0;
    for (const std::string stage : {"wrap", "rules", "endless"}) {
        const std::string file =
            read_file(checkout / ".meta/stages" / stage / (stage + "_test.cpp"));
        for (const std::string& opening : after_label(file, "TEST(")) {
            const std::string test = between(file, opening, "\n}\n");
            if (!contains(test, "const Boards boards")) continue;
            Boards boards;
            for (auto at = test.find("R\"("); at != test.npos; at = test.find("R\"(", at + 1)) {
                for (const Board& board : draw_generations(between(test.substr(at), "(", ")")))
                    boards.push_back(board);
            }
            const Words arguments = split(between(test, "game(boards[0], Edges::", ")"), '"');
            const std::string edges = stage == "endless" ? "open" : split(arguments[0], ',')[0];
            const std::string rule = arguments.size() > 1 ? arguments[1] : "B3/S23";
            for (int tick = 1; tick < static_cast<int>(boards.size()); ++tick, ++ticks_compared)
                EXPECT_EQ(by_life(boards[0], edges, rule, tick).text(), boards[tick].text())
                    << opening;
        }
    }
    EXPECT_GE(ticks_compared, 28);
}

TEST_F(StageBoards, that_are_worked_out_agree_with_life) {
    unsigned seed = 0;
    for (const char* rule : {"B3/S23", "B0247/S1358"}) {
        for (const auto& [rows, columns] : {std::pair(1, 1), {1, 6}, {2, 2}, {5, 2}, {9, 7}}) {
            const Board start = random_board(rows, columns, ++seed, 60);
            EXPECT_EQ(after_ticks(start, 1, {World::wrap, rule}).text(),
                      by_life(start, "wrap", rule, 1).text());
            EXPECT_EQ(after_ticks(start, 1, {World::dead, rule}).text(),
                      by_life(start, "dead", rule, 1).text());
        }
    }
    for (const char* rule : {"B3/S23", "B1357/S02468"}) {
        const Board start = random_board(6, 7, 3);
        ASSERT_GT(after_ticks(start, 9, {World::endless, rule}).cells(), 0) << "nothing is left";
        EXPECT_EQ(after_ticks(start, 9, {World::endless, rule}).text(),
                  by_life(start, "open", rule, 9).text());
    }
}

}  // namespace
}  // namespace kata
