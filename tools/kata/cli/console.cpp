// Writes to the terminal, with wrapping and color, and turns errors into exit codes.

#include "kata/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "explain/text.h"
#include "kata/plumbing.h"

namespace kata {

void print(const std::string& text) {
    const bool written =
        std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
    stop_if_interrupted();
    if (!written) throw UserError(std::string("cannot write the output: ") + std::strerror(errno));
}

void say(const std::string& text) {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col < 20) return print(text);
    std::string wrapped = text;
    std::size_t line_start = 0;
    std::size_t last_space = 0;
    int width = 0;
    for (std::size_t at = 0; at < wrapped.size(); ++at) {
        if (wrapped[at] == '\033') {
            at = wrapped.find('m', at);  // Only colored() makes these.
        } else if (wrapped[at] == '\n') {
            line_start = at + 1;
            width = 0;
        } else if (wrapped[line_start] != ' ' && (wrapped[at] & 0xc0) != 0x80) {
            if (wrapped[at] == ' ') last_space = at;
            if (++width <= size.ws_col || last_space <= line_start) continue;
            wrapped[last_space] = '\n';
            at = last_space - 1;
        }
    }
    print(wrapped);
}

void progress(const std::string& status) {
    if (isatty(STDERR_FILENO) != 0) return print_to_stderr("\r" + status + "\033[K");
    if (!status.empty()) print_to_stderr(status + "\n");
}

void print_to_stderr(const std::string& text) { std::fputs(text.c_str(), stderr); }

bool output_is_terminal() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 &&
           (terminal == nullptr || std::strcmp(terminal, "dumb") != 0);
}

std::string colored(Color color, const std::string& text) {
    const char* no_color = std::getenv("NO_COLOR");
    if (!output_is_terminal() || (no_color != nullptr && *no_color != '\0')) return text;
    return "\033[" + std::to_string(static_cast<int>(color)) + "m" + text + "\033[0m";
}

std::string shell_word(const std::string& text) {
    if (text.find_first_of(" \t\n!\"#$&'()*;<=>?[\\]^`{|}~") == std::string::npos)
        return shown(text);
    std::string word = "'";
    for (const char character : shown(text)) {
        word += character == '\'' ? "'\\''" : std::string(1, character);
    }
    return word + "'";
}

int run_reporting_errors(const std::function<int()>& work) {
    catch_interruptions();
    try {
        try {
            return work();
        } catch (const std::exception& error) {
            stop_if_interrupted();  // An interrupted read or write is no error of its own.
            print_to_stderr(std::string("kata: ") + error.what() + "\n");
            return 2;
        }
    } catch (const Interrupted& interrupted) {
        std::signal(interrupted.signal, SIG_DFL);
        std::raise(interrupted.signal);
        return 128 + interrupted.signal;
    }
}

}  // namespace kata
