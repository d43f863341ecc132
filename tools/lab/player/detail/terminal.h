#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "lab/player/detail/screen.h"

namespace life::player {

// Takes over the terminal for as long as it lives. There can be one at a time.
class Terminal {
  public:
    // Throws Error if there is no terminal, or one that cannot show the player.
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    static void require();  // Only the check that there is a terminal.

    Display display() const;
    void show(const Screen& screen);

    // Sleeps until there is input, a resize, a signal or something to read from `other_input`
    // (-1 for none), or until the timeout, if any.
    void wait(std::optional<std::chrono::milliseconds> timeout, int other_input);

    // The keys, clicks and pastes that are waiting.
    std::vector<Event> read();

    // The signal that asked the program to end, or 0. A terminal that is gone counts as SIGHUP.
    int stop_signal() const;

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace life::player
