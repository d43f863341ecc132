#include "game.h"

#include "current_test.h"
#include "explanation.h"
#include "wording.h"

namespace kata {
namespace {

// A solution that cannot even answer counts as able, so that the test goes on to report why.
bool solution_is(const std::string& ability) { return !Solution().ask(ability).is(Board("0/")); }

}  // namespace

// Games that are alive together share one probe, as objects in one program would.
struct Game::Shared {
    Solution solution;
    std::optional<Failure> fault;  // After which the objects are gone.
    int games = 0;

    ~Shared() { note_printed(solution.printed()); }
};

std::shared_ptr<Game::Shared> Game::shared_probe() {
    static std::weak_ptr<Shared> current;
    std::shared_ptr<Shared> shared = current.lock();
    if (!shared) current = shared = std::make_shared<Shared>();
    return shared;
}

Board Game::ask(const std::string& verb, const std::string& rest) const {
    if (!shared_->fault) {
        const Reply reply = shared_->solution.ask(verb + " " + std::to_string(id_) + " " + rest);
        if (!reply.fault) return reply.board;
        shared_->fault = {start_, ticks_, reply, shared_->solution.printed()};
        note_fault(*shared_->fault);
    }
    return Board("?/");
}

Game::Game(const Board& board) : id_(++shared_->games), start_(board) { ask("new", board.text()); }

Game::Game(const Game& original)
    : id_(++shared_->games), start_(original.start_), ticks_(original.ticks_) {
    ask("copy", std::to_string(original.id_));
}

Game& Game::operator=(const Game& original) {
    if (this == &original) return *this;
    start_ = original.start_;
    ticks_ = original.ticks_;
    ask("assign", std::to_string(original.id_));
    return *this;
}

Game::~Game() { ask("drop"); }

void Game::tick() {
    ++ticks_;
    ask("tick");
}

Board Game::matrix() const { return ask("read"); }

Board Game::callers_matrix() const { return ask("input"); }

void Game::set_callers_cells(const Board& cells) { ask("put", cells.text()); }

void Game::flip_callers_cells() { ask("flip"); }

void Game::destroy_callers_matrix() { ask("free"); }

Verdict Game::shows(const Board& expected) { return compare(matrix(), expected); }

Verdict Game::callers_matrix_is(const Board& expected) {
    return compare(callers_matrix(), expected);
}

Verdict Game::compare(const Board& actual, const Board& expected) const {
    if (actual == expected) return {};
    const Failure wrong{start_, ticks_, {actual, {}}, shared_->solution.printed()};
    const Finding seen{shared_->fault.value_or(wrong), Finding::in_test, expected};
    const Finding finding = explain_test({start_}, seen).value_or(seen);
    if (!current_test().finding) current_test().finding = finding;
    return {false, describe(finding)};
}

bool solution_can_be_copied() { return solution_is("copyable"); }

bool solution_can_be_assigned() { return solution_is("assignable"); }

}  // namespace kata
