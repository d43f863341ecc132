#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <utility>
#include <vector>

#include "channel.h"
#include "text.h"

extern char** environ;

namespace kata {
namespace {

constexpr int slice_ms = 10;
constexpr long memory_limit_mb = 1024;
constexpr std::size_t printed_start = 1U << 16U;
constexpr std::size_t printed_end = 1U << 10U;
constexpr std::size_t answer_limit = 1U << 26U;

double monotonic_seconds() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

struct Usage {
    bool waiting = true;  // Asleep or blocked, rather than running or ready to run.
    double cpu_seconds = 0;
    long resident_mb = 0;
};

// Without Linux's /proc a process always counts as waiting, so it is charged by the clock.
Usage usage_of(pid_t process) {
    Usage usage;
    std::FILE* file = std::fopen(("/proc/" + std::to_string(process) + "/stat").c_str(), "r");
    if (file == nullptr) return usage;
    char state = 0;
    long user = 0;
    long system = 0;
    long pages = 0;
    if (std::fscanf(file,
                    "%*d (%*[^)]) %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld"
                    " %*s %*s %*s %*s %*s %*s %*s %*s %ld",
                    &state, &user, &system, &pages) == 4) {
        usage.waiting = state != 'R' && state != 'D';
        usage.cpu_seconds = static_cast<double>(user + system) / sysconf(_SC_CLK_TCK);
        usage.resident_mb = pages / ((1L << 20U) / sysconf(_SC_PAGESIZE));
    }
    std::fclose(file);
    return usage;
}

// Moves a descriptor clear of those the probe is given, and hides it from other children.
int set_aside(int descriptor) {
    const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, 10);
    close(descriptor);
    return moved;
}

// Appends what can be read now. False at the end of the stream.
bool read_some(int descriptor, std::string& text) {
    char buffer[1U << 16U];
    const ssize_t count = read(descriptor, buffer, sizeof buffer);
    if (count > 0) text.append(buffer, count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

}  // namespace

struct Channel::State {
    pid_t process = 0;
    int socket = -1;
    int output = -1;
    std::string unsent;
    std::string received;
    std::size_t consumed = 0;
    std::string printed;
    Fault fault;
    double cpu_seconds = 0;
    double idle_seconds = 0;
    long resident_mb = 0;

    double seconds() const { return cpu_seconds + idle_seconds; }
    void start(std::vector<std::string> command);
    void exchange();
    bool take_line(std::string& line);
    void collect_printed();
    void measure(double elapsed);
    void sample_stacks();
    void stop();
};

void Channel::State::start(std::vector<std::string> command) {
    int sockets[2];
    int pipe_ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0 || pipe(pipe_ends) != 0) {
        fault = {Cause::not_started, "", "", 1.0 * errno};
        return;
    }
    socket = set_aside(sockets[0]);
    output = set_aside(pipe_ends[0]);
    const int far_socket = set_aside(sockets[1]);
    const int far_output = set_aside(pipe_ends[1]);
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(output, F_SETFL, O_NONBLOCK);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, far_output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, far_output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, far_socket, kata_probe::channel_descriptor);

    // glibc then fills new and freed memory with rubbish, so reading either cannot pass by luck.
    char tunables[] = "GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=165";
    std::vector<char*> environment;
    for (char** entry = environ; *entry != nullptr; ++entry) environment.push_back(*entry);
    std::string channel = kata_probe::channel_variable + std::string("=1");
    environment.insert(environment.end(), {tunables, channel.data(), nullptr});

    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t word = 0; word < command.size(); ++word)
        arguments[word] = command[word].data();
    const int error = posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(),
                                  environment.data());
    posix_spawn_file_actions_destroy(&actions);
    close(far_socket);
    close(far_output);
    if (error != 0) {
        process = 0;
        fault = {Cause::not_started, "", "", 1.0 * error};
    }
}

// Waits up to one slice, and moves whatever can be moved in either direction.
void Channel::State::exchange() {
    const short events = unsent.empty() ? POLLIN : POLLIN | POLLOUT;
    pollfd watched[] = {{socket, events, 0}, {output, POLLIN, 0}};
    poll(watched, 2, slice_ms);
    if ((watched[0].revents & POLLOUT) != 0) {
        const ssize_t count = ::send(socket, unsent.data(), unsent.size(), MSG_NOSIGNAL);
        if (count > 0) unsent.erase(0, count);
    }
    if (watched[1].revents != 0) collect_printed();
    if ((watched[0].revents & ~POLLOUT) == 0 || read_some(socket, received)) return;

    // The probe has closed its end, most likely by dying. If not, the time limit will end it.
    int status = 0;
    if (waitpid(process, &status, WNOHANG) != process) {
        usleep(200);
        return;
    }
    process = 0;
    if (!fault) fault.cause = WIFSIGNALED(status) ? Cause::signal : Cause::exit;
    fault.amount = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

// Reports of faults are kept back. The first is the cause of any that follow.
bool Channel::State::take_line(std::string& line) {
    for (std::size_t end = 0; (end = received.find('\n', consumed)) != std::string::npos;) {
        line.assign(received, consumed, end - consumed);
        consumed = end + 1;
        if (line[0] != 'f' || !starts_with(line, "fault ")) return true;
        const std::size_t stack = line.find(' ', 6) + 1;
        const std::size_t detail = line.find(' ', stack) + 1;
        const auto cause = static_cast<Cause>(std::atoi(line.c_str() + 6));
        if (fault.stacks.empty() && !fault.costly()) {
            fault.cause = cause;
            fault.detail = line.substr(detail);
        }
        if (fault.stacks.empty() || cause == Cause::hang) {
            fault.stacks.push_back(line.substr(stack, detail - stack - 1));
        }
    }
    received.erase(0, std::exchange(consumed, 0));
    return false;
}

void Channel::State::collect_printed() {
    if (output >= 0 && !read_some(output, printed)) {
        close(output);
        output = -1;
    }
    if (printed.size() > printed_start + 2 * printed_end) {
        printed.replace(printed_start, printed.size() - printed_start - printed_end,
                        "\n[more than 64 kB was printed; the middle is left out]\n");
    }
}

void Channel::State::measure(double elapsed) {
    const Usage usage = usage_of(process);
    // A longer gap means that it was the suite that was held up.
    const double longest = 2 * slice_ms / 1000.0;
    if (usage.waiting && usage.cpu_seconds <= cpu_seconds) {
        idle_seconds += elapsed < longest ? elapsed : longest;
    }
    if (usage.cpu_seconds > cpu_seconds) cpu_seconds = usage.cpu_seconds;
    resident_mb = usage.resident_mb;
}

// Several, so that what they have in common shows which loop never ends.
void Channel::State::sample_stacks() {
    constexpr std::size_t samples = 24;
    const double deadline = monotonic_seconds() + 0.3;
    std::string late_answer;
    for (std::size_t asked = 0; process != 0 && fault.stacks.size() < samples &&
                                monotonic_seconds() < deadline && !take_line(late_answer);) {
        if (fault.stacks.size() == asked) {
            usleep(100 + 37 * asked++);
            kill(process, SIGURG);
        }
        exchange();
    }
}

void Channel::State::stop() {
    if (process == 0) return;
    kill(process, SIGKILL);
    waitpid(std::exchange(process, 0), nullptr, 0);
}

Channel::Channel(const std::vector<std::string>& command) : state_(new State) {
    state_->start(command);
}

Channel::~Channel() {
    State& state = *state_;
    if (state.process != 0) {
        // A moment to leave by itself, so that coverage tools can write their files.
        shutdown(state.socket, SHUT_WR);
        pollfd watched{state.socket, POLLIN, 0};
        poll(&watched, 1, 5 * slice_ms);
        state.stop();
    }
    close(state.socket);
    close(state.output);
}

void Channel::send(const std::string& line) { state_->unsent.append(line).push_back('\n'); }

bool Channel::receive(std::string& line, double limit_seconds) {
    State& state = *state_;
    if (state.take_line(line)) return true;
    double measured_at = monotonic_seconds();
    double deadline = -1;
    long halfway_mb = 0;
    for (; !state.take_line(line); state.exchange()) {
        if (state.process == 0) return false;
        const double now = monotonic_seconds();
        // Measuring is slow, so the clock starts only when an answer is a slice late.
        if (now - measured_at < slice_ms / 1000.0) continue;
        state.measure(now - std::exchange(measured_at, now));
        if (deadline < 0) deadline = state.seconds() + limit_seconds;
        if (state.seconds() <= deadline - limit_seconds / 2) halfway_mb = state.resident_mb;
        const bool too_big =
            state.resident_mb > memory_limit_mb || state.received.size() > answer_limit;
        if (!too_big && state.seconds() <= deadline) continue;

        const bool growing = too_big || state.resident_mb > halfway_mb + 8;
        const double amount = growing ? static_cast<double>(state.resident_mb) : limit_seconds;
        state.fault = {growing ? Cause::memory : Cause::hang};
        if (limit_seconds >= 1) state.sample_stacks();
        state.stop();
        state.fault.amount = amount;
        return false;
    }
    return true;
}

const Fault& Channel::fault() const { return state_->fault; }

std::string Channel::printed() const {
    state_->collect_printed();
    return state_->printed;
}

}  // namespace kata
