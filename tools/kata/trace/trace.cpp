// Decides which part of a solution is at fault, and gathers all that is known of a failure.

#include "kata/trace/evidence.h"
#include "kata/trace/inquiry.h"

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
    Inquiry inquiry{trace, trace.recordings.games[game], test};
    Part part = cell.is_counted ? Part::counting : Part::loops;
    // A count that is garbage can lead the rules anywhere.
    if (is_misled(cell, trace.count, test.world) ||
        (cell.is_counted && Variable{"", cell.count}.is_garbage())) {
        blame_counting(inquiry, cell);
    } else if (cell.is_counted) {
        part = blame_rules_or_storing(inquiry, cell, trace.count.games[game]);
    } else {
        blame_loops(inquiry, cell, trace.count.games[game]);
    }
    return {part, inquiry.clues, &cell, game};
}

// The crowded game stands in for a failing game that is too long to be recorded whole.
void explain_first_wrong_cell(Trace& trace, const Record& test) {
    for (std::size_t number = 0; number < trace.count.games.size() && trace.findings.empty();
         ++number) {
        const Recording& game = trace.recordings.games[number];
        const Cells& cells = trace.count.games[number];
        if (!game.has_ended || cells.empty()) continue;
        if (!game.after.has_shape_of(game.before)) {
            Inquiry inquiry{trace, game, test};
            blame_storing(inquiry, cells[0], cells);
            return trace.findings.push_back({Part::storing, inquiry.clues, nullptr, number});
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

void note_visits(Trace& trace, const Steps& steps) {
    const Step* previous = steps.empty() ? nullptr : steps[0];
    for (const Step* step : steps) {
        for (const Variable& variable : step->variables) {
 const Variable* old = previous->find(variable);
            if ((old != nullptr && old->value == variable.value) || variable.is_garbage()) continue;
            // A loop changes its variable between two steps, and a call gives values to parameters.
            const Line* line = previous->line->role(variable.name) >= Role::sets
                                   ? previous->line
                                   : variable.declared;
            if (step->is_return && &variable == &step->variables.back()) line = step->line;
            if (line != nullptr) trace.visits[line].values.push_back(variable);
        }
        Visit& visit = trace.visits[step->line];
        visit.times += step->is_return ? 0 : 1;
        for (const Variable& element : step->elements) {
            if (element.kind == Variable::store) visit.values.push_back(element);
        }
        previous = step;
    }
}

void follow_marked_cell(Trace& trace, const Steps& all) {
    Steps steps = trace.marked->counting;
    steps.insert(steps.end(), trace.marked->deciding.begin(), trace.marked->deciding.end());
    note_visits(trace, steps);
    // A debugger stops at the line of a loop only once, so the start is another line.
    const Steps stops =
        steps.where([](const Step& step) { return !step.line->is_loop() && !step.is_return; });
    if (stops.empty()) return;
    trace.start = stops[0]->line;
    for (const Step* step : all.before(stops[0]))
        trace.passes += step->line == trace.start && !step->is_return ? 1 : 0;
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
    Inquiry inquiry{trace, trace.recordings.games[0], test};
    const bool is_wrong_board = test.cause == Cause::none;
    if (was_stopped(test.cause)) {
        if (inquiry.game.is_cut && test.board.cells() <= 25) blame_endless_loop(inquiry);
    } else if (!is_wrong_board) {
        if (inquiry.game.has_crashed) blame_crash(inquiry);
    } else if (test.ticks == 0) {
        blame_start(inquiry);
    } else if (test.ticks > 0 && trace.count.games.empty()) {
        blame_lines_that_never_ran(inquiry, [](const Step& step) {
            return step.line->is_loop() || step.line->has({"return"});
        });
    }
    if (!inquiry.clues.empty())
        trace.findings = {{is_wrong_board ? Part::loops : Part::crash, inquiry.clues}};
    if (is_wrong_board && test.ticks > 0) explain_first_wrong_cell(trace, test);
    const Finding* first = trace.findings.empty() ? nullptr : trace.findings.data();
    if (first != nullptr && first->game == 0 && first->part != Part::loops)
        trace.marked = first->cell;
    explain_first_wrong_count(trace, test);
    if (trace.marked != nullptr) follow_marked_cell(trace, inquiry.steps);
    if (trace.marked == nullptr && test.ticks >= 0) note_visits(trace, inquiry.steps);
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
