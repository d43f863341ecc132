// The fallback for systems without POSIX, and the easy way into a debugger: the solution is linked
// into the test program. A crash or an endless loop then ends the program, but ctest runs each
// test by itself and with a timeout, so the others still report.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <deque>

#include "../probe/interpreter.h"
#include "../probe/protocol.h"
#include "channel.h"

namespace kata {
namespace {

bool inside_solution = false;

void fail_with(const char* sentence) {
    std::fputs(sentence, stderr);
    std::fflush(stderr);
    std::_Exit(EXIT_FAILURE);
}

bool report_sudden_ends() {
    std::atexit([] {
        if (inside_solution) fail_with("The solution ended the whole program by calling exit().\n");
    });
    for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) {
        std::signal(signal, [](int) {
            fail_with("The solution crashed. Look for an index outside a vector.\n");
        });
    }
    return true;
}

}  // namespace

struct Channel::State {
    kata_probe::Interpreter interpreter;
    std::deque<std::string> requests;
    bool greeted = false;
    std::clock_t used = 0;
};

Channel::Channel() : state_(new State) {
    [[maybe_unused]] static const bool once = report_sudden_ends();
}

Channel::~Channel() = default;

void Channel::send(const std::string& line) { state_->requests.push_back(line); }

bool Channel::receive(std::string& line, double /*limit_seconds*/) {
    if (!state_->greeted) {
        line = kata_probe::greeting;
        state_->greeted = true;
        return true;
    }
    const std::clock_t start = std::clock();
    inside_solution = true;
    line = state_->interpreter.answer(state_->requests.front());
    inside_solution = false;
    state_->requests.pop_front();
    state_->used += std::clock() - start;
    return true;
}

Ending Channel::ending() const { return {}; }

double Channel::seconds() const { return static_cast<double>(state_->used) / CLOCKS_PER_SEC; }

std::string Channel::printed() const { return ""; }

}  // namespace kata
