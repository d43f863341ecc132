// A game of the student's class, reached through the view. It notes each call, so that a crash can
// be put down to the member that was running.

#include <cstdlib>
#include <cstring>
#include <exception>
#include <list>

#include "process.h"
#include "view.h"

namespace kata {
namespace {

Object* new_object(Matrix& cells, const World& world) {
    // A class may keep a pointer to the text of its rule, as it could to a string literal.
    static auto* const rules = new std::list<std::string>;
    const int count = world.constructor_arguments();
    const char* rule = count == 3 ? rules->emplace_back(world.rule).c_str() : "";
    note_culprit(Culprit::constructor);
    Object* object = view.build(cells, {count, world.edges, rule});
    if (object != nullptr) return object;
    note_fault(Cause::missing_constructor, "");
    std::abort();
}

}  // namespace

Game::Game(Matrix& cells) : Game(cells, World()) {}
Game::Game(const Matrix& cells) : Game(cells, World()) {}
Game::Game(Matrix& cells, const World& world)
    : object_(new_object(cells, world)), is_endless_(world.edges == World::endless) {}
Game::Game(const Matrix& cells, const World& world)
    : copy_of_argument_(cells),
      object_(new_object(copy_of_argument_, world)),
      is_endless_(world.edges == World::endless) {}

Game::Game(const Game& original) : is_endless_(original.is_endless_) {
    note_culprit(Culprit::copy);
    object_ = original.object_->new_copy();
}

Game& Game::operator=(const Game& original) {
    note_culprit(Culprit::assignment);
    if (this != &original) object_->assign(*original.object_);
    return *this;
}

Game::~Game() {
    // While an exception passes through, the call that threw it is still the culprit.
    if (std::uncaught_exceptions() == 0) note_culprit(Culprit::destructor);
    delete object_;
}

void Game::tick() {
    // An endless board may grow with each tick, and then needs longer for the next one.
    if (is_endless_ && shared != nullptr) note_progress(shared->cells_ahead + 10);
    note_culprit(Culprit::tick);
    object_->tick();
}

Matrix Game::matrix() const {
    note_culprit(Culprit::matrix);
    return object_->matrix();
}

// These are the bytes that -ftrivial-auto-var-init=pattern uses.
void* filled_with_garbage(void* memory, std::size_t size) {
#ifdef __clang__
    return std::memset(memory, 0xaa, size);
#else
    return std::memset(memory, 0xfe, size);
#endif
}

}  // namespace kata
