// Runs other programs under limits of time, memory and output, and leaves none of them running.

#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "common/files.h"

namespace common {

using Words = std::vector<std::string>;

struct ProcessLimits {
    int cpu_seconds = 60;

    // Zero means no limit. A sanitized program needs that, as it reserves terabytes of addresses.
    long memory_mb = 0;
};

struct ProcessResult {
    int status = 0;       // This is the exit code, or 128 plus the signal.
    std::string output;   // This holds standard output and standard error together.
    std::string stopped;  // This names a limit that was hit, as in "took more than 30 s".

    // The time includes each descendant whose parent waited for it. bwrap --unshare-pid waits only
    // if it is given --as-pid-1.
    double cpu_seconds = 0;

    bool succeeded() const { return status == 0 && stopped.empty(); }
};

// Runs a program, with no shell, and ends whatever it leaves running. `settings` are NAME=VALUE.
ProcessResult run(const Words& command, const fs::path& folder, const Words& settings,
                  ProcessLimits limits);

// Runs a program that uses the terminal, and returns its exit code.
int run_in_foreground(const Words& command);

// Returns an empty path if PATH has no such program.
fs::path find_program(const std::string& name);

int processor_count();

// Calls work(0) to work(count - 1), on up to `threads` threads.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

// After catch_interruptions(), a signal such as Ctrl-C makes stop_if_interrupted() throw this, so
// that destructors remove what was half built.
struct Interrupted {
    int signal;
};
void catch_interruptions();
void stop_if_interrupted();

// Both ends close with the object, and neither passes to a program that is started.
struct Pipe {
    Pipe();
    ~Pipe();
    Pipe(const Pipe&) = delete;
    static void close_end(int& end);

    int read_end;
    int write_end;
};

// Every child starts here. `prepare` runs in the child but in our memory, so it makes only system
// calls, and returns whether they worked. With no `environment`, the child gets ours.
pid_t start_process(const Words& command, const std::function<bool()>& prepare,
                    const Words* environment = nullptr);

// `prepare` may call this to set standard input, output and error. -1 means /dev/null.
bool redirect(int input, int output, int errors);

// The processes in this group end with the object, or with this process, however that is killed.
class ProcessGroup {
  public:
    ProcessGroup();
    ~ProcessGroup();

    // A child calls this from `prepare`, to enter the group.
    bool join() const;
    void signal(int number) const;

    // Names a process outside the group that is to get SIGTERM if this process is killed.
    void also_end(pid_t outsider) const;

  private:
    Pipe pipe_to_leader_;
    pid_t leader_;
};

}  // namespace common
