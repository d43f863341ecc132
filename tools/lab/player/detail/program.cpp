#include "lab/player/detail/program.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <string_view>

namespace life::player {
namespace {

constexpr std::size_t max_reply_bytes = 32 << 20;
constexpr int patience_ms = 2000;

}  // namespace

Program::Program(const std::vector<std::string>& command) {
    id_ = common::start_process(command, [this] {
        return group_.join() && common::redirect(input_.read_end, output_.write_end, -1);
    });
    common::Pipe::close_end(input_.read_end);
    common::Pipe::close_end(output_.write_end);
    for (const int end : {input_.write_end, output_.read_end}) fcntl(end, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
    common::Pipe::close_end(input_.write_end);
    for (const int signal : {SIGTERM, SIGKILL}) {
        pollfd hang_up{output_.read_end, 0, 0};
        poll(&hang_up, 1, 200);
        group_.signal(signal);
    }
    kill(id_, SIGKILL);  // It may have left the group.
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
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
