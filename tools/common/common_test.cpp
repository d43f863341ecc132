// Tests of the child processes and the text decoding that the tools share.

#include <gtest/gtest.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "common/process.h"
#include "common/text.h"

namespace common {
namespace {

ProcessResult shell(const std::string& line, ProcessLimits limits = {}) {
    return run({"sh", "-c", line}, ".", {}, limits);
}

// This is a copy of the test process, which does `work`. Its descendants share a pipe to us, as
// descriptor 9.
class Parent {
  public:
    explicit Parent(const std::function<bool()>& work) : id_(fork()) {
        if (id_ == 0) _exit(dup2(pipe_.write_end, 9) == 9 && work() ? 0 : 1);
        Pipe::close_end(pipe_.write_end);
        char byte = 0;
        EXPECT_EQ(read(pipe_.read_end, &byte, 1), 1);
    }

    void signal(int number) const { kill(id_, number); }

    int status() const {
        int status = 0;
        waitpid(id_, &status, 0);
        return status;
    }

    bool all_have_ended() const {
        pollfd hang_up{pipe_.read_end, 0, 0};
        return poll(&hang_up, 1, 20'000) == 1;
    }

  private:
    Pipe pipe_;
    pid_t id_;
};

TEST(Run, reports_status_output_and_the_time_of_descendants) {
    const ProcessResult outcome = shell("echo a; echo b >&2; (while :; do :; done); exit 3", {1});
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(outcome.output.substr(0, 4), "a\nb\n");
    EXPECT_GT(outcome.cpu_seconds, 0.9);
}

TEST(Run, passes_settings_and_the_folder) {
    const std::string value(100, 'x');
    EXPECT_EQ(run({"sh", "-c", "echo $A; pwd"}, "/", {"A=" + value}, {}).output, value + "\n/\n");
}

TEST(Run, names_why_a_program_cannot_start) {
    try {
        run({"true"}, "/no/such/folder", {}, {});
        FAIL();
    } catch (const UserError& error) {
        EXPECT_NE(std::string(error.what()).find("No such file"), std::string::npos);
    }
}

TEST(Run, ends_what_the_child_leaves_running) {
    const Parent parent([] { return shell("sleep 100 & echo >&9").succeeded(); });
    EXPECT_EQ(parent.status(), 0);
    EXPECT_TRUE(parent.all_have_ended());
}

TEST(Run, no_descendant_outlives_a_killed_parent) {
    const std::function<bool()> ways[] = {
        [] { return shell("(sleep 100 & echo >&9; wait) & wait").succeeded(); },
        [] {
            return run_in_foreground({"sh", "-c", "sleep 1; echo >&9; exec sleep 100"}) == 0;
        }};
    for (const auto& work : ways) {
        const Parent parent(work);
        parent.signal(SIGKILL);
        EXPECT_NE(parent.status(), 0);
        EXPECT_TRUE(parent.all_have_ended());
    }
}

// A limit of one second of processor time allows four by the clock.
TEST(Run, time_spent_suspended_does_not_count) {
    const Parent parent([] { return shell("echo >&9; sleep 5", {1}).succeeded(); });
    parent.signal(SIGSTOP);
    EXPECT_EQ(shell("sleep 100", {1}).stopped, "took more than 1 s");
    poll(nullptr, 0, 300);
    parent.signal(SIGCONT);
    EXPECT_EQ(parent.status(), 0);
}

TEST(Text, is_decoded_by_its_mark) {
    using namespace std::string_literals;
    EXPECT_EQ(decoded("\xff\xfe\xe9\0\x3d\xd8\0\xde\r\0\n\0"s), "\u00e9\U0001f600\n");
    EXPECT_EQ(decoded("\0\0\xfe\xff\0\0\x20\xac"s), "\u20ac");
    EXPECT_EQ(decoded("a\0b\0"s), "a\0b\0"s);
    EXPECT_THROW(decoded("\xff\xfe\x3d\xd8x\0"s), UserError);
}

TEST(Text, is_made_printable) {
    EXPECT_EQ(printable_in_full("\x1b\t\x7f\xc2\x9b\x9b\xe9\xc3\xa9"), "? ???\u00e9\u00e9");
}

}  // namespace
}  // namespace common
