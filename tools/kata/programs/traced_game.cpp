// Plays one game for recorder.py, which runs this program under gdb. The one argument names a file
// whose lines are the board, the number of ticks, and the world.

#include <sys/time.h>

#include <cstdint>
#include <cstdio>
#include <fstream>

#include "run/encoding.h"
#include "run/isolate.h"
#include "run/view.h"

// recorder.py reads these names, so they are spelled as in C.
extern "C" {

// The solution's loads and stores since the recorder last emptied this list.
struct {
    std::int64_t size;
    std::int64_t entries[256][3];  // The address, the value before, and 1 for a store.
} kata_accesses;

// The recorder stops at kata_sent() to copy the message. It records only from the message "before"
// to the next one.
const char* kata_message;
void kata_sent() {}
}

namespace kata {
namespace {

template <class Integer>
void note_access(const void* address, bool is_store) {
    if (kata_accesses.size == 256) return;
    std::int64_t* entry = kata_accesses.entries[kata_accesses.size++];
    entry[0] = reinterpret_cast<std::intptr_t>(address);
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): the byte is a number, not a character.
    entry[1] = *static_cast<const Integer*>(address);
    entry[2] = is_store ? 1 : 0;
}

void send(const std::string& message) {
    kata_message = message.c_str();
    kata_sent();
}

}  // namespace

// Nothing is isolated under a debugger, so there are no jobs.
void run_named_job(const Job& /*job*/) {}

int run_program(int count, char** arguments) {
    if (count != 2) return 2;
    std::ifstream file(arguments[1]);
    std::string board;
    std::string ticks;
    std::string world;
    for (std::string* line : {&board, &ticks, &world}) std::getline(file, *line);
    for (std::FILE* stream : {stdout, stderr}) std::freopen("/dev/null", "w", stream);
    // An endless loop that is all on one line never reaches the recorder's limit of events.
    const itimerval processor_time{{}, {0, 250'000}};
    setitimer(ITIMER_VIRTUAL, &processor_time, nullptr);

    use_solution();
    Matrix cells = Board(board).matrix();
    const int last = std::stoi(ticks);
    if (last == 0) send("before\t" + board);
    Game game(cells, decode_all<World>(world).at(0));
    for (int tick = 1; tick <= last; ++tick) {
        if (tick == last) send("before\t" + (tick == 1 ? board : Board::of(game.matrix()).text()));
        game.tick();
    }
    if (last > 0) send("ticked");
    send("after\t" + Board::of(game.matrix()).text());
    return 0;
}

}  // namespace kata

// The address sanitizer checks each load and store by calling a function. trace.cmake has the
// linker send those calls through here.
#define KATA_WATCH(check, Integer, is_store)                             \
    extern "C" __attribute__((weak)) void __real_##check(void* address); \
    extern "C" void __wrap_##check(void* address) {                      \
        __real_##check(address);                                         \
        kata::note_access<Integer>(address, is_store);                   \
    }
KATA_WATCH(__asan_load1, std::int8_t, false)
KATA_WATCH(__asan_load4, std::int32_t, false)
KATA_WATCH(__asan_store1, std::int8_t, true)
KATA_WATCH(__asan_store4, std::int32_t, true)
