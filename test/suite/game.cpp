#include "game.h"

#include "explanation.h"
#include "picture.h"

namespace kata {
namespace {

// A solution that cannot even answer counts as able, so that the test goes on to report why.
bool solution_is(const std::string& ability) { return !Solution().ask(ability).is(Board("0/")); }

}  // namespace

// Games that are alive together share one probe, as objects in one program would.
struct Game::Story {
    Solution solution;
    std::string code;
    Reply last;
    int games = 0;

    // After a fault the objects are gone, so the story stops there until a check reports it.
    void act(const std::string& request, const std::string& line_of_code) {
        if (last.fault) return;
        code += "    " + line_of_code + "\n";
        last = solution.ask(request);
    }
};

std::shared_ptr<Game::Story> Game::current_story() {
    static std::weak_ptr<Story> current;
    std::shared_ptr<Story> story = current.lock();
    if (!story) current = story = std::make_shared<Story>();
    return story;
}

Game::Game(const Board& board) : id_(++story_->games), start_(board) {
    const std::string id = std::to_string(id_);
    story_->act("new " + id + " " + board.text(),
                "GameOfLife " + name() + "(board" + id + ");  // " + shape_in_words(board));
}

Game::Game(const Game& original)
    : id_(++story_->games), start_(original.start_), ticks_(original.ticks_) {
    story_->act("copy " + std::to_string(id_) + " " + std::to_string(original.id_),
                "GameOfLife " + name() + " = " + original.name() + ";");
}

Game& Game::operator=(const Game& original) {
    if (this == &original) return *this;
    start_ = original.start_;
    ticks_ = original.ticks_;
    story_->act("assign " + std::to_string(id_) + " " + std::to_string(original.id_),
                name() + " = " + original.name() + ";");
    return *this;
}

Game::~Game() { story_->act("drop " + std::to_string(id_), "// " + name() + " is destroyed"); }

void Game::tick() {
    ++ticks_;
    story_->act("tick " + std::to_string(id_), name() + ".tick();");
}

Verdict Game::shows(const Board& expected) {
    return compare("read ", name() + ".matrix();", expected);
}

void Game::flip_callers_cells() {
    const std::string id = std::to_string(id_);
    story_->act("flip " + id, "// every cell of board" + id + " is flipped");
}

void Game::destroy_callers_matrix() {
    const std::string id = std::to_string(id_);
    story_->act("free " + id, "// board" + id + " is destroyed");
}

Verdict Game::callers_matrix_is(const Board& expected) {
    return compare("input ", "// board" + std::to_string(id_) + " is looked at again", expected);
}

std::string Game::name() const { return "game" + std::to_string(id_); }

Verdict Game::compare(const std::string& verb, const std::string& code, const Board& expected) {
    story_->act(verb + std::to_string(id_), code);
    if (story_->last.is(expected)) return {};
    return explain_story({start_, ticks_, story_->last, story_->solution.printed()}, expected,
                         story_->code);
}

bool solution_can_be_copied() { return solution_is("copyable"); }

bool solution_can_be_assigned() { return solution_is("assignable"); }

}  // namespace kata
