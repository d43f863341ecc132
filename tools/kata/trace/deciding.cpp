// Explains a wrong cell whose count is not to blame: the loops never came to it, or the rules chose
// wrongly, or their choice never reached the board.

#include <algorithm>

#include "explain/text.h"
#include "kata/trace/search.h"

namespace kata::trace {
namespace {

// The store of a cell's next state. It has no event if the cell was left alone.
struct Decision : Variable {
    const Event* event = nullptr;
};

Decision decision_for(const Cell& cell, const Count& count) {
    Decision decision;
    for (const Event* event : cell.deciding) {
        for (const Variable& element : event->elements) {
            // A list of the cells that change holds positions, which are no states.
            const bool is_position = element.index.row < 0 && contains(element.name, ".");
            if (element.kind == Variable::store && !is_position && !element.is(count.variable))
                decision = {element, event};
        }
    }
    return decision;
}

// True if some cells change, and those with the same state and count all end alike.
bool follows_some_rule(const Trace& trace) {
    std::map<std::pair<bool, long long>, bool> fates;
    bool changes = false;
    for (std::size_t game = 0; game < trace.count.games.size(); ++game) {
        const Recording& recording = trace.recordings.games[game];
        for (const Cell& cell : trace.count.games[game]) {
            if (!cell.is_counted || !recording.after.has_shape_of(recording.before)) continue;
            const bool lives = recording.after.alive(cell.position.row, cell.position.column);
            if (fates.insert({{cell.is_alive, cell.count}, lives}).first->second != lives)
                return false;
            changes = changes || lives != cell.is_alive;
        }
    }
    return changes;
}

// Leaves out the events of helpers, such as a getter, that know nothing of the count.
Events rules_for(const Cell& cell, const Search& search) {
    return cell.deciding.where([&](const Event& event) {
        const auto knows_count = [&](const Event& other) {
            return other.depth == event.depth && search.role_of_count(other) != Role::none;
        };
        return event.depth == 1 || cell.deciding.last(knows_count) != nullptr;
    });
}

// Names the line that chose the value which was stored, and the condition that led there.
void blame_choice(Search& search, const Events& rules, const Decision& decision) {
    const Event* source = rules.before(decision.event + 1).last();
    if (source == nullptr) return;
    const Event* previous = rules.before(source).last();
    if (source->is_return && previous != nullptr && previous->depth > source->depth)
        source = previous;
    const Events earlier = rules.before(source);
    for (const Variable& variable : source->variables) {
        const Event* origin = earlier.last(
            [&](const Event& event) { return event.line->role(variable.name) == Role::sets; });
        if (source->line->role(variable.name) != Role::uses || variable.value != decision.value ||
            origin == nullptr)
            continue;
        if (!origin->line->is_condition())
            search.blame(earlier.before(origin).conditions().last(), reason::decides);
        search.blame(origin, reason::decides);
    }
    if (!search.clues.empty()) return;
    if (search.role_of_count(*source) == Role::none)
        search.blame(earlier.conditions().last(), reason::decides);
    search.blame(source, reason::stores, decision);
}

// The compiler leaves out a condition whose answer it knows, such as `n == 2 || 3`.
void blame_constant_conditions(Search& search, const Events& rules) {
    const std::vector<const Line*>& with_code = search.trace.recordings.lines;
    for (const Event* rule : rules) {
        if (rule->line == search.trace.code->lines().data()) continue;
        const Line* above = rule->line - 1;
        const bool is_rule = above->has({"if"}) && search.role_of_count({above}) == Role::compares;
        const auto runs_it = [above](const Event& event) { return event.line == above; };
        if (is_rule && rules.last(runs_it) == nullptr &&
            std::count(with_code.begin(), with_code.end(), above) == 0)
            search.blame(above, reason::is_constant);
    }
}

// Code that handles deaths and births in two passes may count on a board that is half changed.
void blame_second_count(Search& search, const Cell& cell, const Decision& decision) {
    const Event* recount = cell.deciding.before(decision.event).last([&](const Event& event) {
        return search.role_of_count(event) == Role::sets;
    });
    if (recount == nullptr) return;
    const Variable* count = decision.event->innermost(search.trace.count.variable.name);
    if (count != nullptr && count->value != cell.count)
        search.blame(recount->line, reason::counts_again, *count);
}

// Names the rule that gives the wanted value to the cell that is most like this one.
void blame_rule_for_others(Search& search, const Cell& cell, int wanted) {
    std::multimap<long long, const Line*> rules;
    for (const Cell& other : search.trace.count.games.back()) {
        const Decision decision = decision_for(other, search.trace.count);
        if (decision.event == nullptr || decision.value != wanted ||
            other.is_alive != cell.is_alive)
            continue;
        if (const Event* guard =
                rules_for(other, search).before(decision.event + 1).conditions().last())
            rules.emplace(std::abs(other.count - cell.count), guard->line);
    }
    const auto is_rule = [&](const Event& event) {
        return !rules.empty() && event.line == rules.begin()->second;
    };
    search.blame(cell.deciding.last(is_rule), reason::stores_for_others, {"", wanted});
}

}  // namespace

void blame_loops(Search& search, const Cell& cell, const Cells& cells) {
    const Variable skipped = at(cell.position);
    search.blame(cell.counting.conditions().last(), reason::skips_cell, skipped);
    if (!search.clues.empty()) return;
    bool reaches_row = false;
    bool reaches_column = false;
    for (const Cell& other : cells) {
        reaches_row = reaches_row || (other.is_counted && other.position.row == cell.position.row);
        reaches_column =
            reaches_column || (other.is_counted && other.position.column == cell.position.column);
    }
    const Event* last = search.events.last();
    if (last != nullptr && last->depth == 1 && last->line->has({"return"}))
        search.blame(search.events.conditions().last(), reason::skips_cell, skipped);
    const Cursor& cursor = search.trace.count.cursor;
    Words names = {cursor.row, cursor.column};
    if (reaches_row != reaches_column && !cursor.row.empty())
        names = {reaches_row ? cursor.column : cursor.row};
    for (const std::string& name : names) {
        const std::string whole = name.substr(0, name.find('.'));
        const Events early = search.events.where(
            [&](const Event& event) { return event.depth == 1 && event.line->is_loop(); });
        const Event* loop = early.last([&](const Event& event) {
            return event.line->role(whole) == Role::loops_over ||
                   event.line->has_sequence({"while", "(", whole});
        });
        search.blame(loop, reason::skips_cell, skipped);
        search.blame_origins(loop);
    }
    // The position may come out of a loop over something else, such as the live cells.
    const auto is_loop = [](const Event& event) {
        return event.depth == 1 && event.line->is_loop();
    };
    if (search.clues.empty())
        search.blame(search.events.last(is_loop), reason::skips_cell, skipped);
}

void blame_lines_that_never_ran(Search& search, const Events::Test& is_suspect) {
    std::map<const Line*, const Event*> events;
    for (const Line* line : search.trace.recordings.lines) events[line] = nullptr;
    for (const Recording& game : search.trace.recordings.games) {
        if (game.is_cut || !game.has_ended) return;
        for (const Event& event : game.events)
            events[event.line] = events[event.line] != nullptr ? events[event.line] : &event;
    }
    const Event* above = nullptr;
    for (const auto& [line, event] : events) {
        if (line->is_only_braces()) continue;
        if (event == nullptr && above != nullptr && line->function() == above->line->function() &&
            is_suspect(*above))
            search.blame(above->line, reason::skips_line, {}, line);
        above = event;
    }
}

Part blame_rules_or_storing(Search& search, const Cell& cell, const Cells& cells) {
    const Count& count = search.trace.count;
    const Decision decision = decision_for(cell, count);
    const int actual = search.game.after.at(cell.position.row, cell.position.column) - '0';
    const bool is_stored =
        decision.event != nullptr && (decision.value == 0 || decision.value == 1);
    const auto stores = [&](const Cell& other) {
        return decision_for(other, count).event != nullptr;
    };
    const bool is_left_alone =
        !stores(cell) && std::any_of(count.games.back().begin(), count.games.back().end(), stores);
    const bool is_rules =
        is_stored ? decision.value == actual : is_left_alone || follows_some_rule(search.trace);
    if (!is_rules || (actual != 0 && actual != 1)) {
        blame_storing(search, cell, cells);
        return Part::storing;
    }
    const Events rules = rules_for(cell, search);
    blame_constant_conditions(search, rules);
    blame_second_count(search, cell, decision);
    if (is_stored) blame_choice(search, rules, decision);
    blame_rule_for_others(search, cell, 1 - actual);
    if (search.clues.empty())
        blame_lines_that_never_ran(search, [&](const Event& event) {
            return search.role_of_count(event) == Role::compares;
        });
    // Any `if` that the cell came through may be wrong, as may one that asked just before the count
    // was used.
    Events conditions = rules.conditions();
    const Event* question = cell.counting.last();
    if (question != nullptr && question->depth == cell.deciding[0]->depth &&
        question->find(count.variable) != nullptr && question->line->is_condition() &&
        search.role_of_count(*question) == Role::none &&
        question->variables.size() == cell.deciding[0]->variables.size())
        conditions.insert(conditions.begin(), question);
    for (; !conditions.empty(); conditions.pop_back()) {
        if (!is_stored || conditions.back()->line->has({"if"}))
            search.blame(conditions.back(), reason::decides);
    }
    return Part::rules;
}

void blame_storing(Search& search, const Cell& cell, const Cells& cells) {
    const Decision decision = decision_for(cell, search.trace.count);
    const Event* last_decision = cell.deciding.last();
    for (const Cell& other : cells) last_decision = std::max(last_decision, other.deciding.last());
    // A container that is made in a loop or for a helper, or that outlives the tick, is easily
    // misused.
    const Line* declared = decision.declared;
    const bool is_plain = declared == nullptr || decision.is_on_board ||
                          (decision.index.row >= 0 && declared->function() == "tick");
    const bool is_copy =
        declared != nullptr && (declared->is_loop() || declared->tokens.back().text == "{");
    if (is_copy || !is_plain) search.blame(declared, reason::declares_result, decision);
    const Events ending = search.events.where([&](const Event& event) {
        const bool copies =
            event.line->has({"=", "swap", "memcpy", "copy", "push_back"}) && !event.line->is_loop();
        return &event > last_decision && (copies || event.line->has({":"}));
    });
    for (const Event* event : ending) search.blame(event->line, reason::runs_last);
    if (ending.empty() && !search.game.is_cut && !is_copy)
        search.blame(search.game.last_line, reason::ends_tick);
    if (decision.event != nullptr)
        search.blame(decision.event->line, reason::keeps_result, decision);
    for (const Line& line : search.trace.code->lines()) {
        const bool returns_board =
            line.has({"return"}) && (line.function() == "matrix" || line.has({"matrix"}));
        if (returns_board && !is_copy) search.blame(&line, reason::gives_back);
    }
}

void blame_start(Search& search) {
    for (const bool is_reading : {false, true}) {
        const Events events = search.events.where(
            [&](const Event& event) { return (event.line->function() == "matrix") == is_reading; });
        const Event* copy = events.last([](const Event& event) { return !event.elements.empty(); });
        if (copy == nullptr) copy = events.last();
        if (copy != nullptr)
            search.blame(copy->line, is_reading ? reason::gives_back : reason::keeps_start);
    }
}

}  // namespace kata::trace
