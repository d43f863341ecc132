#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "explain.h"
#include "kata_folder.h"

#ifdef KATA_SANITIZED
extern "C" void __sanitizer_symbolize_pc(void* address, const char* format, char* text,
                                         std::size_t size);
#endif

namespace kata {
namespace {

std::string duration_in_words(double seconds) {
    char text[32];
    std::snprintf(text, sizeof text, "%.2g s", seconds);
    return text;
}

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
        case Cause::not_awaited:
            return "was not waited for, since an earlier test found that it does not finish.";
        default:
            if (seconds_spent() > seconds_for_the_run) return "used up the time for all the tests.";
            return "was stopped after " + duration_in_words(fault.amount) + ".";
    }
}

std::string reason_for(Cause cause) {
    if (cause == Cause::out_of_time)
        return "most of the time goes here. What is done more often than need be?";
    if (cause == Cause::memory) return "it was running here when it was stopped. What grows?";
    if (was_stopped(cause))
        return "it was still running here when it was stopped. What should make it go on?";
    if (reads_outside(cause)) {
        return "it crashes here, with an index out of range. The index may have gone wrong "
               "earlier.";
    }
    if (cause == Cause::exit) return "exit() is called here.";
    if (cause == Cause::exception) return "the exception is thrown here.";
    return "it crashes here. The cause may lie earlier.";
}

// The calls that lie in the student's own files, outermost first.
std::vector<Evidence> own_calls([[maybe_unused]] const std::vector<void*>& stack) {
    std::vector<Evidence> calls;
#ifdef KATA_SANITIZED
    const std::string folder = " " KATA_FOLDER "/";
    for (void* address : stack) {
        char text[4200];
        __sanitizer_symbolize_pc(address, "%l %s\n", text, sizeof text);
        const std::string file = between(text, folder, "\n");
        const bool ours = starts_with(file, "test/") || contains(file, "game_of_life_test.") ||
                          contains(file, "CMakeFiles/") || contains(file, "_deps/");
        if (!file.empty() && !ours && std::atoi(text) > 0)
            calls.insert(calls.begin(), {file, std::atoi(text)});
    }
#endif
    return calls;
}

// Callers of an endless loop stand still, so it lies in the outermost call that is seen to move.
Evidence outermost_moving(const std::vector<std::vector<Evidence>>& samples) {
    Evidence lead;
    for (std::size_t depth = 0; depth < samples[0].size() && lead.line == lead.last_line; ++depth) {
        lead = samples[0][depth];
        for (const std::vector<Evidence>& calls : samples) {
            if (depth >= calls.size() || calls[depth].file != lead.file) continue;
            if (calls[depth].line > lead.last_line) lead.last_line = calls[depth].line;
            if (calls[depth].line < lead.line) lead.line = calls[depth].line;
        }
    }
    return lead;
}

Evidence most_often_innermost(const std::vector<std::vector<Evidence>>& samples) {
    Evidence lead;
    int most = 0;
    for (const std::vector<Evidence>& one : samples) {
        int same = 0;
        for (const std::vector<Evidence>& other : samples)
            same += other.back().text() == one.back().text() ? 1 : 0;
        if (same <= most) continue;
        lead = one.back();
        most = same;
    }
    return lead;
}

}  // namespace

std::string sentence_for(const Fault& fault) {
    return (fault.cause == Cause::out_of_time ? "The solution" : fault.culprit) + " " +
           what_it_did(fault);
}

std::string picture_of_game(const Failure& failure) {
    const Board before = after_ticks(failure.start, failure.ticks - 1);
    const std::string tick = "tick " + std::to_string(failure.ticks);
    std::string text;
    if (failure.fault) {
        text = sentence_for(failure.fault) + "\n" +
               picture_of(failure.ticks > 1 ? "before " + tick : "the board", before);
    } else if (failure.ticks == 0) {
        text = "Before any tick, matrix() should give back the board the game was built from.\n" +
               comparison(before, before, failure.board, false);
    } else {
        text = "The board is wrong after " + tick + ".\n" +
               comparison(before, after_ticks(before, 1), failure.board, true);
    }
    return failure.ticks > 1 ? text + picture_of("the game began as", failure.start) : text;
}

void note_fault(Record& record, const Fault& fault) {
    record.cause = fault.cause;
    std::vector<std::vector<Evidence>> samples;
    for (const std::vector<void*>& stack : fault.stacks) {
        if (std::vector<Evidence> calls = own_calls(stack); !calls.empty())
            samples.push_back(calls);
    }
    if (samples.empty()) return;
    record.lead = fault.cause == Cause::out_of_time ? most_often_innermost(samples)
                                                    : outermost_moving(samples);
    record.lead.reason = reason_for(fault.cause);
}

std::string look_at(const Record& record) {
    return record.lead.line == 0 ? "" : "look at: " + record.lead.text() + "\n";
}

std::string not_looked_for() {
#ifdef KATA_SANITIZED
    return "";
#else
    return without_sanitizers;
#endif
}

}  // namespace kata
