// Decides which part of a solution is at fault, and gathers all that is known of a failure.

#include "kata/trace/evidence.h"
#include "kata/trace/search.h"

namespace kata::trace {
namespace {

// True if the cell's count is so wrong that the right rules would give it the wrong state.
bool is_misled(const Cell& cell, const Count& count, const World& world) {
    const long long neighbors = cell.count - (count.wanted(cell) - cell.true_count);
    const bool lives = neighbors >= 0 && neighbors <= 8 &&
                       world.lives_next(cell.is_alive, static_cast<int>(neighbors));
    return cell.is_counted && lives != world.lives_next(cell.is_alive, cell.true_count);
}

Finding finding_for(const Trace& trace, const Record& test, std::size_t game, const Cell& cell) {
    Search search{trace, trace.recordings.games[game], test};
    Part part = cell.is_counted ? Part::counting : Part::loops;
    // A count that is garbage can lead the rules anywhere.
    if (is_misled(cell, trace.count, test.world) ||
        (cell.is_counted && Variable{"", cell.count}.is_garbage())) {
        blame_counting(search, cell);
    } else if (cell.is_counted) {
        part = blame_rules_or_storing(search, cell, trace.count.games[game]);
    } else {
        blame_loops(search, cell, trace.count.games[game]);
    }
    return {part, search.clues, &cell, game};
}

// The crowded game stands in for a failing game that is too long to be recorded whole.
void explain_first_wrong_cell(Trace& trace, const Record& test) {
    for (std::size_t number = 0; number < trace.count.games.size() && trace.findings.empty();
         ++number) {
        const Recording& game = trace.recordings.games[number];
        const Cells& cells = trace.count.games[number];
        if (!game.has_ended || cells.empty()) continue;
        if (!game.after.has_shape_of(game.before)) {
            Search search{trace, game, test};
            blame_storing(search, cells[0], cells);
            return trace.findings.push_back({Part::storing, search.clues, nullptr, number});
        }
        for (const Cell& cell : cells) {
            const char right = test.world.lives_next(cell.is_alive, cell.true_count) ? '1' : '0';
            if (game.after.at(cell.position.row, cell.position.column) == right) continue;
            if (cell.is_counted || !game.is_cut)
                trace.findings.push_back(finding_for(trace, test, number, cell));
            break;
        }
    }
}

// The marked cell's count may be right by luck, or the solution may have a second fault.
void explain_first_wrong_count(Trace& trace, const Record& test) {
    for (std::size_t game = 0; game < trace.count.games.size(); ++game) {
        for (const Cell& cell : trace.count.games[game]) {
            if (!trace.findings.empty() && trace.findings.back().part == Part::counting) return;
            if (is_misled(cell, trace.count, test.world))
                trace.findings.push_back(finding_for(trace, test, game, cell));
        }
    }
}

void note_visits(Trace& trace, const Events& events) {
    const Recording& game = trace.recordings.games[0];
    const Event* previous = events.empty() ? nullptr : events[0];
    for (const Event* event : events) {
        for (const Variable& variable : event->variables) {
            const Variable* old = previous->find(variable);
            if ((old != nullptr && old->value == variable.value) || variable.is_garbage()) continue;
            // A loop changes its variable between two events, and a call gives values to
            // parameters.
            const Line* line = previous->line->role(variable.name) >= Role::sets
                                   ? previous->line
                                   : variable.declared;
            if (event->is_return && &variable == &event->variables.back()) line = event->line;
            if (line != nullptr) trace.visits[line].values.push_back(variable);
        }
        Visit& visit = trace.visits[event->line];
        // The event of a crash repeats the line that was running.
        const bool is_crash = game.has_crashed && event == &game.events.back() && visit.times > 0;
        visit.times += event->is_return || is_crash ? 0 : 1;
        for (const Variable& element : event->elements) {
            if (element.kind == Variable::store) visit.values.push_back(element);
        }
        previous = event;
    }
}

void follow_marked_cell(Trace& trace, const Events& all) {
    Events events = trace.marked->counting;
    events.insert(events.end(), trace.marked->deciding.begin(), trace.marked->deciding.end());
    note_visits(trace, events);
    // A debugger stops at the line of a loop only once, so the start is another line.
    const Events stops =
        events.where([](const Event& event) { return !event.line->is_loop() && !event.is_return; });
    if (stops.empty()) return;
    trace.start = stops[0]->line;
    for (const Event* event : all.before(stops[0]))
        trace.passes += event->line == trace.start && !event->is_return ? 1 : 0;
}

}  // namespace

Trace analyze(std::unique_ptr<const Code> code, const std::string& log, const Record& test) {
    Trace trace{std::move(code)};
    trace.recordings = recordings_in(log, *trace.code);
    if (trace.recordings.games.empty()) return trace;
    // A board without edges moves and grows, so its cells cannot be matched with a count.
    if (test.ticks != 0 || test.cause != Cause::none) {
        if (test.world.edges != World::endless)
            trace.count = find_count(trace.recordings.games, test.world);
    }
    Search search{trace, trace.recordings.games[0], test};
    const bool is_wrong_board = test.cause == Cause::none;
    if (was_stopped(test.cause)) {
        if (search.game.is_cut && test.board.cells() <= 25) blame_endless_loop(search);
    } else if (!is_wrong_board) {
        if (search.game.has_crashed) blame_crash(search);
    } else if (test.ticks == 0) {
        blame_start(search);
    } else if (test.ticks > 0 && trace.count.games.empty()) {
        blame_lines_that_never_ran(search, [](const Event& event) {
            return event.line->is_loop() || event.line->has({"return"});
        });
    }
    if (!search.clues.empty())
        trace.findings = {{is_wrong_board ? Part::loops : Part::crash, search.clues}};
    if (is_wrong_board && test.ticks > 0) explain_first_wrong_cell(trace, test);
    const Finding* first = trace.findings.empty() ? nullptr : trace.findings.data();
    if (first != nullptr && first->game == 0 && first->part != Part::loops)
        trace.marked = first->cell;
    // After a crash, a second board would be mistaken for the one that the values belong to.
    if (!is_wrong_board && !trace.count.games.empty()) trace.count.games.resize(1);
    explain_first_wrong_count(trace, test);
    if (trace.marked != nullptr) follow_marked_cell(trace, search.events);
    if (trace.marked == nullptr && test.ticks >= 0) note_visits(trace, search.events);
    return trace;
}

Trace trace_of(const Workspace& workspace, const Build& solution, const Record& test,
               bool use_gdb) {
    // Of a solution that is only slow, the judge already knows where the time goes.
    const bool has_failed =
        test.outcome == Record::failed && test.cause != Cause::missing_constructor;
    use_gdb = use_gdb && has_failed;
    const bool has_gdb = !find_program("gdb").empty();
    const bool records = use_gdb && has_gdb && workspace.make("traced-game").succeeded();
    std::string log;
    std::vector<Evidence> warnings;
    // gdb keeps one processor busy, so the compiler looks for warnings on another meanwhile.
    in_parallel(2, workspace.threads(), [&](std::size_t job) {
        if (job == 0 && has_failed) warnings = warnings_for(workspace, solution, test);
        if (job == 1 && records) log = record_games(workspace, solution, test);
    });
    Trace trace = analyze(std::make_unique<Code>(workspace.sources(), solution.files), log, test);
    trace.warnings = warnings;
    trace.fault = place_of_fault(workspace.sources(), test);
    if (use_gdb && (trace.recordings.games.empty() || trace.recordings.lines.empty()))
        trace.obstacle = has_gdb ? Trace::gdb_failed : Trace::no_gdb;
    return trace;
}

}  // namespace kata::trace
