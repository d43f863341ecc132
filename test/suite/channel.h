#pragma once

#include <memory>
#include <string>
#include <vector>

#include "fault.h"

namespace kata {

// A line-by-line conversation with a program that holds the solution. This is the suite's only
// contact with the operating system: channel_posix.cpp starts a process, and
// channel_in_process.cpp does without.
class Channel {
  public:
    explicit Channel(const std::vector<std::string>& command);
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void send(const std::string& line);

    // False if no line came, and then the program is gone and fault() says why. Waits for a free
    // processor do not count against the limit.
    bool receive(std::string& line, double limit_seconds);

    const Fault& fault() const;

    // What it wrote to standard output and standard error: all of it, or its start and its end.
    std::string printed() const;

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace kata
