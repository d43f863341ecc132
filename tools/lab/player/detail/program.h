#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "lab/player/detail/pipe.h"

namespace life::player {

// A child process that answers a line with a line. Once it has ended or stopped listening, every
// reply is a fault that says so. SIGPIPE must be ignored while sending.
class Program {
  public:
    // Throws Error if the program cannot be started.
    explicit Program(std::vector<std::string> command);
    ~Program();

    void send(std::string line);

    // Readable when has_reply() is worth asking again.
    int output() const { return output_.read_end; }

    bool has_reply();  // Never waits.
    std::string take_reply();

  private:
    void wait_for_end(int milliseconds) const;

    Pipe input_;
    Pipe output_;
    pid_t id_ = 0;
    std::string received_;
    std::string failure_;
};

}  // namespace life::player
