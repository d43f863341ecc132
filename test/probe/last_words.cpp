#include "last_words.h"

#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cctype>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>

#include "exceptions.h"
#include "protocol.h"

namespace kata_probe {
namespace {

bool channel_is_open = false;
bool quiet = false;

// Built without the heap, which the solution may have ruined.
struct Note {
    char text[2000];
    int length = 0;
};

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* context) {
    Note& note = *static_cast<Note*>(context);
    int exact = 0;  // Else it is a return address, which lies after the call.
    const unsigned long address = _Unwind_GetIPInfo(frame, &exact);
    note.length += std::snprintf(note.text + note.length, 20, "%lx,", address - (exact ? 0 : 1));
    return note.length < 1000 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void report(Cause cause, const char* detail) {
    if (!channel_is_open) return;
    Note note;
    note.length = std::snprintf(note.text, 20, "fault %d ", static_cast<int>(cause));
    _Unwind_Backtrace(add_frame, &note);
    note.length += std::snprintf(note.text + note.length, 900, " %.800s", detail);
    for (char* end = nullptr; (end = std::strchr(note.text, '\n')) != nullptr;) *end = ' ';
    note.text[note.length] = '\n';
    if (write(channel_descriptor, note.text, note.length + 1) < 0) _exit(1);
}

void report_and_end(Cause cause, const char* detail) {
    report(cause, detail);
    std::fflush(stdout);
    if (quiet) _exit(1);
}

[[noreturn, maybe_unused]] void library_check_failed(const char* condition) {
    const auto has = [condition](const char* part) { return std::strstr(condition, part); };
    const bool index = has("size()") || has("empty") || has("out of bounds") || has("__n <");
    report_and_end(index ? Cause::bad_index : Cause::library_check, condition);
    std::fprintf(stderr, "The standard library's check failed%s: %s\n",
                 index ? ", as an index is out of range" : "", condition);
    std::abort();
}

void on_signal(int signal) {
    // The suite asks a program that it is about to stop where it is.
    if (signal == SIGURG) return report(Cause::hang, "");
    report(Cause::signal, "");
    std::fflush(stdout);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// Ahead of the solution's global variables, whose constructors can fail too.
__attribute__((constructor(101))) void listen_for_faults() {
    if (std::getenv(channel_variable) == nullptr) return;
    unsetenv(channel_variable);
    channel_is_open = true;
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);

    // Crashes are expected here, and a hung program must not outlive the suite.
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif

    static char spare_stack[1 << 17];  // For when recursion has used up the real one.
    stack_t stack{};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGURG}) {
        sigaction(signal, &action, nullptr);
    }
    std::atexit([] { report(Cause::exit, ""); });

    // An exception that nothing catches leaves the stack as it was at the throw.
    std::set_terminate([] {
        if (std::current_exception()) describe_exception(report_and_end);
        std::abort();
    });
}

}  // namespace

bool has_channel() { return channel_is_open; }

void end_quietly() { quiet = channel_is_open; }

}  // namespace kata_probe

// What follows replaces the functions that the standard libraries and the sanitizers call.

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
namespace std {
void __glibcxx_assert_fail(const char* /*file*/, int /*line*/, const char* /*function*/,
                           const char* condition) noexcept {
    kata_probe::library_check_failed(condition);
}
}  // namespace std
#elif defined(_LIBCPP_VERSION) && __has_include(<__verbose_abort>)
#include <__verbose_abort>
void std::__libcpp_verbose_abort(const char* format,
                                 ...) noexcept(noexcept(std::__libcpp_verbose_abort(""))) {
    char message[800];
    va_list values;
    va_start(values, format);
    std::vsnprintf(message, sizeof message, format, values);
    va_end(values);
    kata_probe::library_check_failed(message);
}
#elif defined(_LIBCPP_VERSION) && defined(_LIBCPP_DEBUG)
#include <__debug>
__attribute__((constructor(102))) static void listen_to_libcxx() {
    std::__libcpp_debug_function = [](const std::__libcpp_debug_info& failed) {
        kata_probe::library_check_failed(failed.__msg_);
    };
}
#endif

#ifdef KATA_SANITIZED
extern "C" {

// A leak is untidy but gives no wrong board. A small quarantine keeps the probe under the suite's
// memory limit, and new memory holds the same rubbish as without the sanitizer.
const char* __asan_default_options() {
    return "detect_leaks=0:quarantine_size_mb=16:malloc_fill_byte=90:max_malloc_fill_size=1048576";
}

__attribute__((weak)) const char* __asan_get_report_description();
__attribute__((weak)) void __ubsan_get_current_report_data(const char** kind, const char** message,
                                                           const char** file, unsigned* line,
                                                           unsigned* column, char** address);

void __asan_on_error() {
    using kata_probe::Cause;
    const char* kind = __asan_get_report_description();
    const auto has = [kind](const char* part) { return std::strstr(kind, part) != nullptr; };
    kata_probe::report_and_end(has("buffer-")                       ? Cause::overread
                               : has("use-after") || has("-free")   ? Cause::stale_memory
                               : has("too-big") || has("of-memory") ? Cause::bad_alloc
                                                                    : Cause::undefined,
                               kind);
}

void __ubsan_on_report() {
    using kata_probe::Cause;
    const char* texts[3] = {};
    unsigned place[2] = {};
    char* address = nullptr;
    __ubsan_get_current_report_data(&texts[0], &texts[1], &texts[2], &place[0], &place[1],
                                    &address);
    char message[400];
    std::snprintf(message, sizeof message, "%c%s", std::tolower(texts[1][0]), texts[1] + 1);
    const bool index = std::strcmp(texts[0], "out-of-bounds-index") == 0;
    kata_probe::report_and_end(index ? Cause::overread : Cause::undefined, message);
}
}
#endif
