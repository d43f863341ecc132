// The fallback for systems without POSIX: the solution is linked into the test program. A crash or
// an endless loop then ends the program, but ctest runs each test by itself and with a timeout, so
// the others still report.

#include <ctime>
#include <deque>

#include "../probe/exceptions.h"
#include "../probe/interpreter.h"
#include "channel.h"

namespace kata {
struct Channel::State {
    kata_probe::Interpreter interpreter;
    std::deque<std::string> requests;
    bool greeted = false;
    Fault fault;
};

Channel::Channel(const std::vector<std::string>& /*command*/) : state_(new State) {}

Channel::~Channel() = default;

void Channel::send(const std::string& line) { state_->requests.push_back(line); }

bool Channel::receive(std::string& line, double /*limit_seconds*/) {
    if (!state_->greeted) {
        line = kata_probe::greeting;
        state_->greeted = true;
        return true;
    }
    const std::clock_t start = std::clock();
    try {
        line = state_->interpreter.answer(state_->requests.front().c_str());
    } catch (...) {
        kata_probe::describe_exception([this](Cause cause, const char* text) {
            state_->fault = {cause, "", text};
        });
    }
    state_->requests.pop_front();
    line = std::to_string((std::clock() - start) * 1000000LL / CLOCKS_PER_SEC) + " " + line;
    return !state_->fault;
}

const Fault& Channel::fault() const { return state_->fault; }

std::string Channel::printed() const { return ""; }

}  // namespace kata
