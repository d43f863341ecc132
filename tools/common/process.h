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
    long memory_mb = 0;  // Zero for none: a sanitizer reserves terabytes, and has its own limit.
};

struct ProcessResult {
    int status = 0;       // The exit code, or 128 plus the signal.
    std::string output;   // Standard output and standard error together.
    std::string stopped;  // The limit it ran into, as in "took more than 30 s"; else empty.

    // The child's, and that of each descendant whose parent waited for it. bwrap --unshare-pid
    // waits only if it is given --as-pid-1.
    double cpu_seconds = 0;

    bool succeeded() const { return status == 0 && stopped.empty(); }
};

// Runs a program, with no shell, and ends whatever it leaves running. `settings` are NAME=VALUE.
ProcessResult run(const Words& command, const fs::path& folder, const Words& settings,
                  ProcessLimits limits);

// Lends the terminal to a program, and returns its exit code.
int run_in_foreground(const Words& command);

// An empty path if PATH has no such program.
fs::path find_program(const std::string& name);

int processor_count();

// Calls work(0) to work(count - 1), on up to `threads` threads.
void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

// Ctrl-C and its kin become an exception, so that destructors remove what was half built.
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

// For `prepare`: sets standard input, output and error. -1 is /dev/null.
bool redirect(int input, int output, int errors);

// A process group that ends with this object, or with this process, however that is killed.
class ProcessGroup {
  public:
    ProcessGroup();
    ~ProcessGroup();

    bool join() const;  // For `prepare`.
    void signal(int number) const;

    // A process outside the group, which gets SIGTERM if this one is killed.
    void look_after(pid_t outsider) const;

  private:
    Pipe lifeline_;
    pid_t leader_;
};

}  // namespace common
