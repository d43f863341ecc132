// `check --watch`: checks again whenever a file of the solution is saved.

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <utility>

#include "kata/cli/commands.h"
#include "kata/cli/console.h"

namespace kata {
namespace {

// Comparing contents works with every editor and file system, and a few small files are cheap.
struct Snapshot {
    Sources sources;
    std::string problem;

    explicit Snapshot(const fs::path& folder) {
        try {
            sources = read_sources(folder);
        } catch (const UserError& error) {
            problem = error.what();
        }
    }
    bool same_as(const Snapshot& other) const {
        return problem == other.problem && sources.files == other.sources.files;
    }
};

// Reads single keys, if standard input is a terminal and we are in its foreground.
class Keyboard {
  public:
    Keyboard()
        : present_(tcgetpgrp(STDIN_FILENO) == getpgrp() && tcgetattr(STDIN_FILENO, &usual_) == 0) {
        termios raw = usual_;
        raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
        raw.c_cc[VMIN] = 1;
        if (present_) tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    ~Keyboard() {
        if (present_) tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual_);
    }
    Keyboard(const Keyboard&) = delete;

    bool present() const { return present_; }

    // Waits a moment for a key, and returns 0 if none is pressed.
    char key() const {
        pollfd input{present_ ? STDIN_FILENO : -1, POLLIN, 0};
        char pressed = 0;
        if (poll(&input, 1, 50) > 0 && read(STDIN_FILENO, &pressed, 1) <= 0) pressed = 'q';
        stop_if_interrupted();
        return pressed;
    }

  private:
    termios usual_{};
    bool present_;
};

// Waits until the files stop changing, since some editors empty a file before writing it.
Snapshot settled_snapshot(const fs::path& folder) {
    Snapshot snapshot(folder);
    do {
        usleep(40'000);
    } while (!std::exchange(snapshot, Snapshot(folder)).same_as(snapshot));
    return snapshot;
}

}  // namespace

int watch(const fs::path& folder, const Arguments& arguments) {
    // A wrong folder is an error now, but not once watching has begun.
    Workspace workspace(read_sources(folder), trust_for(arguments), arguments.standard);
    const Keyboard keyboard;
    const std::string keys =
        arguments.mine ? ", q to quit.\n" : ". Keys: h hint, w lines that ran, q quit.\n";
    const std::string prompt = "\nWatching " + shown(folder) + ": save to check again" +
                               (keyboard.present() ? keys : ", Ctrl-C to stop.\n");
    for (bool is_first = true;; is_first = false) {
        const Snapshot snapshot = settled_snapshot(folder);
        print(output_is_terminal() ? "\033[H\033[2J" : is_first ? "" : "\n");
        CheckResult result;
        trace::Trace trace;
        int exit_code = 1;
        try {
            if (!snapshot.problem.empty()) throw UserError(snapshot.problem);
            workspace.hold(snapshot.sources);
            exit_code = check_and_say(workspace, arguments, result, trace);
        } catch (const UserError& error) {
            say(error.what() + std::string("\n"));
        }
        for (say(prompt); Snapshot(folder).same_as(snapshot);) {
            const char key = keyboard.key();
            if (key == 'q') return exit_code;
            if (arguments.mine) continue;
            if (key == 'h') say("\n" + next_hint(workspace.sources(), result));
            if (key == 'w' && !trace.visits.empty()) say_where(workspace, trace);
            if (key == 'w' && trace.visits.empty())
                say("\nNo failing tick was traced, so there are no lines to list.\n");
        }
    }
}

}  // namespace kata
