#pragma once

// What became of a test, as data. explain/wording.h turns it into sentences, and no sentence is
// ever read back.

#include <string>
#include <vector>

#include "../boards/board.h"
#include "../explain/mistakes.h"

namespace kata {

// What a solution did in place of returning.
enum class Cause {
    none,
    missing_constructor,  // The class lacks the constructor that a stage needs.
    bad_index,            // The standard library's checked mode found an index out of range.
    library_check,        // It found something else.
    out_of_range,         // This and the next two are exceptions.
    bad_alloc,
    exception,
    overread,  // This and the next two are a sanitizer's findings.
    stale_memory,
    undefined,
    signal,
    exit,
    hang,  // For this and the next two, the judge stopped the solution.
    memory,
    out_of_time,
    not_run,
};

// To see such a fault again would take just as long, so it is not tried on other boards.
inline bool was_stopped(Cause cause) { return cause >= Cause::hang; }

// Such a test is incomplete: it has neither passed nor found anything wrong.
inline bool is_unjudged(Cause cause) { return cause >= Cause::out_of_time; }

inline bool reads_outside(Cause cause) {
    return cause == Cause::bad_index || cause == Cause::out_of_range || cause == Cause::overread;
}

// What was running when a fault struck.
enum class Culprit {
    solution,  // It is not known which member.
    test,
    global_variable,
    constructor,
    tick,
    matrix,
    copy,
    assignment,
    destructor,
};

// A line that there is evidence against.
struct Evidence {
    std::string file = {};
    int line = 0;
    std::string reason = {};  // A record leaves this empty, since its cause is the reason.
    int last_line = 0;        // A loop that never ends is seen on several lines.

    std::string text() const;  // "game_of_life.cpp:19: the reason"
};

// A set of the places around a cell. Bit 3 * (row offset + 1) + (column offset + 1) is one place.
using Directions = unsigned;
inline constexpr Directions all_directions = 0b111'101'111;

// Something that was measured about the marked cell, where no known mistake fits.
struct Observation {
    enum Kind {
        always_dead,
        always_alive,
        never_changes,
        ignores,        // It ignores the neighbors in `directions`.
        counts_twice,   // It counts them twice.
        sees_far_cell,  // It depends on the cell at `row` and `column`, which is no neighbor.
        only_at_edges,  // All wrong cells are on the sides of the board that `directions` point to.
    };

    Kind kind = always_dead;
    Directions directions = 0;
    int row = 0;
    int column = 0;
};

struct Record {
    enum Outcome { passed, failed, skipped, incomplete };

    std::string name = {};
    Outcome outcome = passed;
    std::string note = {};  // Why it was skipped, or the framework's own words for the failure.
    Evidence check = {};    // The first check of the test file that failed.

    Cause cause = Cause::none;
    Culprit culprit = Culprit::solution;
    std::string detail = {};  // An exception's text, or what a check or a sanitizer found.
    int amount = 0;           // The signal, the exit code, or the seconds or megabytes used.

    // A game built from `board` goes wrong by itself after `ticks` ticks. If no such game was
    // found, `ticks` is negative, and `board` is the last one that the test used, if any.
    World world = {};
    Board board = {};
    int ticks = -1;

    // The game above may be a simpler one than the test's. These are 0 if they did not change.
    int original_ticks = 0;
    int original_rows = 0;
    int original_columns = 0;

    // These two are equal unless a wrong board came back. The first wrong cell is the marked one.
    // Its row and column are -1 if the shapes differ.
    Board expected = {};
    Board actual = {};
    int row = -1;
    int column = -1;

    std::string printed = {};

    // The mistake that explains the marked cell comes first.
    Mistakes mistakes = {};
    Directions missed = 0;         // For Mistake::misses_direction.
    Directions doubled = 0;        // For Mistake::counts_twice.
    Directions skipped_sides = 0;  // For Mistake::skips_border.

    // True if these mistakes together explain every cell of every board that was tried. If not,
    // they may hide others, as a crash does.
    bool mistakes_account_for_it = false;

    std::vector<Observation> observations = {};
    std::vector<Evidence> evidence = {};

    std::string group() const { return name.substr(0, name.find('.')); }
    bool has(Mistake mistake) const;
};
using Records = std::vector<Record>;

std::string as_text(const Record& record);
Records records_in(const std::string& text);

int count(const Records& tests, Record::Outcome outcome);
const Record* first(const Records& tests, Record::Outcome outcome);

// The first failure, or else the first test that ran out of time, or else null.
const Record* worst(const Records& tests);

// 0 for a pass, 1 for a failure, and 3 if nothing failed but a test ran out of time.
int exit_code_for(const Records& tests);

// The steps of the exercise in order, such as "rules" and "edges".
std::vector<std::string> all_steps();

// The step that a test belongs to, or nothing if it is not one of the kata's tests.
std::string step_of(const Record& test);

}  // namespace kata
