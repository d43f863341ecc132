#include "lab/player/detail/program.h"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <string_view>

extern char** environ;

namespace life::player {
namespace {

constexpr std::size_t max_reply_bytes = 32 << 20;
constexpr int patience_ms = 2000;

}  // namespace

Program::Program(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input_.read_end, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output_.write_end, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    // In a process group of its own, the program cannot mistake Ctrl-C for a crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error =
        posix_spawnp(&id_, arguments[0], &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw Error("cannot start " + command[0] + ": " + std::strerror(error));

    Pipe::close_end(input_.read_end);
    Pipe::close_end(output_.write_end);
    Pipe::never_block(input_.write_end);
    Pipe::never_block(output_.read_end);
}

Program::~Program() {
    Pipe::close_end(input_.write_end);
    for (const int signal : {SIGTERM, SIGKILL}) {
        wait_for_end(200);
        kill(-id_, signal);  // The id stays ours until waitpid, and the program may have children.
    }
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Program::wait_for_end(int milliseconds) const {
    for (; milliseconds > 0; milliseconds -= 5) {
        siginfo_t info{};
        if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) return;
        poll(nullptr, 0, 5);
    }
}

void Program::send(std::string line) {
    line += '\n';
    for (std::string_view rest = line; !rest.empty() && failure_.empty();) {
        pollfd ready{input_.write_end, POLLOUT, 0};
        if (poll(&ready, 1, patience_ms) == 0) failure_ = "has stopped listening";
        const auto written = write(input_.write_end, rest.data(), rest.size());
        if (written >= 0) rest.remove_prefix(written);
        if (written < 0 && errno != EAGAIN && errno != EINTR) failure_ = "has ended";
    }
}

bool Program::has_reply() {
    bool whole_line = received_.find('\n') != std::string::npos;
    while (!whole_line && failure_.empty()) {
        char buffer[1 << 16];
        const auto size = read(output_.read_end, buffer, sizeof buffer);
        if (size < 0 && (errno == EAGAIN || errno == EINTR)) return false;
        if (size <= 0) {
            failure_ = "has ended";
            break;
        }
        received_.append(buffer, size);
        whole_line = std::memchr(buffer, '\n', size) != nullptr;
        if (received_.size() > max_reply_bytes) failure_ = "never finished its reply";
    }
    return true;
}

std::string Program::take_reply() {
    const auto end = received_.find('\n');
    if (end == std::string::npos) return "fault the solution's program " + failure_;
    std::string reply = received_.substr(0, end);
    received_.erase(0, end + 1);
    return reply;
}

}  // namespace life::player
