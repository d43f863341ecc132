// Runs the tests under Catch2, for Exercism's test runner. The runner shows only one failed
// expression for a case, so each case is one CHECK that carries the whole explanation.

#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <iostream>

#include "../explain/wording.h"
#include "catch2.h"
#include "judge.h"

namespace kata {
namespace {

constexpr const char* test_file = "game_of_life_test.cpp";

// The runner has 20 seconds, and the build needs most of them.
constexpr double seconds_for_the_runner = 5;

struct Verdict {
    Record record;

    explicit operator bool() const { return exit_code_for({record}) == 0; }
    friend std::ostream& operator<<(std::ostream& stream, const Verdict& verdict) {
        return stream << describe(verdict.record) << look_at(verdict.record);
    }
};

// Catch2 only reports a judgment that was made before it started.
struct Case : Catch::ITestInvoker {
    Case(const char* its_name, void (*its_body)()) : name(its_name), body(its_body) {}

    void invoke() const override {
        // The runner knows of no skips, but it shows standard output beside any result.
        if (judgment.record.outcome == Record::skipped)
            std::cout << "Skipped: " << judgment.record.note;
        std::cout << printable_lines(judgment.printed.substr(0, 1000));
        Verdict passes{judgment.record};
        passes.record.printed.clear();
        CHECK(passes);
    }

    const char* name;
    void (*body)();
    Judgment judgment;
};

std::vector<Case*>& cases() {
    static std::vector<Case*> all;
    return all;
}

}  // namespace

bool add_case(const char* name, const char* tag, int line, void (*body)()) {
    auto added = Catch::Detail::make_unique<Case>(name, body);
    cases().push_back(added.get());
    const Catch::AutoReg registered(std::move(added), {test_file, static_cast<std::size_t>(line)},
                                    "", {name, tag});
    return true;
}

bool holds(bool condition, int line) {
    if (condition) return true;
    const std::string words = "The check on line " + std::to_string(line) + " fails.";
    send_to_parent({Message::check_failed, words, test_file, line});
    return false;
}

void Skip::operator<<(const char* why) const { send_to_parent({Message::skipped, why}); }

void run_named_job(const Job& job) {
    for (const Case* test : cases()) {
        if (job.name == test->name) test->body();
    }
}

int run_program(int count, char** arguments) {
    seconds_for_the_run = seconds_for_the_runner;

    // Every child process has ended before Catch2 starts. So Catch2 can never catch a solution's
    // exception in a child, and then go on to write its report from there.
    const bool only_lists = count > 1 && starts_with(arguments[1], "--list");
    for (Case* test : only_lists ? std::vector<Case*>() : cases()) {
        // Explanations take time, and the rest of the tests must have their turn.
        test->judgment = judge(test->name, seconds_spent() < seconds_for_the_run / 2);
    }
    return Catch::Session().run(count, arguments);
}

}  // namespace kata
