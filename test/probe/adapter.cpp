// The only file of the suite that sees the solution.

#include "adapter.h"

#include "game_of_life.h"

// From inside this namespace, the plain name finds the class here or in the global namespace.
namespace game_of_life {
struct KataProbeFinder {
    template <class KataArgument>
    auto operator()(KataArgument&& kata_argument) const
        -> decltype(GameOfLife(static_cast<KataArgument&&>(kata_argument)));
};
}  // namespace game_of_life

kata_probe::Handle* kata_probe::new_handle(kata_probe::Cells& kata_cells) {
    return Fitted<game_of_life::KataProbeFinder>::new_handle(kata_cells);
}

kata_probe::Abilities kata_probe::abilities() {
    return Fitted<game_of_life::KataProbeFinder>::abilities();
}
