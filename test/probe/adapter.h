#pragma once

// Fits any reasonable GameOfLife class to Handle. This is read before the solution's header, so
// the solution's macros cannot reach it.

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "handle.h"

namespace kata_probe {

// Ordinary lookup finds the solution's class; only if there is none does the compiler go on to
// find this function through its argument. That turns a missing class into a sentence of ours.
namespace absent {
struct Marker {};
Marker GameOfLife(Marker);
}  // namespace absent

template <class Game, class = void>
struct HasTick : std::false_type {};
template <class Game>
struct HasTick<Game, decltype(static_cast<void>(std::declval<Game&>().tick()))> : std::true_type {};

template <class Game, class = void>
struct HasMatrix : std::false_type {};
template <class Game>
struct HasMatrix<Game, decltype(static_cast<void>(std::declval<Game&>().matrix()))>
    : std::true_type {};

template <class Game>
class Adapter final : public Handle {
  public:
    static constexpr bool copyable = copies_compile && std::is_copy_constructible_v<Game>;
    static constexpr bool assignable = copies_compile && std::is_copy_assignable_v<Game>;

    template <class Argument>
    Adapter(std::in_place_t /*unused*/, Argument&& argument)
        : game_(std::forward<Argument>(argument)) {}

    // A member that is given no value then holds the same rubbish on every system.
    static void* operator new(std::size_t size) {
        auto* bytes = static_cast<unsigned char*>(::operator new(size, alignment));
        for (std::size_t index = 0; index < size; ++index) bytes[index] = 0x5a;
        return bytes;
    }
    static void operator delete(void* memory) { ::operator delete(memory, alignment); }

    void tick() override {
        static_assert(HasTick<Game>::value,
                      "kata: GameOfLife needs a public method tick() that takes no arguments.");
        if constexpr (HasTick<Game>::value) static_cast<void>(game_.tick());
    }

    void read(void (*take)(const Cells&, void*), void* context) override {
        static_assert(HasMatrix<Game>::value,
                      "kata: GameOfLife needs a public method matrix() that takes no arguments.");
        if constexpr (HasMatrix<Game>::value) {
            constexpr bool fits = std::is_convertible_v<decltype(game_.matrix()), const Cells&>;
            static_assert(fits, "kata: matrix() must return a std::vector<std::vector<int>>.");
            if constexpr (fits) take(game_.matrix(), context);
        }
    }

    // A class that cannot be copied is never asked to.
    Handle* new_copy() override {
        if constexpr (copyable) return new Adapter(std::in_place, std::as_const(game_));
        return nullptr;
    }

    void assign([[maybe_unused]] Handle& other) override {
        if constexpr (assignable) game_ = std::as_const(static_cast<Adapter&>(other).game_);
    }

  private:
    static constexpr std::align_val_t alignment{alignof(Game) < 16 ? 16 : alignof(Game)};

    Game game_;
};

// `Finder` names the solution's class; see adapter.cpp.
template <class Finder>
struct Fitted {
    static constexpr bool missing = std::is_invocable_r_v<absent::Marker, Finder, absent::Marker>;
    static constexpr bool takes_lvalue = std::is_invocable_v<Finder, Cells&>;
    static constexpr bool found = takes_lvalue || std::is_invocable_v<Finder, Cells>;
    static_assert(!missing,
                  "kata: game_of_life.h must declare a class named GameOfLife, in namespace "
                  "game_of_life or in no namespace.");
    static_assert(missing || found,
                  "kata: GameOfLife needs a public constructor that takes one "
                  "std::vector<std::vector<int>>. In a class, all above public: is private.");

    using Argument = std::conditional_t<takes_lvalue, Cells&, Cells>;

    static Handle* new_handle([[maybe_unused]] Cells& cells) {
        if constexpr (found) {
            using Game = Adapter<std::invoke_result_t<Finder, Argument>>;
            return new Game(std::in_place, static_cast<Argument>(cells));
        }
        return nullptr;
    }

    static Abilities abilities() {
        if constexpr (found) {
            using Game = Adapter<std::invoke_result_t<Finder, Argument>>;
            return {Game::copyable, Game::assignable};
        }
        return {};
    }
};

}  // namespace kata_probe
