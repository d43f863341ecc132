#pragma once

// Lets the suite call any reasonable GameOfLife class, whatever style it is written in.
//
// This file is read before the solution's header, so that no macro of the solution can change it.
// It includes little, since the C library has names, such as `index`, that a solution may also use.

#include <cstddef>  // A solution's header may rely on this for a bare size_t.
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

// What a stage passes to the constructor after the board. It holds the values of a World.
struct StageArguments {
    int count = 1;  // The board counts as one.
    int edges = 0;
    const char* rule = "";
};

struct View {
    // This returns null if the class has no such constructor.
    Object* (*build)(Matrix& cells, const StageArguments& arguments) = nullptr;
    bool copyable = false;
    bool assignable = false;
    bool returns_reference = false;  // matrix() returns a reference.
    bool returns_game = false;       // tick() returns a new game.
};

// The class under test, if the test file has named it.
inline View view;

// Sets `view`, for a file that does not include the solution's header. It is defined in view.cpp.
bool use_solution();

struct World;

// A game of the class in `view`. It also stands for GameOfLife in a test file that is compiled
// without the solution's header.
class Game {
  public:
    explicit Game(Matrix& cells);
    explicit Game(const Matrix& cells);
    Game(Matrix& cells, const World& world);
    Game(const Matrix& cells, const World& world);
    Game(const Game& original);
    Game& operator=(const Game& original);
    ~Game();

    void tick();
    Matrix matrix() const;

  private:
    Matrix copy_of_argument_;  // The class may want a matrix that it can change.
    Object* object_;
    bool is_endless_;
};

// These two convert to the student's own Edges, so the view need not know where that is declared.
struct DeadOrWrap {
    bool wraps;

    template <class Edges, class = decltype(Edges::dead), class = decltype(Edges::wrap)>
    operator Edges() const {
        return wraps ? Edges::wrap : Edges::dead;
    }
};
struct Endless {
    template <class Edges, class = decltype(Edges::endless)>
    operator Edges() const {
        return Edges::endless;
    }
};

// A class with a std::vector<std::unique_ptr<...>> claims to be copyable until someone tries, and
// nothing in C++ can tell beforehand. So the build tries.
#ifdef KATA_WITHOUT_COPIES
constexpr bool copies_compile = false;
#else
constexpr bool copies_compile = true;
#endif

void* filled_with_garbage(void* memory, std::size_t size);

// Each of these has the type of the call if that compiles, and else the type Absent.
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
        const auto build = [](Matrix& cells, const StageArguments& given) -> Object* {
            const DeadOrWrap edges{given.edges == 1};
            if (given.count == 1) return construct(cells);
            if (given.count == 2)
                return given.edges == 2 ? construct(cells, Endless()) : construct(cells, edges);
            return given.edges == 2 ? construct(cells, Endless(), given.rule)
                                    : construct(cells, edges, given.rule);
        };
        return {build, copyable, assignable, std::is_reference_v<Read>,
                std::is_same_v<const Ticked, const Class>};
    }

    // With this, a member that is given no value holds the same garbage as in a game on the stack.
    // A class with large fixed arrays gets its last block again, since fresh memory of that size
    // would take the system most of a test's time.
    static void* operator new(std::size_t size) {
        if (spare_block != nullptr) return std::exchange(spare_block, nullptr);
        return filled_with_garbage(::operator new(size, alignment), size);
    }
    static void operator delete(void* memory) {
        if (sizeof(Class) > 100'000) std::swap(memory, spare_block);
        ::operator delete(memory, alignment);
    }

  private:
    template <class... Arguments>
    explicit Adapter(int /*not_a_copy*/, Arguments&&... arguments)
        : game_(std::forward<Arguments>(arguments)...) {}

    // A constructor template that takes a second argument of any type is not a stage's constructor.
    template <class... Extra>
    static Object* construct([[maybe_unused]] Matrix& cells, [[maybe_unused]] Extra... extra) {
        constexpr bool takes_any_type =
            sizeof...(Extra) > 0 && std::is_constructible_v<Class, Matrix&, Absent>;
        if constexpr (!takes_any_type && std::is_constructible_v<Class, Matrix&, Extra&...>) {
            return new Adapter(0, cells, extra...);
        } else if constexpr (!takes_any_type && std::is_constructible_v<Class, Matrix, Extra&...>) {
            return new Adapter(0, Matrix(cells), extra...);
        } else {
            return nullptr;
        }
    }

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
    static inline void* spare_block = nullptr;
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
    static_assert(
        absent || found,
        "kata: GameOfLife needs a public constructor that takes one "
        "std::vector<std::vector<int>>. In a class, everything above `public:` is private.");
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
