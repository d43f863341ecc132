#pragma once

#include <memory>
#include <string>

namespace kata {

// Why the probe stopped answering.
struct Ending {
    enum Kind { exited, signalled, out_of_time, out_of_memory, not_started };
    Kind kind = exited;
    int code = 0;  // The exit status, signal number or errno.
};

inline constexpr long probe_memory_limit_mb = 1024;

// The program that holds the solution: $GAME_OF_LIFE_PROBE, or the one built beside the suite.
std::string& probe_path();

// A line-by-line conversation with one probe. This is the suite's only contact with the operating
// system: channel_posix.cpp starts a process, and channel_in_process.cpp does without.
class Channel {
  public:
    Channel();
    ~Channel();
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    void send(const std::string& line);

    // False if no answer came, and then the probe is gone and ending() says why.
    bool receive(std::string& line, double limit_seconds);

    Ending ending() const;

    // The time the probe has used, leaving out its waits for a free processor.
    double seconds() const;

    // The end of what the solution wrote to standard output and standard error.
    std::string printed() const;

  private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace kata
