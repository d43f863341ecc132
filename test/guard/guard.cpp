#include "guard.h"

#include <cstdlib>

#include "../suite/budget.h"
#include "../suite/explanation.h"
#include "../suite/text.h"

namespace kata {

GuardedTest run_guarded(const std::string& program, const std::string& test) {
    Channel channel({program, "--gtest_filter=" + test, "--gtest_brief=1"});
    Record record{test, Record::failed};
    Boards starts;
    bool greeted = false;
    double limit = 2;
    for (std::string line; channel.receive(line, limit);) {
        if (starts_with(line, "end ")) {
            record.outcome = static_cast<Record::Outcome>(std::atoi(line.c_str() + 4));
            return {record, channel.printed()};
        }
        greeted = true;
        if (starts_with(line, "board ")) starts.emplace_back(line.substr(6));
        // Ticks cannot be seen from here, so a board gets the time of a call and some ticks more.
        limit = line == "batch"  ? 120
                : starts.empty() ? budget::per_own_test
                                 : budget::per_call(12.0 * starts.back().cells());
    }

    Fault fault = channel.fault();
    fault.culprit = !greeted         ? "Code that runs before main(), for a global variable,"
                    : starts.empty() ? "The test"
                                     : "The solution";
    const Finding seen{{starts.empty() ? Board() : starts[0], 1, {{}, fault}, ""},
                       Finding::in_test};
    if (fault.costly()) lose_patience(fault);
    record.finding = starts.empty() ? seen : explain_test(starts, seen);
    record.finding->failure.printed.clear();  // It is in the output already.
    return {record, channel.printed()};
}

}  // namespace kata
