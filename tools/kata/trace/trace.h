#pragma once

// The judge sees a solution from outside. The trace looks inside it, as a mentor would by printing
// the count. A Trace is data, and wording.cpp turns it into text.

#include <memory>

#include "kata/trace/count.h"
#include "kata/trace/reasons.h"

namespace kata::trace {

// A line that there is evidence against.
struct Clue {
    const Line* line;
    Reason reason;
    Variable subject = {};              // The reason speaks of this name, value or cell.
    const Line* other_line = nullptr;   // The reason may speak of this line.
    std::vector<Variable> values = {};  // These make the line suspect.
};
using Clues = std::vector<Clue>;

enum class Part { counting, loops, rules, storing, crash };

struct Finding {
    Part part;
    Clues clues = {};            // The likeliest comes first.
    const Cell* cell = nullptr;  // It is null if the finding is not about one cell.
    std::size_t game = 0;        // This is 0 for the game that failed, and 1 for the crowded one.
};

// A line that ran for the marked cell.
struct Visit {
    int times = 0;
    std::vector<Variable> values = {};  // These are all the values that the line gave to anything.
};

// The parts of a trace point into each other, so it cannot be copied.
struct Trace {
    std::unique_ptr<const Code> code = {};
    Recordings recordings = {};
    Count count = {};
    std::vector<Finding> findings = {};

    const Cell* marked = nullptr;  // If it is null, the visits are those of the whole tick.
    std::map<const Line*, Visit> visits = {};

    // The work on the marked cell begins at this line, once the line has run `passes` times.
    const Line* start = nullptr;
    int passes = 0;

    std::vector<Evidence> warnings = {};  // These are surer than any clue, so they come first.
    Evidence fault = {};                  // This is where the judge saw a crash or an endless loop.
    enum Obstacle { none, no_gdb, gdb_failed } obstacle = none;
};

// Works out what the recorder's log shows. This needs no compiler and no debugger.
Trace analyze(std::unique_ptr<const Code> code, const std::string& log, const Record& test);

// With `use_gdb` off, only the compiler's warnings and the judge's own evidence are gathered.
Trace trace_of(const Workspace& workspace, const Build& solution, const Record& test,
               bool use_gdb = true);

// The functions below are in wording.cpp.

// The student's counts beside the true ones, and which part of the code is at fault.
std::string describe_counts(const Trace& trace);

// At most three lines, the likeliest cause first.
std::vector<Evidence> lines_to_look_at(const Trace& trace);

// Every line that ran for the marked cell, on one screen.
std::string describe_visits(const Trace& trace);

}  // namespace kata::trace
