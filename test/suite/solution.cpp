#include "solution.h"

#include <cstdlib>

#include "budget.h"
#include "text.h"

namespace kata {
namespace {

Fault reason_for_impatience;

double limit_for_cells(std::size_t cells) {
    const auto size = static_cast<double>(cells);
    return reason_for_impatience ? 0.02 + size * 5e-6 : budget::per_call(size);
}

const char* culprit_of(const std::string& request) {
    if (starts_with(request, "step")) return "The solution";
    if (starts_with(request, "tick")) return "tick()";
    if (starts_with(request, "read")) return "matrix()";
    if (starts_with(request, "new")) return "The constructor";
    if (starts_with(request, "drop")) return "The destructor";
    if (starts_with(request, "copy")) return "Copying the game";
    if (starts_with(request, "assign")) return "Assigning the game";
    return "The solution";
}

}  // namespace

std::string& probe_path() {
    static const char* const chosen = std::getenv("GAME_OF_LIFE_PROBE");
    static std::string path = chosen != nullptr ? chosen : KATA_PROBE_PATH;
    return path;
}

void lose_patience(const Fault& reason) { reason_for_impatience = reason; }

void restore_patience() { reason_for_impatience = {}; }

void Solution::send(const std::string& request) {
    if (!channel_) {
        channel_ = std::make_unique<Channel>(std::vector<std::string>{probe_path()});
        greeted_ = false;
    }
    if (request.size() > largest_request_) largest_request_ = request.size();
    culprits_.push_back(culprit_of(request));
    channel_->send(request);
}

Reply Solution::receive() {
    std::string line;
    greeted_ = greeted_ || channel_->receive(line, reason_for_impatience ? 0.04 : 2);
    if (!greeted_) return fail("Code that runs before main(), for a global variable,");
    const char* culprit = culprits_[answered_++];
    if (!channel_->receive(line, limit_for_cells(largest_request_))) return fail(culprit);
    return {Board(line.substr(line.find(' ') + 1)), {}, 1e-6 * std::atol(line.c_str())};
}

Reply Solution::ask(const std::string& request) {
    send(request);
    return receive();
}

Reply Solution::ask_all(const std::vector<std::string>& requests) {
    for (const std::string& request : requests) send(request);
    Reply reply;
    for (std::size_t count = 0; count < requests.size() && !reply.fault; ++count) {
        const double so_far = reply.seconds;
        reply = receive();
        reply.seconds += so_far;
    }
    return reply;
}

Reply Solution::fail(const char* culprit) {
    Fault fault = channel_->fault();
    fault.culprit = fault.cause == Cause::not_started ? "The program around the solution" : culprit;
    if (fault.costly() && reason_for_impatience) {
        fault = {Cause::not_awaited, culprit, name_of(reason_for_impatience)};
    } else if (fault.costly()) {
        lose_patience(fault);
    }
    last_words_ = channel_->printed();
    channel_.reset();
    culprits_.clear();
    answered_ = 0;
    largest_request_ = 0;
    return {Board(), fault};
}

}  // namespace kata
