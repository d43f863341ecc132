#include "fault.h"

#include <csignal>
#include <cstdio>
#include <cstring>

#include "text.h"

namespace kata {
namespace {

std::string signal_in_words(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "a segmentation fault: a bad pointer, reference or index, or recursion without "
                   "end";
        case SIGFPE:
            return "an arithmetic error: a division or a % by zero";
        case SIGABRT:
            return "abort(): a failed assert or check, or damaged memory";
        case SIGILL:
            return "an illegal instruction: a function that ends without its return, or a failed "
                   "check";
        default:
            return "signal " + std::to_string(signal);
    }
}

std::string what_it_did(const Fault& fault) {
    const std::string detail = printable(fault.detail);
    const int number = static_cast<int>(fault.amount);
    switch (fault.cause) {
        case Cause::bad_index:
            return "crashed: it used an index that is out of range, and the standard library's "
                   "checked mode stopped it.";
        case Cause::library_check:
            return "crashed: it broke a rule of the standard library (" + detail + ").";
        case Cause::out_of_range:
            return "threw the exception std::out_of_range: " + detail;
        case Cause::bad_alloc:
            return "asked for more memory than there is.";
        case Cause::exception:
            return "threw an exception: " + detail;
        case Cause::overread:
            return "used memory outside an array or vector, and a sanitizer stopped it.";
        case Cause::stale_memory:
            return "used memory that was gone (" + detail + "), and a sanitizer stopped it.";
        case Cause::undefined:
            return "did something that C++ leaves undefined (" + detail + ").";
        case Cause::signal:
            return "crashed with " + signal_in_words(number) + ".";
        case Cause::exit:
            return "ended the whole program with exit(" + std::to_string(number) +
                   ") instead of returning.";
        case Cause::hang:
            return "did not finish within " + duration_in_words(fault.amount) +
                   " and was stopped. Look for an endless loop.";
        case Cause::memory:
            return "kept taking more memory, and was stopped at " + std::to_string(number) +
                   " MB. Look for something that grows without end.";
        case Cause::slow:
            return "is too slow: a tick took " + duration_in_words(fault.amount) +
                   ", and the limit for this board is " + detail + ".";
        case Cause::not_awaited:
            return "was not waited for, since an earlier test found that it " + detail + ".";
        default:
            return std::string("did not start (") + std::strerror(number) +
                   "). Build the project again.";
    }
}

}  // namespace

bool Fault::reads_outside() const {
    return cause == Cause::bad_index || cause == Cause::out_of_range || cause == Cause::overread;
}

bool Fault::costly() const {
    return cause == Cause::hang || cause == Cause::memory || cause == Cause::slow ||
           cause == Cause::not_awaited;
}

std::string sentence_for(const Fault& fault) { return fault.culprit + " " + what_it_did(fault); }

std::string name_of(const Fault& fault) {
    switch (fault.cause) {
        case Cause::none:
            return "";
        case Cause::out_of_range:
        case Cause::exception:
            return "throws an exception";
        case Cause::bad_alloc:
        case Cause::memory:
            return "runs out of memory";
        case Cause::exit:
            return "calls exit()";
        case Cause::hang:
        case Cause::not_awaited:
            return "does not finish";
        case Cause::slow:
            return "is too slow";
        default:
            return "crashes";
    }
}

std::string duration_in_words(double seconds) {
    char text[32];
    const double ms = seconds * 1000;
    if (seconds >= 1) std::snprintf(text, sizeof text, "%.2g s", seconds);
    if (seconds < 1) std::snprintf(text, sizeof text, "%.*f ms", ms < 1 ? 2 : 0, ms);
    return text;
}

}  // namespace kata
