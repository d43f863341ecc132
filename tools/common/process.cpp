// Starts, watches and ends child processes through POSIX calls.

#include "common/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <thread>
#include <utility>

#include "common/text.h"

extern char** environ;

namespace common {
namespace {

constexpr std::size_t output_limit = 4U << 20U;
constexpr rlim_t file_size_limit = 256U << 20U;

// A busy machine may be this much slower than the processor time suggests.
constexpr int clock_allowance = 4;

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds poll_interval{50};

std::atomic<int> caught_signal{0};

// Without this lock, one thread's child could inherit a pipe that another thread has just made, and
// hold it open.
std::mutex start_mutex;

std::vector<char*> as_c_array(const Words& words) {
    std::vector<char*> array;
    array.reserve(words.size() + 1);
    for (const std::string& word : words) array.push_back(const_cast<char*>(word.c_str()));
    array.push_back(nullptr);
    return array;
}

// Leaves out the user's settings for GoogleTest and the sanitizers, which could change a verdict.
Words environment_with(const Words& settings) {
    Words environment = settings;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string setting = *entry;
        const std::string name = setting.substr(0, setting.find('=') + 1);
        bool keep = !starts_with(name, "GTEST_") && !starts_with(name, "GAME_OF_LIFE_") &&
                    !starts_with(name, "TEST") && name.find("SAN_OPTIONS") == name.npos;
        for (const std::string& ours : settings) keep = keep && !starts_with(ours, name);
        if (keep) environment.push_back(setting);
    }
    return environment;
}

void limit_to(int resource, rlim_t soft, rlim_t hard) {
    const rlimit limit{soft, hard};
    setrlimit(resource, &limit);
}

void apply(const ProcessLimits& limits) {
    limit_to(RLIMIT_CORE, 0, 0);
    limit_to(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
    limit_to(RLIMIT_FSIZE, file_size_limit, file_size_limit);
    const rlim_t bytes = static_cast<rlim_t>(limits.memory_mb) << 20U;
    if (bytes > 0) limit_to(RLIMIT_AS, bytes, bytes);
}

ProcessResult wait_for(pid_t process) {
    int status = 0;
    rusage used{};
    while (wait4(process, &status, 0, &used) < 0 && errno == EINTR) kill(process, caught_signal);
    const double seconds = used.ru_utime.tv_sec + used.ru_stime.tv_sec +
                           (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), "", "", seconds};
}

}  // namespace

Pipe::Pipe() {
    const std::lock_guard<std::mutex> lock(start_mutex);
    int ends[2];
    if (pipe(ends) != 0)
        throw UserError(std::string("cannot make a pipe: ") + std::strerror(errno));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    read_end = ends[0];
    write_end = ends[1];
}

Pipe::~Pipe() {
    close_end(read_end);
    close_end(write_end);
}

void Pipe::close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
}

pid_t start_process(const Words& command, const std::function<bool()>& prepare,
                    const Words* environment) {
    const fs::path program = find_program(command[0]);
    if (program.empty()) throw UserError("cannot start " + shown(command[0]) + ": no such program");
    const std::vector<char*> arguments = as_c_array(command);
    const auto variables = environment ? as_c_array(*environment) : std::vector<char*>();
    const std::lock_guard<std::mutex> lock(start_mutex);
    volatile int error = 0;
    // posix_spawn cannot set limits, and fork takes longer the more memory we hold.
    const pid_t process = vfork();
    if (process == 0) {
        std::signal(SIGPIPE, SIG_DFL);
        char* const* settings = environment ? variables.data() : environ;
        if (prepare()) execve(program.c_str(), arguments.data(), settings);
        error = errno;
        _exit(127);
    }
    if (process < 0) error = errno;
    if (error == 0) return process;
    if (process > 0) wait_for(process);
    throw UserError("cannot start " + shown(program) + ": " + std::strerror(error));
}

bool redirect(int input, int output, int errors) {
    int stream = 0;
    for (const int file : {input, output, errors}) {
        if (dup2(file < 0 ? open("/dev/null", O_RDWR | O_CLOEXEC) : file, stream++) < 0)
            return false;
    }
    return true;
}

// A killed process runs no clean-up, but its pipes close. So the group's leader is a shell that
// waits for our pipe to close, and then kills the group.
ProcessGroup::ProcessGroup() {
    const char* script = "trap '' HUP INT TERM; read outsider; read _; kill $outsider; kill -9 0";
    const Words bare;
    const auto lead = [this] {
        return setpgid(0, 0) == 0 && redirect(pipe_to_leader_.read_end, -1, -1);
    };
    leader_ = start_process({"/bin/sh", "-c", script}, lead, &bare);
}

ProcessGroup::~ProcessGroup() {
    signal(SIGKILL);
    wait_for(leader_);
}

bool ProcessGroup::join() const { return setpgid(0, leader_) == 0; }

void ProcessGroup::signal(int number) const { kill(-leader_, number); }

void ProcessGroup::also_end(pid_t outsider) const {
    dprintf(pipe_to_leader_.write_end, "%d\n", outsider);
}

ProcessResult run(const Words& command, const fs::path& folder, const Words& settings,
                  ProcessLimits limits) {
    stop_if_interrupted();
    const Words environment = environment_with(settings);
    const ProcessGroup group;
    Pipe output;
    Pipe running;
    const auto prepare = [&] {
        apply(limits);
        return group.join() && redirect(-1, output.write_end, output.write_end) &&
               chdir(folder.c_str()) == 0;
    };
    const pid_t process = start_process(command, prepare, &environment);
    // This wakes the loop below when the child ends, even if others still hold its output open.
    std::thread watcher([&] {
        siginfo_t ignored;
        while (waitid(P_PID, process, &ignored, WEXITED | WNOWAIT) < 0 && errno == EINTR) continue;
        Pipe::close_end(running.write_end);
    });

    const std::string too_long = "took more than " + std::to_string(limits.cpu_seconds) + " s";
    Clock::duration time_left = std::chrono::seconds(limits.cpu_seconds) * clock_allowance;
    std::string text;
    std::string stopped;
    std::exception_ptr failure;
    try {
        for (auto last = Clock::now(); stopped.empty();) {
            pollfd watched[] = {{output.read_end, POLLIN, 0}, {running.read_end, POLLIN, 0}};
            poll(watched, 2, poll_interval.count());
            char buffer[1U << 16U];
            // The output is complete only if the pipe is empty after the child has ended.
            if (watched[1].revents != 0 && poll(watched, 1, 0) == 0) break;
            const auto count =
                watched[0].revents ? read(output.read_end, buffer, sizeof buffer) : 0;
            if (count > 0) text.append(buffer, count);
            stop_if_interrupted();
            // A longer gap is time that we spent suspended, which is not the child's fault.
            const auto before = std::exchange(last, Clock::now());
            time_left -= std::min<Clock::duration>(last - before, 4 * poll_interval);
            if (time_left.count() < 0) stopped = too_long;
            if (text.size() > output_limit) stopped = "printed more than 4 MB";
        }
    } catch (...) {
        failure = std::current_exception();
    }
    group.signal(SIGKILL);
    kill(process, SIGKILL);  // The child may have left the group.
    watcher.join();
    ProcessResult outcome = wait_for(process);
    if (failure) std::rethrow_exception(failure);
    stop_if_interrupted();
    // When the time limit ends a compiler's own child, the compiler reports that only in words.
    const bool over_time = outcome.status != 0 && text.find("CPU time limit exceeded") != text.npos;
    outcome.stopped = over_time || outcome.status == 128 + SIGXCPU ? too_long : stopped;
    outcome.output = std::move(text);
    return outcome;
}

// The program stays in our own process group, because that group has the terminal.
int run_in_foreground(const Words& command) {
    const ProcessGroup group;
    const pid_t process = start_process(command, [] { return true; });
    group.also_end(process);
    return wait_for(process).status;
}

fs::path find_program(const std::string& name) {
    const char* path = std::getenv("PATH");
    const std::string folders = contains(name, '/') ? "" : path != nullptr ? path : "/usr/bin:/bin";
    for (std::size_t start = 0, end = 0; start <= folders.size(); start = end + 1) {
        end = std::min(folders.find(':', start), folders.size());
        const fs::path program = fs::path(folders.substr(start, end - start)) / name;
        if (is_file(program) && access(program.c_str(), X_OK) == 0) return fs::absolute(program);
    }
    return {};
}

int processor_count() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    const auto count = static_cast<int>(std::thread::hardware_concurrency());
    return count > 0 ? count : 1;
}

void in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next{0};
    std::atomic<bool> failed{false};
    std::exception_ptr first_failure;
    const auto work_until_done = [&] {
        try {
            for (std::size_t index = next++; index < count && !failed; index = next++) work(index);
        } catch (...) {
            if (!failed.exchange(true)) first_failure = std::current_exception();
        }
    };
    std::vector<std::thread> others;
    for (std::size_t started = 1; started < count && static_cast<int>(started) < threads;
         ++started) {
        others.emplace_back(work_until_done);
    }
    work_until_done();
    for (std::thread& other : others) other.join();
    if (first_failure) std::rethrow_exception(first_failure);
}

void catch_interruptions() {
    struct sigaction action = {};
    action.sa_handler = [](int signal) { caught_signal = signal; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction inherited = {};
        sigaction(signal, nullptr, &inherited);
        if (signal != SIGHUP || inherited.sa_handler != SIG_IGN)
            sigaction(signal, &action, nullptr);
    }
}

void stop_if_interrupted() {
    if (caught_signal != 0) throw Interrupted{caught_signal};
}

}  // namespace common
