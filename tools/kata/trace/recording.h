#pragma once

// What a solution did in one tick, line by line, as tools/kata/programs/recorder.py saw it.

#include <functional>

#include "kata/trace/code.h"
#include "kata/workspace/builder.h"
#include "run/record.h"

namespace kata::trace {

struct Position {
    int row = -1;
    int column = -1;

    bool operator==(Position other) const { return row == other.row && column == other.column; }
    bool operator!=(Position other) const { return !(*this == other); }
};

// An integer in scope, or an element of a vector or array that was loaded or stored. A part of a
// struct has a name like "cell.alive", and a function's result one like "count()".
struct Variable {
    std::string name = {};
    long long value = 0;  // An unsigned number that has wrapped around is negative here.
    const Line* declared = nullptr;
    enum Kind { integer, unsigned_integer, load, store } kind = integer;

    Position index = {};  // The row is -1 if the element's container has only one dimension.

    // find_count() works out whether the container holds the board, and which cell the element is.
    bool is_on_board = false;
    Position cell = {};

    // The compiler fills a variable with a huge number until it is given a value.
    bool is_garbage() const { return value > 10'000'000 || value < -10'000'000; }
    bool is(const Variable& other) const {
        return declared == other.declared && name == other.name;
    }
};

// One line runs once, or goes on after a function that it called has returned an integer.
struct Event {
    const Line* line;
    int depth = 1;  // This is the number of the solution's functions that are running.
    bool is_return = false;
    std::vector<Variable> variables = {};  // They are as the line begins, the outermost first.
    std::vector<Variable> elements = {};   // The line loaded or stored these, in this order.

    // These return null if there is no such variable.
    const Variable* find(const Variable& wanted) const;
    const Variable* outermost(const std::string& name) const;
    const Variable* innermost(const std::string& name) const;
};

// Some of the events of one game, in order.
struct Events : std::vector<const Event*> {
    using Test = std::function<bool(const Event&)>;
    Events where(const Test& test) const;
    Events before(const Event* end) const;  // There are none before null.
    Events conditions() const;
    const Event* last() const { return empty() ? nullptr : back(); }
    const Event* last(const Test& test) const { return where(test).last(); }
};

struct Recording {
    Board before = {};
    Board after = {};
    std::vector<Event> events = {};  // Lines that hold only braces are left out.
    const Line* last_line = nullptr;

    bool has_ended = false;    // matrix() has returned `after`.
    bool is_cut = false;       // The limit of events was reached.
    bool has_crashed = false;  // The last event shows where.
    Variable refused = {};     // A vector of the size `value` refused the index `index.column`.

    Events all_events() const;
};

struct Recordings {
    // The first is the game that failed. The second is played on a crowded board, where a count
    // cannot be right by luck.
    std::vector<Recording> games = {};
    std::vector<const Line*> lines = {};  // Every line that could have run is here.
};

// Reads the recorder's log, whose lines have these fields, with tabs between them:
//
//   code FILE LINE                            game, before BOARD, after BOARD or cut
//   line|return|crash FILE LINE DEPTH         integer|unsigned FILE LINE NAME VALUE
//   load|store|refused FILE LINE NAME VALUE ROW COLUMN
Recordings recordings_in(const std::string& log, const Code& code);

// Runs the program traced-game, which must have been built, under gdb, and returns the log. It has
// no games if gdb could not do that.
std::string record_games(const Workspace& workspace, const Build& solution, const Record& test);

}  // namespace kata::trace
