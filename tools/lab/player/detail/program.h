#pragma once

#include <string>
#include <vector>

#include "common/process.h"

namespace life::player {

// A child process that answers a line with a line. Once it has ended or stopped listening, every
// reply is a fault that says so. SIGPIPE must be ignored while sending.
class Program {
  public:
    // Throws if the program cannot be started.
    explicit Program(const std::vector<std::string>& command);
    ~Program();

    void send(std::string line);

    // Readable when has_reply() is worth asking again.
    int output() const { return output_.read_end; }

    bool has_reply();  // Never waits.
    std::string take_reply();

  private:
    common::Pipe input_;
    common::Pipe output_;
    common::ProcessGroup group_;  // Outside ours, the program cannot mistake Ctrl-C for a crash.
    pid_t id_ = 0;
    std::string received_;
    std::string failure_;
};

}  // namespace life::player
