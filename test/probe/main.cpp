#undef main  // See prelude.h.

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "interpreter.h"
#include "last_words.h"
#include "protocol.h"

namespace {

long long microseconds() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

int serve() {
    kata_probe::end_quietly();
    std::FILE* requests = fdopen(kata_probe::channel_descriptor, "r");
    std::FILE* replies = fdopen(kata_probe::channel_descriptor, "w");
    if (requests == nullptr || replies == nullptr) return 2;

    kata_probe::Interpreter interpreter;
    std::fprintf(replies, "%s\n", kata_probe::greeting);
    char* line = nullptr;
    std::size_t capacity = 0;
    for (ssize_t length = 0;
         std::fflush(replies) == 0 && (length = getline(&line, &capacity, requests)) > 0;) {
        line[length - 1] = '\0';
        const long long start = microseconds();
        const std::string board = interpreter.answer(line);
        const long long taken = microseconds() - start;
        std::fflush(stdout);
        std::fprintf(replies, "%lld %s\n", taken, board.c_str());
    }
    std::free(line);
    return 0;
}

// One game with no suite around it, for a debugger or a leak check.
int play(const std::string& board, int ticks) {
    kata_probe::Interpreter interpreter;
    const bool closed = board.empty() || board.back() == '/';
    interpreter.answer(("new 0 " + board + (closed ? "" : "/")).c_str());
    for (int tick = 0; tick < ticks; ++tick) interpreter.answer("tick 0");
    std::printf("ok %s\n", interpreter.answer("read 0").c_str());
    return 0;
}

}  // namespace

int main(int count, char** arguments) {
    if (kata_probe::has_channel()) return serve();
    if ((count == 2 || count == 3) && arguments[1][std::strspn(arguments[1], "01/")] == '\0') {
        return play(arguments[1], count == 3 ? std::atoi(arguments[2]) : 1);
    }
    std::fputs("Plays one game, as for a debugger: solution-probe 101/010/101 [TICKS]\n", stderr);
    return 2;
}
