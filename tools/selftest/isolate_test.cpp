// Tests isolate() by calling it, and the rule of time with made-up figures.

#include "run/isolate.h"

#include <gtest/gtest.h>
#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <stdexcept>

#include "explain/text.h"
#include "run/time_limit.h"

namespace kata {
namespace {

int calls = 0;

JobResult run(const std::string& name, double seconds = seconds_for_a_test) {
    return isolate({Job::named, name, {Board("01/")}, 7, {World::wrap}}, seconds);
}

}  // namespace

void run_named_job(const Job& job) {
    ++calls;
    send_to_parent({Message::board, job.boards.at(0).text(), job.world.rule, job.ticks});
    note_culprit(Culprit::tick);
    if (job.name == "print") std::printf("no line end");
    if (job.name == "crash") std::raise(SIGFPE);
    if (job.name == "exit") std::exit(0);
    if (job.name == "_exit") _exit(0);
    if (job.name == "pthread_exit") pthread_exit(nullptr);
    if (job.name == "throw") throw std::out_of_range("gone");
    if (job.name == "clear" && std::system("cls") + std::system("clear") == 0)
        std::printf("%d", WEXITSTATUS(std::system("exit 5")));
    for (int line = 0; job.name == "flood" && line <= 50'000; ++line)
        std::printf("line %d\n", line);
    if (job.name == "spin" || job.name == "sleep") note_progress(9);
    while (job.name == "spin") ++calls;
    for (; job.name == "sleep"; note_progress(9)) usleep(5000);
}

int run_program(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);
    return RUN_ALL_TESTS();
}

namespace {

TEST(Isolate, gives_back_the_messages_and_the_prints_and_changes_nothing_here) {
    const int calls_before = calls;
    const JobResult result = run("print");
    EXPECT_FALSE(result.fault);
    ASSERT_EQ(result.messages.size(), 1U);
    EXPECT_EQ(result.messages[0].text + result.messages[0].other, "01/B3/S23");
    EXPECT_EQ(result.messages[0].line, 7);
    EXPECT_EQ(result.printed, "no line end");
    EXPECT_EQ(calls, calls_before);
}

TEST(Isolate, keeps_the_messages_from_before_a_crash_and_names_the_culprit) {
    const JobResult result = run("crash");
    EXPECT_EQ(result.messages.size(), 1U);
    EXPECT_EQ(result.fault.cause, Cause::signal);
    EXPECT_EQ(result.fault.amount, SIGFPE);
    EXPECT_EQ(result.fault.culprit, Culprit::tick);
}

TEST(Isolate, takes_no_exit_for_a_return) {
    for (const char* name : {"exit", "_exit", "pthread_exit"})
        EXPECT_EQ(run(name).fault.cause, Cause::exit) << name;
}

TEST(Isolate, never_lets_a_child_return_into_a_caller_that_catches) {
    const pid_t parent = getpid();
    Fault fault;
    try {
        fault = run("throw").fault;
    } catch (...) {
        _exit(getpid() == parent ? 1 : 77);
    }
    EXPECT_TRUE(fault);
    EXPECT_NE(fault.amount, 77);
}

TEST(Isolate, stops_an_endless_loop_and_a_sleeper) {
    EXPECT_EQ(run("spin").fault.cause, Cause::hang);
    EXPECT_EQ(run("sleep", 0.1).fault.cause, Cause::out_of_time);
}

TEST(Isolate, starts_no_shell_to_clear_the_screen) { EXPECT_EQ(run("clear").printed, "5"); }

TEST(Isolate, keeps_the_start_and_the_end_of_a_flood) {
    const std::string printed = run("flood").printed;
    EXPECT_TRUE(starts_with(printed, "line 0\n"));
    EXPECT_TRUE(contains(printed, "line 50000\n"));
    EXPECT_LT(printed.size(), 70'000U);
}

TEST(Isolate, only_calls_the_job_under_a_debugger) {
    const int calls_before = calls;
    isolating = false;
    const JobResult result = run("throw");
    isolating = true;
    EXPECT_EQ(calls, calls_before + 1);
    EXPECT_EQ(result.fault.cause, Cause::out_of_range);
    EXPECT_EQ(result.fault.detail, "gone");
}

// A process that gets `share` of a processor, and takes `step` seconds of it for each board. This
// returns why it was stopped before it had done `work` seconds.
Cause fate_of(double work, double step, int cells, double share = 1, double mb_a_second = 0) {
    TimeLimit limit(seconds_for_a_test);
    for (int hundredths = 1; hundredths < work * 100; ++hundredths) {
        const double used = hundredths / 100.0;
        const Cause cause = limit.check({used, used / share, static_cast<int>(used * mb_a_second),
                                         1 + static_cast<long>(used / step), cells});
        if (cause != Cause::none) return cause;
    }
    return Cause::none;
}

TEST(TimeLimit, gives_a_test_ten_seconds_however_busy_the_machine_is) {
    for (const double share : {1.0, 0.3, 0.025}) {
        EXPECT_EQ(fate_of(9.9, 0.5, 9, share), Cause::none);
        EXPECT_EQ(fate_of(10.1, 0.5, 9, share), Cause::out_of_time);
    }
}

TEST(TimeLimit, tells_an_endless_loop_on_a_small_board_from_slow_code_on_a_large_one) {
    EXPECT_EQ(fate_of(1.1, 99, 9), Cause::hang);
    EXPECT_EQ(fate_of(9.9, 99, TimeLimit::small_board + 1), Cause::none);
    EXPECT_EQ(fate_of(10.1, 99, TimeLimit::small_board + 1), Cause::out_of_time);
}

TEST(TimeLimit, counts_the_clock_for_a_process_that_waits) {
    EXPECT_EQ(fate_of(0.1, 0.001, 9, 0.001), Cause::out_of_time);
    EXPECT_EQ(fate_of(0.1, 99, 9, 0.01), Cause::hang);
}

TEST(TimeLimit, notices_memory_that_grows_without_end) {
    EXPECT_EQ(fate_of(1.1, 99, 9, 1, 100), Cause::memory);
    EXPECT_EQ(fate_of(5, 0.1, 9, 1, 300), Cause::memory);
}

}  // namespace
}  // namespace kata
