// GoogleTest's usual main(), and a listener that adds the suite's explanation to a failure.

#include <gtest/gtest.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "suite/current_test.h"
#include "suite/wording.h"

#ifndef KATA_IN_PROCESS
#include <unistd.h>

#include "probe/last_words.h"
#endif

namespace kata {
namespace {

#ifndef KATA_IN_PROCESS

// See guard/guard.h.
void tell_guard(const std::string& line) {
    std::fflush(stdout);
    if (kata_probe::has_channel()) dprintf(kata_probe::channel_descriptor, "%s\n", line.c_str());
}

#else

bool playing = false;

void fail_with(const char* sentence) {
    std::fflush(stdout);
    std::fputs(sentence, stderr);
    std::fflush(stderr);
    std::_Exit(EXIT_FAILURE);
}

// There is no guard, so once a game has begun, this program explains its own end.
void tell_guard(const std::string& line) {
    if (line == kata_probe::greeting) {
        std::atexit([] {
            if (playing) fail_with("The solution ended the whole program by calling exit().\n");
        });
    }
    playing = line != kata_probe::greeting && line.compare(0, 3, "end") != 0;
    void (*on_crash)(int) = [](int) {
        fail_with("The solution crashed. Look for an index outside a vector.\n");
    };
    for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV})
        std::signal(signal, playing ? on_crash : SIG_DFL);
}

#endif

class Explainer : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override { begin_test(test.name()); }

    void OnTestEnd(const testing::TestInfo& test) override {
        tell_guard("batch");
        const bool explained = current_test().finding.has_value();  // By a check's own message.
        if (test.result()->Failed()) note_failure(0);
        Record record = end_test();
        if (record.finding && !explained) {
            record.finding->failure.printed.clear();  // The test has printed it already.
            ADD_FAILURE_AT(test.file(), test.line()) << "\n" << describe(record);
        }
        if (record.outcome == Record::skipped) GTEST_SKIP() << record.note;
    }
};

// For ctest. Into a file, since a solution's global variables may print.
int list_tests(const char* path) {
    std::FILE* file = std::fopen(path, "w");
    if (file == nullptr) return 2;
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
        for (int index = 0; index < all.GetTestSuite(suite)->total_test_count(); ++index) {
            const testing::TestInfo& test = *all.GetTestSuite(suite)->GetTestInfo(index);
            std::fprintf(file, "%s.%s\n", test.test_suite_name(), test.name());
        }
    }
    return std::fclose(file) == 0 ? 0 : 2;
}

}  // namespace
}  // namespace kata

int main(int count, char** arguments) {
    using kata::Record;
    kata::tell_guard(kata_probe::greeting);
    testing::InitGoogleTest(&count, arguments);
    if (count == 3 && std::strcmp(arguments[1], "--list-into") == 0) {
        return kata::list_tests(arguments[2]);
    }
    kata::on_new_board = [](const kata::Board& board) {
        kata::tell_guard("board " + board.text());
    };
    kata::on_batch = [] { kata::tell_guard("batch"); };
    testing::UnitTest& all = *testing::UnitTest::GetInstance();
    all.listeners().Append(new kata::Explainer);

    const int status = RUN_ALL_TESTS();
    const Record::Outcome outcome = status != 0                       ? Record::failed
                                    : all.successful_test_count() > 0 ? Record::passed
                                                                      : Record::skipped;
    kata::tell_guard("end " + std::to_string(outcome));
    return status;
}
