// Notes why and where a solution crashes, from inside its process. The second half replaces the
// functions that the standard libraries and the sanitizers call when they find an error.

#include <cctype>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "../explain/wording.h"
#include "process.h"

namespace kata {
namespace {

void store_fault(Cause cause, const char* detail, int amount) {
    shared->cause = cause;
    shared->amount = amount;
    std::snprintf(shared->detail, sizeof shared->detail, "%s", detail);
}

void on_exit_call() {
    if (shared == nullptr || shared->finished) return;
    if (is_child()) sample_stack();
    if (isolating) return;
    std::fflush(stdout);
    std::fputs("The solution ended the whole program by calling exit().\n", stderr);
    std::_Exit(1);
}

void pass_exception_to(void (*note)(Cause, const char*, int)) {
    try {
        throw;
    } catch (const std::out_of_range& error) {
        note(Cause::out_of_range, error.what(), 0);
    } catch (const std::bad_alloc&) {
        note(Cause::bad_alloc, "", 0);
    } catch (const std::exception& error) {
        note(Cause::exception, error.what(), 0);
    } catch (const char* text) {
        note(Cause::exception, text, 0);
    } catch (...) {
        note(Cause::exception, "something that is not a std::exception", 0);
    }
}

}  // namespace

void note_fault(Cause cause, const char* detail, int amount) {
    std::fflush(stdout);
    const bool in_death_test = isolating && !is_child();
    if (shared == nullptr || shared->cause != Cause::none || in_death_test) return;
    store_fault(cause, detail, amount);
    if (is_child()) {
        sample_stack();
        std::_Exit(1);
    }
    // There is no parent to explain this, and the whole program is about to end.
    Record record;
    record.cause = cause;
    record.detail = detail;
    record.amount = amount;
    std::fprintf(stderr, "%s\n", sentence_for_fault(record).c_str());
}

void note_exception() { pass_exception_to(store_fault); }

void library_check_failed(const char* condition) {
    bool is_index = false;
    for (const char* part : {"size()", "empty", "out of bounds", "out of range", "__n <"})
        is_index = is_index || std::strstr(condition, part) != nullptr;
    note_fault(is_index ? Cause::bad_index : Cause::library_check, condition);
    std::abort();
}

void listen_for_faults() {
    std::atexit(on_exit_call);
    std::set_terminate([] {
        if (std::current_exception()) pass_exception_to(note_fault);
        std::abort();
    });
    catch_crashes();
}

}  // namespace kata

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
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

// A leak is untidy, but gives no wrong board. The check of containers would need a GoogleTest that
// is built with the sanitizer. The other options keep memory small and allocation quick.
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
    kata::note_fault(has("buffer-")                       ? Cause::overread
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
    kata::note_fault(index ? Cause::overread : Cause::undefined, message);
    std::abort();
}
}
#endif
