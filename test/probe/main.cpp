#include <sys/resource.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "interpreter.h"
#include "protocol.h"

// Read by AddressSanitizer, if it is linked. A leak is untidy but gives no wrong board, and a small
// quarantine keeps the probe under the suite's memory limit.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:handle_abort=1:quarantine_size_mb=16";
}

namespace {

int serve() {
    // Crashes are expected here, and a hung probe must not outlive the suite.
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::FILE* requests = fdopen(kata_probe::channel_descriptor, "r");
    std::FILE* replies = fdopen(kata_probe::channel_descriptor, "w");
    if (requests == nullptr || replies == nullptr) return 2;

    kata_probe::Interpreter interpreter;
    std::string reply = kata_probe::greeting;
    char* line = nullptr;
    std::size_t capacity = 0;
    while (true) {
        std::fflush(stdout);
        std::fputs(reply.append("\n").c_str(), replies);
        std::fflush(replies);
        const ssize_t length = getline(&line, &capacity, requests);
        if (length <= 0) break;
        reply = interpreter.answer(std::string(line, length - 1));
    }
    std::free(line);
    return 0;
}

// One game with no suite around it, for a debugger or a leak check.
int play(const std::string& board, int ticks) {
    kata_probe::Interpreter interpreter;
    const bool closed = board.empty() || board.back() == '/';
    std::string reply = interpreter.answer("new 0 " + board + (closed ? "" : "/"));
    for (int tick = 0; tick < ticks && reply == "ok "; ++tick) reply = interpreter.answer("tick 0");
    if (reply == "ok ") reply = interpreter.answer("read 0");
    std::puts(reply.c_str());
    return reply.compare(0, 3, "ok ") == 0 ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
    if (count == 2 && std::strcmp(arguments[1], "--serve") == 0) return serve();
    if ((count == 2 || count == 3) && arguments[1][std::strspn(arguments[1], "01/")] == '\0') {
        return play(arguments[1], count == 3 ? std::atoi(arguments[2]) : 1);
    }
    std::fputs("Plays one game, as for a debugger: solution-probe 101/010/101 [TICKS]\n", stderr);
    return 2;
}
