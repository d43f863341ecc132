#include "solution.h"

#include <utility>

#include "text.h"

namespace kata {
namespace {

// One hang has failed the run already. Waiting as long again in every test would only make the
// student, or a runner with a deadline, wait a minute for the same news.
bool patience_lost = false;

double limit_for_cells(std::size_t cells) {
    const auto size = static_cast<double>(cells);
    if (patience_lost) return 0.02 + size * 5e-6;
    return size < 4000 ? 1 + size * 1.5e-3 : 7;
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

void restore_patience() { patience_lost = false; }

void Solution::send(const std::string& request) {
    if (!channel_) {
        channel_ = std::make_unique<Channel>();
        greeted_ = false;
    }
    if (request.size() > largest_request_) largest_request_ = request.size();
    culprits_.push_back(culprit_of(request));
    channel_->send(request);
}

Reply Solution::receive() {
    std::string line;
    if (!greeted_) {
        const double limit = patience_lost ? 0.04 : 2;
        greeted_ = channel_->receive(line, limit);
        if (!greeted_) {
            return fail(fault_from_ending("Code that runs before main(), for a global variable,",
                                          channel_->ending(), channel_->printed(), limit));
        }
    }
    const char* culprit = culprits_[answered_++];
    const double limit = limit_for_cells(largest_request_);
    if (!channel_->receive(line, limit)) {
        return fail(fault_from_ending(culprit, channel_->ending(), channel_->printed(), limit));
    }
    if (line.compare(0, 3, "ok ") != 0) return fail(fault_from_exception(culprit, line));
    return {Board(line.substr(3)), {}};
}

Reply Solution::ask(const std::string& request) {
    send(request);
    return receive();
}

Reply Solution::ask_all(const std::vector<std::string>& requests) {
    for (const std::string& request : requests) send(request);
    Reply reply;
    for (std::size_t count = 0; count < requests.size() && !reply.fault; ++count) reply = receive();
    return reply;
}

Reply Solution::fail(Fault fault) {
    if (fault.kind == Fault::hang || channel_->ending().kind == Ending::out_of_memory) {
        patience_lost = true;
    }
    last_words_ = channel_->printed();
    channel_.reset();
    culprits_.clear();
    answered_ = 0;
    largest_request_ = 0;
    return {Board(), std::move(fault)};
}

}  // namespace kata
