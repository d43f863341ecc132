#pragma once

#include <memory>
#include <string>
#include <vector>

#include "board.h"
#include "channel.h"

namespace kata {

struct Reply {
    Board board;
    Fault fault;
    double seconds = 0;

    bool is(const Board& expected) const { return !fault && board == expected; }
};

// The program that holds the solution: $GAME_OF_LIFE_PROBE, or the one built beside the suite.
std::string& probe_path();

// The solution under test, held at arm's length. Requests are those of probe/protocol.h. After a
// fault, the next request starts a new probe, in which no earlier game exists.
class Solution {
  public:
    // Sends ahead without waiting, which is much quicker than taking turns.
    void send(const std::string& request);

    // The reply to the oldest request. A fault cancels the requests that were sent after it.
    Reply receive();

    Reply ask(const std::string& request);

    // The reply to the last request, or the first fault.
    Reply ask_all(const std::vector<std::string>& requests);

    // What the solution has printed since its probe started.
    std::string printed() const { return channel_ ? channel_->printed() : last_words_; }

  private:
    Reply fail(const char* culprit);

    std::unique_ptr<Channel> channel_;
    bool greeted_ = false;
    std::vector<const char*> culprits_;  // One for each request sent to this probe.
    std::size_t answered_ = 0;
    std::size_t largest_request_ = 0;
    std::string last_words_;
};

// One costly fault has failed the run already. Waiting as long again in every test would only make
// the student, or a runner with a deadline, wait a minute for the same news.
void lose_patience(const Fault& reason);
void restore_patience();

}  // namespace kata
