#pragma once

#include <string>
#include <vector>

// What became of a test. Every report is made from this, and no report is ever read back.
namespace kata {

// Anything that a solution did in place of returning.
enum class Cause {
    none,
    bad_index,      // Stopped by the standard library's checked mode.
    library_check,  // Any other of its checks.
    out_of_range,   // This and the next two are exceptions.
    bad_alloc,
    exception,
    overread,  // This and the next two are a sanitizer's findings.
    stale_memory,
    undefined,
    signal,
    exit,
    hang,  // From here on it was stopped, and to see that again would take as long.
    memory,
    not_awaited,  // An earlier call hung, so this one was given little time.
    out_of_time,  // The only one that is no failure.
};

inline bool was_stopped(Cause cause) { return cause >= Cause::hang; }
inline bool reads_outside(Cause cause) {
    return cause == Cause::bad_index || cause == Cause::out_of_range || cause == Cause::overread;
}

// A line of the solution that there is evidence against.
struct Evidence {
    std::string file = {};
    int line = 0;
    std::string reason = {};
    int last_line = 0;  // A loop that never ends is seen on several.

    std::string text() const;  // "game_of_life.cpp:19: the reason"
};

struct Record {
    enum Outcome { passed, failed, skipped, incomplete };

    std::string name = {};
    Outcome outcome = passed;
    std::string check = {};  // Where the first check failed: "my_test.cpp, line 12".
    std::string note = {};   // Why it was skipped, or the framework's own words for the failure.
    Cause cause = Cause::none;
    Evidence lead = {};

    // One game that shows the failure by itself, unless `ticks` is negative.
    std::string board = {};
    int ticks = -1;

    std::string picture = {};
    std::string printed = {};
    std::string mistakes = {};  // "name: nudge", a line each.
    std::string observed = {};
};
using Records = std::vector<Record>;

std::string as_text(Record record);
Records records_in(const std::string& text);

int count(const Records& tests, Record::Outcome outcome);
const Record* first(const Records& tests, Record::Outcome outcome);

// The first failure, or else a test that ran out of time, with a lead if any has one.
const Record* worst(const Records& tests);

// 0 for a pass, 1 for a failure, and 3 if nothing failed but a test ran out of time.
int exit_code_for(const Records& tests);

// The picture, the prints and the hints, which come last so that no print pushes them out of sight.
std::string describe(const Record& test);

// "14 of 61 pass."
std::string score_of(const Records& tests);

// The step of the exercise that a test belongs to, or nothing if it is not one of the kata's.
std::string step_of(const Record& test);

inline constexpr const char* without_sanitizers =
    "This build has no sanitizers, so misuse of memory and overflow were not looked for.\n";

// The score, the steps, and the first failure or else what was not tried. The lead is left to the
// caller, who may know of better ones.
std::string short_verdict(const Records& tests);

}  // namespace kata
