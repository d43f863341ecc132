// The sentences for a solution that crashed, threw, exited or was stopped.

#include <csignal>

#include "../run/isolate.h"
#include "wording.h"

namespace kata {
namespace {

const char* name_of(Culprit culprit) {
    switch (culprit) {
        case Culprit::test:
            return "The test";
        case Culprit::global_variable:
            return "Code that runs before main(), for a global variable,";
        case Culprit::constructor:
            return "The constructor";
        case Culprit::tick:
            return "tick()";
        case Culprit::matrix:
            return "matrix()";
        case Culprit::copy:
            return "Copying the game";
        case Culprit::assignment:
            return "Assigning the game";
        case Culprit::destructor:
            return "The destructor";
        default:
            return "The solution";
    }
}

std::string crash_in_words(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "a segmentation fault. Look for a bad pointer, reference or index, or for "
                   "recursion without end.";
        case SIGFPE:
            return "an arithmetic error. Look for a division or a % by zero.";
        case SIGABRT:
            return "abort(). Look for an assert that fails, or for damaged memory.";
        case SIGILL:
            return "an illegal instruction. Look for a function that ends without its return.";
        default:
            return "signal " + std::to_string(signal) + ".";
    }
}

std::string what_it_did(const Record& test) {
    const std::string detail = printable(test.detail);
    const std::string amount = std::to_string(test.amount);
    switch (test.cause) {
        case Cause::bad_index:
            return "crashed: it used an index that is out of range.";
        case Cause::library_check:
            return "crashed: it broke a rule of the standard library (" + detail + ").";
        case Cause::out_of_range:
            return "threw the exception std::out_of_range: " + detail;
        case Cause::bad_alloc:
            return "asked for more memory than there is.";
        case Cause::exception:
            return "threw an exception: " + detail;
        case Cause::overread:
            return "crashed: it used memory outside an array or vector.";
        case Cause::stale_memory:
            return "used memory that was gone: a variable that had ended, or memory that was "
                   "freed.";
        case Cause::undefined:
            return "did something that C++ leaves undefined (" + detail + ").";
        case Cause::signal:
            return "crashed with " + crash_in_words(test.amount);
        case Cause::exit:
            return "ended the whole program with exit(" + amount + ") instead of returning.";
        case Cause::memory:
            return "kept taking more memory, and was stopped. Look for something that grows "
                   "without end.";
        default:
            return "did not finish, and was stopped. Look for an endless loop.";
    }
}

std::string what_a_stage_needs(const World& world) {
    if (world.edges == World::endless)
        return "a third value in the enum, Edges::endless, and the constructors of the earlier "
               "stages.";
    if (world.constructor_arguments() == 3)
        return "a public constructor GameOfLife(board, Edges, rule). The rule is text, such as "
               "\"B36/S23\".";
    return "enum class Edges { dead, wrap }, declared above the class, and a public constructor "
           "GameOfLife(board, Edges).";
}

}  // namespace

std::string sentence_for_fault(const Record& test) {
    if (test.cause == Cause::missing_constructor)
        return "This stage needs " + what_a_stage_needs(test.world);
    if (test.cause == Cause::not_run) {
        return "This test was not run, since the solution was too slow to judge, or did not "
               "finish, in earlier tests.";
    }
    if (test.cause != Cause::out_of_time)
        return std::string(name_of(test.culprit)) + " " + what_it_did(test);
    const int limit = static_cast<int>(seconds_for_a_test);
    return "The solution was too slow to judge. " +
           (test.amount < limit ? "It used up the time that all the tests share."
                                : "A test may take " + count_of(limit, "second") + ".") +
           (test.board.rows() == 0
                ? ""
                : " It was stopped on a board with " + shape_in_words(test.board) + ".");
}

std::string reason_for(Cause cause) {
    if (cause == Cause::out_of_time) {
        return "most of the time goes here. Is a whole board copied or searched for every cell, "
               "or is there a pause?";
    }
    if (cause == Cause::memory)
        return "it was running here when it was stopped. What keeps growing?";
    if (was_stopped(cause))
        return "it was still running here when it was stopped. What should make it move on?";
    if (reads_outside(cause)) {
        return "it crashes here, with an index out of range. The index may have gone wrong "
               "earlier.";
    }
    if (cause == Cause::exit) return "exit() is called here.";
    if (cause == Cause::exception) return "the exception is thrown here.";
    return "it crashes here. The cause may lie earlier.";
}

std::string Evidence::text() const {
    return printable(file) + ":" + std::to_string(line) + ": " + reason;
}

std::string look_at(const Record& test) {
    std::string text;
    for (Evidence evidence : test.evidence) {
        evidence.reason = reason_for(test.cause);
        text += "look at: " + evidence.text() + "\n";
    }
    return text;
}

}  // namespace kata
