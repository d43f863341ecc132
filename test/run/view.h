#pragma once

// A view of any reasonable GameOfLife class, whatever style it is written in. This is read before
// the solution's header, so no macro of that can reach it. It includes little, since the C library
// has names, such as `index`, that a solution may use for its own ends.

#include <cstddef>  // A header may count on it for a bare size_t.
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

namespace kata {

using Matrix = std::vector<std::vector<int>>;

struct Object {
    virtual ~Object() = default;
    virtual void tick() = 0;
    virtual Matrix matrix() = 0;
    virtual Object* new_copy() const = 0;
    virtual void assign(const Object& original) = 0;
};

struct View {
    Object* (*build)(Matrix& cells) = nullptr;
    bool copyable = false;
    bool assignable = false;
    bool returns_reference = false;  // From matrix().
    bool returns_game = false;       // From tick(), and a new one.
};

// The class under test, if the test file has named it.
inline View view;

// Names it for a file that does not see the solution's header. In view.cpp.
bool use_solution();

// Says what is running, for the words of a crash.
void doing(const char* culprit);

// A game of the class in `view`. It also stands for GameOfLife in a test file that is compiled
// without the solution's header.
class Game {
  public:
    explicit Game(Matrix& cells) : object_(call("The constructor", view.build)(cells)) {}
    explicit Game(const Matrix& cells) : kept_(cells), object_(built_from_kept()) {}
    Game(const Game& original) : object_(call("Copying the game", original.object_)->new_copy()) {}
    Game& operator=(const Game& original) {
        if (this != &original) call("Assigning the game", object_)->assign(*original.object_);
        return *this;
    }
    ~Game() { delete call("The destructor", object_); }

    void tick() { call("tick()", object_)->tick(); }
    Matrix matrix() const { return call("matrix()", object_)->matrix(); }

  private:
    template <class Target>
    static Target* call(const char* culprit, Target* target) {
        doing(culprit);
        return target;
    }
    Object* built_from_kept() { return call("The constructor", view.build)(kept_); }

    Matrix kept_;
    Object* object_;
};

// A class with a std::vector<std::unique_ptr<...>> claims to be copyable until someone tries, and
// nothing in C++ can tell beforehand. So the build tries.
#ifdef KATA_WITHOUT_COPIES
constexpr bool copies_compile = false;
#else
constexpr bool copies_compile = true;
#endif

void* filled_with_garbage(void* memory, std::size_t size);

// decltype(call) if that compiles, and else Absent.
struct Absent {};
template <class Class>
auto tick_of(Class* game) -> decltype(game->tick());
Absent tick_of(...);
template <class Class>
auto matrix_of(Class* game) -> decltype(game->matrix());
Absent matrix_of(...);

template <class Class>
class Adapter final : public Object {
    using Ticked = decltype(tick_of(std::declval<Class*>()));
    using Read = decltype(matrix_of(std::declval<Class*>()));
    static constexpr bool ticks = !std::is_same_v<Ticked, Absent>;
    static constexpr bool reads = std::is_convertible_v<Read, const Matrix&>;
    static constexpr bool copyable = copies_compile && std::is_copy_constructible_v<Class>;
    static constexpr bool assignable = copies_compile && std::is_copy_assignable_v<Class>;
    static_assert(ticks, "kata: GameOfLife needs a public method tick() that takes no arguments.");
    static_assert(!std::is_same_v<Read, Absent>,
                  "kata: GameOfLife needs a public method matrix() that takes no arguments.");
    static_assert(reads || std::is_same_v<Read, Absent>,
                  "kata: matrix() must return a std::vector<std::vector<int>>.");

  public:
    static View as_view() {
        using Argument =
            std::conditional_t<std::is_constructible_v<Class, Matrix&>, Matrix&, Matrix>;
        const auto build = [](Matrix& cells) -> Object* {
            return new Adapter(0, static_cast<Argument>(cells));
        };
        return {build, copyable, assignable, std::is_reference_v<Read>,
                std::is_same_v<const Ticked, const Class>};
    }

    // A member that is given no value then holds the same garbage as in a game on the stack.
    static void* operator new(std::size_t size) {
        return filled_with_garbage(::operator new(size, alignment), size);
    }
    static void operator delete(void* memory) { ::operator delete(memory, alignment); }

  private:
    template <class Argument>
    Adapter(int /*not_a_copy*/, Argument&& argument) : game_(std::forward<Argument>(argument)) {}

    void tick() override {
        if constexpr (ticks) static_cast<void>(game_.tick());
    }
    Matrix matrix() override {
        if constexpr (reads) return game_.matrix();
        return {};
    }
    Object* new_copy() const override {
        if constexpr (copyable) return new Adapter(0, game_);
        throw "this class cannot be copied";
    }
    void assign([[maybe_unused]] const Object& original) override {
        if (!assignable) throw "this class cannot be assigned";
        if constexpr (assignable) game_ = static_cast<const Adapter&>(original).game_;
    }

    static constexpr std::align_val_t alignment{alignof(Class) < 16 ? 16 : alignof(Class)};
    Class game_;
};

// Ordinary lookup finds the solution's class; only if there is none does the compiler go on to find
// this function through its argument. That turns a missing class into a sentence of ours.
namespace missing {
struct Marker {};
Marker GameOfLife(Marker);
}  // namespace missing

// `Finder` builds the class from its argument; see KATA_DEFINE_FINDER.
template <class Finder>
View view_through() {
    constexpr bool absent = std::is_invocable_r_v<missing::Marker, Finder, missing::Marker>;
    using Argument = std::conditional_t<std::is_invocable_v<Finder, Matrix&>, Matrix&, Matrix>;
    constexpr bool found = std::is_invocable_v<Finder, Argument>;
    static_assert(!absent,
                  "kata: game_of_life.h must declare a class named GameOfLife, in namespace "
                  "game_of_life or in no namespace.");
    static_assert(absent || found,
                  "kata: GameOfLife needs a public constructor that takes one "
                  "std::vector<std::vector<int>>. In a class, all above public: is private.");
    if constexpr (found) return Adapter<std::invoke_result_t<Finder, Argument>>::as_view();
    return {};
}

}  // namespace kata

// From inside this namespace, the plain name finds the class here or in the namespace around it.
#define KATA_DEFINE_FINDER                                                       \
    namespace game_of_life {                                                     \
    struct KataFinder {                                                          \
        template <class KataArgument>                                            \
        auto operator()(KataArgument&& kata_argument) const                      \
            -> decltype(GameOfLife(static_cast<KataArgument&&>(kata_argument))); \
    };                                                                           \
    }
