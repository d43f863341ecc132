// Runs the tests under GoogleTest, with each test judged in a process of its own. With --verdict,
// the short verdict takes the place of GoogleTest's report.

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>

#include "../explain/explain.h"
#include "judge.h"
#include "view.h"

namespace kata {
namespace {

// GoogleTest offers no way to wrap a test, so two of its private members are reached through
// explicit instantiation, to which access rules do not apply.
testing::internal::TestFactoryBase* const& factory_of(const testing::TestInfo& test);
void run_test(testing::Test& test);
template <auto factory, auto run>
struct Access {
    friend testing::internal::TestFactoryBase* const& factory_of(const testing::TestInfo& test) {
        return test.*factory;
    }
    friend void run_test(testing::Test& test) { (test.*run)(); }
};
template struct Access<&testing::TestInfo::factory_, &testing::Test::Run>;

Records records;
bool verdict_wanted = false;

// This makes the test that is being judged.
testing::internal::TestFactoryBase* current_factory = nullptr;

testing::UnitTest& all_tests() { return *testing::UnitTest::GetInstance(); }

// ctest takes these words for a skip, whoever prints them, so a space is taken out of them.
std::string defused(std::string text) {
    for (std::size_t at = 0; (at = text.find("[  SKIPPED ]", at)) != std::string::npos;)
        text.erase(++at, 1);
    return text;
}

class ForwardToParent : public testing::EmptyTestEventListener {
    void OnTestPartResult(const testing::TestPartResult& part) override {
        if (part.passed()) return;
        send_to_parent({part.failed() ? Message::check_failed : Message::skipped, part.message(),
                        part.file_name() != nullptr ? part.file_name() : "", part.line_number()});
    }
};

void run_current_test() {
    note_culprit(view.build != nullptr ? Culprit::solution : Culprit::test);
    const std::unique_ptr<testing::Test> test(current_factory->CreateTest());
    if (!testing::Test::HasFatalFailure() && !testing::Test::IsSkipped()) run_test(*test);
    const testing::TestResult& result = *all_tests().current_test_info()->result();
    for (int index = 0; index < result.test_property_count(); ++index) {
        const testing::TestProperty& property = result.GetTestProperty(index);
        send_to_parent({Message::property, property.value(), property.key()});
    }
}

// The short verdict shows only the first failure. Marks ask for the first of each group as well.
bool is_worth_explaining(const std::string& group) {
    const bool each_group = std::getenv("GAME_OF_LIFE_EXPLAIN_ALL") != nullptr;
    for (const Record& earlier : verdict_wanted ? records : Records()) {
        if (earlier.outcome == Record::failed && (!each_group || earlier.group() == group))
            return false;
    }
    return true;
}

void report(bool failed, const char* file, int line, const std::string& words) {
    using Part = testing::TestPartResult;
    testing::internal::AssertHelper(failed ? Part::kNonFatalFailure : Part::kSkip, file, line,
                                    defused(words).c_str()) = testing::Message();
}

// Takes a test's place, and reports what became of the real one.
class Proxy : public testing::Test {
  public:
    void TestBody() override {
        if (is_new_process) return run_current_test();
        const testing::TestInfo& info = *all_tests().current_test_info();
        const std::string group = info.test_suite_name();
        auto [record, reports, printed] =
            judge(group + "." + info.name(), is_worth_explaining(group));
        records.push_back(record);
        if (!verdict_wanted) std::fputs(defused(printed).c_str(), stdout);

        // Without isolation, GoogleTest has seen these already.
        for (const Message& sent : isolating ? reports : std::vector<Message>()) {
            if (sent.kind == Message::property) {
                RecordProperty(sent.other, sent.text);
            } else if (sent.kind == Message::check_failed || record.outcome == Record::skipped) {
                report(sent.kind == Message::check_failed, sent.other.c_str(), sent.line,
                       printable_lines(sent.text));
            }
        }
        record.printed.clear();
        record.note.clear();
        const std::string explanation = describe(record) + look_at(record);
        if (!explanation.empty()) report(true, info.file(), info.line(), explanation);
    }

    // True in a child that was not forked, and so has had to start GoogleTest again.
    static inline bool is_new_process = false;
};

struct ProxyFactory : testing::internal::TestFactoryBase {
    explicit ProxyFactory(TestFactoryBase* factory) : real(factory) {}
    testing::Test* CreateTest() override {
        current_factory = real.get();
        return new Proxy;
    }
    std::unique_ptr<TestFactoryBase> real;
};

void hide_googletests_report() {
    testing::TestEventListeners& listeners = all_tests().listeners();
    listeners.Release(listeners.default_result_printer());
}

int run_through_proxies() {
    // An exception then reaches the handler in faults.cpp, with the stack as it was.
    testing::GTEST_FLAG(catch_exceptions) = false;
    all_tests().listeners().Append(new ForwardToParent);
    for (int group = 0; group < all_tests().total_test_suite_count(); ++group) {
        const testing::TestSuite& suite = *all_tests().GetTestSuite(group);
        for (int index = 0; index < suite.total_test_count(); ++index) {
            auto*& factory = const_cast<testing::internal::TestFactoryBase*&>(
                factory_of(*suite.GetTestInfo(index)));
            factory = new ProxyFactory(factory);
        }
    }
    return RUN_ALL_TESTS();
}

}  // namespace

void run_named_job(const Job& job) {
    if (current_factory != nullptr) {
        if (isolating) hide_googletests_report();
        return run_current_test();
    }
    Proxy::is_new_process = true;
    testing::GTEST_FLAG(output) = "";
    testing::InitGoogleTest();
    testing::GTEST_FLAG(filter) = job.name;
    testing::GTEST_FLAG(also_run_disabled_tests) = true;
    testing::GTEST_FLAG(repeat) = 1;
    hide_googletests_report();
#ifdef _WIN32
    for (const char* unset : {"GTEST_TOTAL_SHARDS=", "GTEST_SHARD_INDEX="}) _putenv(unset);
#endif
    run_through_proxies();

    // A test that was never found must not pass.
    if (current_factory == nullptr) std::abort();
}

int run_program(int count, char** arguments) {
    bool is_death_test = false;
    for (const std::string word : std::vector<char*>(arguments, arguments + count)) {
        verdict_wanted = verdict_wanted || word == "--verdict";
        is_death_test = is_death_test || starts_with(word, "--gtest_internal_run_death_test");
    }
    testing::InitGoogleTest(&count, arguments);
    if (is_death_test) return RUN_ALL_TESTS();
    if (verdict_wanted) hide_googletests_report();
    const int status = run_through_proxies();
    if (verdict_wanted) {
        const std::string lines = worst(records) != nullptr ? look_at(*worst(records)) : "";
        std::fputs((short_verdict(records) + lines + not_looked_for()).c_str(), stdout);
    }
    // GoogleTest may also fail outside every test, as in SetUpTestSuite().
    return exit_code_for(records) != 0 ? exit_code_for(records) : status;
}

}  // namespace kata
