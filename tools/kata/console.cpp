#include "kata/console.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "kata/plumbing.h"
#include "suite/text.h"

namespace kata {

void print(const std::string& text) {
    const bool written =
        std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
    stop_if_interrupted();
    if (!written) throw Trouble(std::string("cannot write the output: ") + std::strerror(errno));
}

void remark(const std::string& text) { std::fputs(text.c_str(), stderr); }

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

}  // namespace kata
