#pragma once

// Lets many edited copies of a solution stand in one program; see edit_trial.cpp.

#include <type_traits>
#include <utility>
#include <vector>

namespace kata_trial {

using Cells = std::vector<std::vector<int>>;

enum class Call { build, tick, read, copy, destroy };

// One function for each copy, since anything more is slow to compile hundreds of times.
using Variant = void* (*)(Call call, void* game, Cells& cells);

template <class Game>
void* call_on(Call call, void* object, Cells& cells) {
    auto* game = static_cast<Game*>(object);
    if (call == Call::build) return new Game(cells);
    if (call == Call::tick) static_cast<void>(game->tick());
    if (call == Call::read) cells = game->matrix();
    if (call == Call::destroy) delete game;
#ifndef KATA_WITHOUT_COPIES
    if constexpr (std::is_copy_constructible_v<Game>) {
        if (call == Call::copy) return new Game(*static_cast<const Game*>(game));
    }
#endif
    return nullptr;
}

bool list(int number, Variant variant);

}  // namespace kata_trial

#define KATA_LIST_VARIANT(number)                     \
    static const bool kata_listed = kata_trial::list( \
        number, kata_trial::call_on<decltype(GameOfLife(std::declval<kata_trial::Cells&>()))>);
