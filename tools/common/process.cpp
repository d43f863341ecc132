#include "common/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <thread>

#include "suite/text.h"

using namespace kata;

extern char** environ;

namespace common {
namespace {

constexpr std::size_t output_limit = 4U << 20U;
constexpr rlim_t file_size_limit = 256U << 20U;

// A busy machine may be this much slower than the processor time suggests.
constexpr int clock_allowance = 4;

std::atomic<int> caught_signal{0};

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
                    !starts_with(name, "TEST") && !contains(name, "SAN_OPTIONS");
        for (const std::string& ours : settings) keep = keep && !starts_with(ours, name);
        if (keep) environment.push_back(setting);
    }
    return environment;
}

void limit_to(int resource, rlim_t soft, rlim_t hard) {
    const rlimit limit{soft, hard};
    setrlimit(resource, &limit);
}

fs::path required_program(const std::string& name) {
    fs::path program = find_program(name);
    if (program.empty()) throw Trouble("cannot find the program " + shown(name));
    return program;
}

// Returns the process, and in `output` the pipe that it writes to.
pid_t start(const Words& command, const fs::path& folder, const Words& settings, Limits limits,
            int& output) {
    const fs::path program = required_program(command[0]);
    const Words environment = environment_with(settings);
    const std::vector<char*> arguments = as_c_array(command);
    const std::vector<char*> variables = as_c_array(environment);

    // Else another thread's child could inherit this pipe and hold it open.
    static std::mutex one_at_a_time;
    const std::lock_guard<std::mutex> lock(one_at_a_time);
    int ends[2];
    if (pipe(ends) != 0) throw Trouble(std::string("cannot make a pipe: ") + std::strerror(errno));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    const pid_t process = fork();
    if (process == 0) {
        setpgid(0, 0);
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        limit_to(RLIMIT_CORE, 0, 0);
        limit_to(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
        limit_to(RLIMIT_FSIZE, file_size_limit, file_size_limit);
        const rlim_t bytes = static_cast<rlim_t>(limits.memory_mb) << 20U;
        if (bytes > 0) limit_to(RLIMIT_AS, bytes, bytes);
        if (chdir(folder.c_str()) == 0) execve(program.c_str(), arguments.data(), variables.data());
        _exit(127);
    }
    if (process < 0) throw Trouble("cannot start " + shown(program) + ": " + std::strerror(errno));
    close(ends[1]);
    output = ends[0];
    return process;
}

int exit_code_of(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

Outcome run(const Words& command, const fs::path& folder, const Words& settings, Limits limits) {
    stop_if_interrupted();
    int output = -1;
    const pid_t process = start(command, folder, settings, limits, output);
    const auto deadline = std::chrono::steady_clock::now() +
                          std::chrono::seconds(limits.cpu_seconds) * clock_allowance;
    const std::string too_long = "took more than " + std::to_string(limits.cpu_seconds) + " s";

    Outcome outcome;
    int status = 0;
    bool ended = false;
    while (outcome.stopped.empty() && caught_signal == 0) {
        pollfd watched{output, POLLIN, 0};
        char buffer[1U << 16U];
        const bool ready = poll(&watched, 1, ended ? 0 : 50) > 0;
        const ssize_t count = ready ? read(output, buffer, sizeof buffer) : 0;
        if (count > 0) {
            outcome.output.append(buffer, count);
        } else if (ended) {
            break;
        } else {
            ended = waitpid(process, &status, WNOHANG) == process;
            if (!ended) usleep(500);
        }
        if (outcome.output.size() > output_limit) outcome.stopped = "printed more than 4 MB";
        if (std::chrono::steady_clock::now() > deadline) outcome.stopped = too_long;
    }
    kill(-process, SIGKILL);
    if (!ended) {
        kill(process, SIGKILL);  // It may not have its own group yet.
        waitpid(process, &status, 0);
    }
    close(output);
    stop_if_interrupted();
    outcome.status = exit_code_of(status);
    if (outcome.status == 128 + SIGXCPU || contains(outcome.output, "CPU time limit exceeded")) {
        outcome.stopped = too_long;
    }
    return outcome;
}

int run_in_foreground(const Words& command) {
    const fs::path program = required_program(command[0]);
    const std::vector<char*> arguments = as_c_array(command);
    const pid_t process = fork();
    if (process < 0) throw Trouble("cannot start " + shown(program) + ": " + std::strerror(errno));
    if (process == 0) {
        execv(program.c_str(), arguments.data());
        _exit(127);
    }
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) kill(process, caught_signal);
    return exit_code_of(status);
}

fs::path find_program(const std::string& name) {
    const char* path = std::getenv("PATH");
    const Words folders =
        contains(name, "/") ? Words{""} : split(path != nullptr ? path : "/usr/bin:/bin", ':');
    for (const std::string& folder : folders) {
        const fs::path program = fs::path(folder) / name;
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
    const auto take_turns = [&] {
        try {
            for (std::size_t index = next++; index < count && !failed; index = next++) work(index);
        } catch (...) {
            if (!failed.exchange(true)) first_failure = std::current_exception();
        }
    };
    std::vector<std::thread> others;
    for (std::size_t started = 1; started < count && static_cast<int>(started) < threads;
         ++started) {
        others.emplace_back(take_turns);
    }
    take_turns();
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
