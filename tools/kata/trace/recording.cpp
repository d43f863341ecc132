// Starts the recorder, and reads its log.

#include "kata/trace/recording.h"

#include <charconv>

#include "explain/text.h"
#include "kata/workspace/installation.h"
#include "run/encoding.h"

namespace kata::trace {
namespace {

// An event takes gdb about half a millisecond, and a cell takes 10 to 60 events.
constexpr int most_events = 1600;

// Both boards have live and dead cells with few and with many neighbors, and neither is
// symmetrical. The square one is for a solution that has not yet been tested on another shape.
constexpr const char* crowded_square = "1101/0111/1000/1011/";
constexpr const char* crowded_oblong = "1101/0111/1001/";

template <class Number = int>
Number number_in(const std::string& text) {
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

Variable variable_in(const Words& fields, const Code& code) {
    const Line* declared = code.at(fields[1], number_in(fields[2]));
    return {fields[3],
            number_in<long long>(fields[4]),
            declared != nullptr ? declared : code.declaration_of_member(fields[3]),
            fields[0] == "integer"    ? Variable::integer
            : fields[0] == "unsigned" ? Variable::unsigned_integer
            : fields[0] == "store"    ? Variable::store
                                      : Variable::load,
            {number_in(fields[5]), number_in(fields[6])}};
}

}  // namespace

const Variable* Event::find(const Variable& wanted) const {
    const Variable* found = nullptr;
    for (const Variable& variable : wanted.kind >= Variable::load ? elements : variables) {
        if (variable.is(wanted)) found = &variable;
    }
    return found;
}

const Variable* Event::outermost(const std::string& name) const {
    for (const Variable& variable : variables) {
        if (variable.name == name) return &variable;
    }
    return nullptr;
}

const Variable* Event::innermost(const std::string& name) const {
    for (std::size_t index = variables.size(); index-- > 0;) {
        if (variables[index].name == name) return &variables[index];
    }
    return nullptr;
}

Events Events::where(const Test& test) const {
    Events found;
    for (const Event* event : *this) {
        if (test(*event)) found.push_back(event);
    }
    return found;
}

Events Events::before(const Event* end) const {
    return where([end](const Event& event) { return end != nullptr && &event < end; });
}

Events Events::conditions() const {
    return where([](const Event& event) { return event.line->is_condition(); });
}

Events Recording::all_events() const {
    Events all;
    for (const Event& event : events) all.push_back(&event);
    return all;
}

Recordings recordings_in(const std::string& log, const Code& code) {
    Recordings recordings;
    bool is_in_event = false;
    for (const std::string& text : split(log, '\n')) {
        Words fields = split(text, '\t');
        fields.resize(7);
        const std::string& kind = fields[0];
        const Line* line = code.at(fields[1], number_in(fields[2]));
        if (kind == "code" && line != nullptr) recordings.lines.push_back(line);
        if (kind == "game") recordings.games.emplace_back();
        if (recordings.games.empty()) continue;
        Recording& game = recordings.games.back();
        if (kind == "before") game.before = Board(fields[1]);
        if (kind == "after") game.after = Board(fields[1]);
        game.has_ended = game.has_ended || kind == "after";
        game.is_cut = game.is_cut || kind == "cut";
        if (is_one_of(kind, {"line", "return", "crash"})) {
            is_in_event = line != nullptr && (kind == "crash" || !line->is_only_braces());
            if (is_in_event) game.events.push_back({line, number_in(fields[3]), kind == "return"});
            game.has_crashed = is_in_event && kind == "crash";
            game.last_line = line;
        }
        if (game.events.empty()) continue;
        if (is_one_of(kind, {"integer", "unsigned"}) && is_in_event)
            game.events.back().variables.push_back(variable_in(fields, code));
        if (is_one_of(kind, {"load", "store"}))
            game.events.back().elements.push_back(variable_in(fields, code));
        if (kind == "refused") game.refused = variable_in(fields, code);
    }
    return recordings;
}

std::string record_games(const Workspace& workspace, const Build& solution, const Record& test) {
    std::string job;
    for (const std::string& file : solution.files) job += "file\t" + file + "\n";
    const bool hangs = was_stopped(test.cause);
    const auto add_game = [&](const std::string& name, const std::string& board, int ticks) {
        workspace.place("scratch/" + name,
                        board + "\n" + std::to_string(ticks) + "\n" + encode(test.world));
        job += "game\t" + name + "\t" + std::to_string(most_events) +
               (hangs ? "\thangs\n" : "\tends\n");
    };
    // A failure that no single game shows still gets the crowded game, after one with no cells.
    add_game("failing-game", test.ticks < 0 ? "" : test.board.text(), std::max(test.ticks, 0));
    const bool is_square = test.board.rows() == test.board.columns() || test.board.cells() == 0;
    if (!hangs) add_game("crowded-game", is_square ? crowded_square : crowded_oblong, 1);
    workspace.place("scratch/trace-job", job);
    workspace.run({"gdb", "-nx", "-batch", "-iex", "set auto-load off", "-x",
                   installation().data / "tools/kata/programs/recorder.py", "-ex",
                   "python record('../scratch')", workspace.program("traced-game")},
                  {10}, {"DEBUGINFOD_URLS="});
    return workspace.collect("trace-log");
}

}  // namespace kata::trace
