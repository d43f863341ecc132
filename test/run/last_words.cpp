// Notes why and where a solution goes down, from inside its process.

#include <cctype>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "../explain/explain.h"
#include "view.h"

#ifdef KATA_POSIX
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>
#endif

#ifdef KATA_SANITIZED
extern "C" void __sanitizer_set_report_fd(long descriptor);
#endif

namespace kata {
namespace {

void note(Cause cause, const char* detail) {
    slate->cause = cause;
    std::snprintf(slate->detail, sizeof slate->detail, "%s", detail);
}

#ifdef KATA_POSIX

bool is_isolated() { return slate != nullptr && slate->writer == getpid(); }

void sample_stack(int /*signal*/ = 0) {
    if (slate->sampled == Slate::samples) return;
    const auto add_call = [](_Unwind_Context* frame, void* depth) {
        int exact = 0;  // Else it is a return address, which is what the symbolizer expects.
        const auto address = _Unwind_GetIPInfo(frame, &exact);
        int& calls = *static_cast<int*>(depth);
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        slate->stacks[slate->sampled][calls++] = reinterpret_cast<void*>(address + exact);
        return calls < Slate::depth ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    int depth = 0;
    _Unwind_Backtrace(add_call, &depth);
    slate->sampled = slate->sampled + 1;
}

#else

bool is_isolated() { return false; }
void sample_stack() {}

#endif

// With no process to fall back on, the whole program ends, and so it has to explain that itself.
// A death test wants no more than the death.
void last_words(Cause cause, const char* detail, int signal = 0) {
    std::fflush(stdout);
    if (slate == nullptr || slate->cause != Cause::none || (isolating && !is_isolated())) return;
    note(cause, detail);
    slate->signal = signal;
    if (is_isolated()) {
        sample_stack();
        std::_Exit(1);
    }
    std::fprintf(stderr, "%s\n",
                 sentence_for({cause, "The solution", slate->detail, 1.0 * signal}).c_str());
}

[[noreturn, maybe_unused]] void library_check_failed(const char* condition) {
    const auto has = [condition](const char* part) { return std::strstr(condition, part); };
    const bool index = has("size()") || has("empty") || has("out of bounds") || has("__n <");
    last_words(index ? Cause::bad_index : Cause::library_check, condition);
    std::abort();
}

void on_signal(int signal) {
    last_words(Cause::signal, "", signal);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void on_exit_call() {
    if (slate == nullptr || slate->finished) return;
    if (is_isolated()) sample_stack();
    if (isolating) return;
    std::fflush(stdout);
    std::fputs("The solution ended the whole program by calling exit().\n", stderr);
    std::_Exit(1);
}

template <class Take>
void describe_exception(const Take& take) {
    try {
        throw;
    } catch (const std::out_of_range& error) {
        take(Cause::out_of_range, error.what());
    } catch (const std::bad_alloc&) {
        take(Cause::bad_alloc, "");
    } catch (const std::exception& error) {
        take(Cause::exception, error.what());
    } catch (const char* text) {
        take(Cause::exception, text);
    } catch (...) {
        take(Cause::exception, "something that is not a std::exception");
    }
}

}  // namespace

void note_exception() { describe_exception(note); }

void listen_for_faults() {
    std::atexit(on_exit_call);
    std::set_terminate([] {
        if (std::current_exception())
            describe_exception([](Cause cause, const char* text) { last_words(cause, text); });
        std::abort();
    });
#ifdef KATA_POSIX
    if (isolating) {
        std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
        const rlimit no_core_files{0, 0};
        setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef KATA_SANITIZED
        // The start of its report would pass for the solution's print.
        __sanitizer_set_report_fd(open("/dev/null", O_WRONLY));
#endif
    }
    static char spare_stack[1 << 17];  // For when recursion has used up the real one.
    stack_t stack{};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGURG}) {
        action.sa_handler = signal == SIGURG ? sample_stack : on_signal;
        sigaction(signal, &action, nullptr);
    }
#else
    for (const int signal : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) std::signal(signal, on_signal);
#endif
}

// The pattern of -ftrivial-auto-var-init.
void* filled_with_garbage(void* memory, std::size_t size) {
#ifdef __clang__
    return std::memset(memory, 0xaa, size);
#else
    return std::memset(memory, 0xfe, size);
#endif
}

}  // namespace kata

// What follows replaces the functions that the standard libraries and the sanitizers call.

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12 && defined(KATA_POSIX)
namespace std {
void __glibcxx_assert_fail(const char* /*file*/, int /*line*/, const char* /*function*/,
                           const char* condition) noexcept {
    kata::library_check_failed(condition);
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
    kata::library_check_failed(message);
}
#elif defined(_LIBCPP_VERSION) && defined(_LIBCPP_DEBUG)
#include <__debug>
__attribute__((constructor(102))) static void listen_to_libcxx() {
    std::__libcpp_debug_function = [](const std::__libcpp_debug_info& failed) {
        kata::library_check_failed(failed.__msg_);
    };
}
#endif

#ifdef KATA_SANITIZED
extern "C" {

// A leak is untidy but gives no wrong board. GoogleTest is not built with the sanitizer, which the
// check of containers would need. The rest keeps memory small and allocation quick.
const char* __asan_default_options() {
    return "detect_leaks=0:detect_container_overflow=0:quarantine_size_mb=16:malloc_context_size=0:"
           "malloc_fill_byte=90:max_malloc_fill_size=1048576:allow_addr2line=1:abort_on_error=1";
}

__attribute__((weak)) const char* __asan_get_report_description();
__attribute__((weak)) void __ubsan_get_current_report_data(const char** kind, const char** message,
                                                           const char** file, unsigned* line,
                                                           unsigned* column, char** address);

void __asan_on_error() {
    using kata::Cause;
    const char* kind = __asan_get_report_description();
    const auto has = [kind](const char* part) { return std::strstr(kind, part) != nullptr; };
    kata::last_words(has("buffer-")                       ? Cause::overread
                     : has("use-after") || has("-free")   ? Cause::stale_memory
                     : has("too-big") || has("of-memory") ? Cause::bad_alloc
                                                          : Cause::undefined,
                     kind);
}

void __ubsan_on_report() {
    using kata::Cause;
    const char* texts[3] = {};
    unsigned place[2] = {};
    char* address = nullptr;
    __ubsan_get_current_report_data(&texts[0], &texts[1], &texts[2], &place[0], &place[1],
                                    &address);
    char message[400];
    std::snprintf(message, sizeof message, "%c%s", std::tolower(texts[1][0]), texts[1] + 1);
    const bool index = std::strcmp(texts[0], "out-of-bounds-index") == 0;
    kata::last_words(index ? Cause::overread : Cause::undefined, message);
    std::abort();
}
}
#endif
