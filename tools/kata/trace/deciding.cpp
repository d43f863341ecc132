// Explains a wrong cell whose count is not to blame: the loops never came to it, or the rules chose
// wrongly, or their choice never reached the board.

#include <algorithm>

#include "explain/text.h"
#include "kata/trace/inquiry.h"

namespace kata::trace {
namespace {

// The store of a cell's next state. It has no step if the cell was left alone.
struct Decision : Variable {
    const Step* step = nullptr;
};

Decision decision_for(const Cell& cell, const Count& count) {
    Decision decision;
    for (const Step* step : cell.deciding) {
        for (const Variable& element : step->elements) {
            // A list of the cells that change holds positions, which are no states.
            const bool is_position = element.index.row < 0 && contains(element.name, ".");
            if (element.kind == Variable::store && !is_position && !element.is(count.variable))
                decision = {element, step};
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

// Leaves out the steps of helpers, such as a getter, that know nothing of the count.
Steps rules_for(const Cell& cell, const Inquiry& inquiry) {
    return cell.deciding.where([&](const Step& step) {
        const auto knows_count = [&](const Step& other) {
            return other.depth == step.depth && inquiry.role_of_count(other) != Role::none;
        };
        return step.depth == 1 || cell.deciding.last(knows_count) != nullptr;
    });
}

// Names the line that chose the value which was stored, and the condition that led there.
void blame_choice(Inquiry& inquiry, const Steps& rules, const Decision& decision) {
    const Step* source = rules.before(decision.step + 1).last();
    if (source == nullptr) return;
    const Step* previous = rules.before(source).last();
    if (source->is_return && previous != nullptr && previous->depth > source->depth)
        source = previous;
    const Steps earlier = rules.before(source);
    for (const Variable& variable : source->variables) {
        const Step* origin = earlier.last(
            [&](const Step& step) { return step.line->role(variable.name) == Role::sets; });
        if (source->line->role(variable.name) != Role::uses || variable.value != decision.value ||
            origin == nullptr)
            continue;
        if (!origin->line->is_condition())
            inquiry.blame(earlier.before(origin).conditions().last(), reason::decides);
        inquiry.blame(origin, reason::decides);
    }
    if (!inquiry.clues.empty()) return;
    if (inquiry.role_of_count(*source) == Role::none)
        inquiry.blame(earlier.conditions().last(), reason::decides);
    inquiry.blame(source, reason::stores, decision);
}

// Names the rule that gives the wanted value to the cell that is most like this one.
void blame_rule_for_others(Inquiry& inquiry, const Cell& cell, int wanted) {
    std::multimap<long long, const Line*> rules;
    for (const Cell& other : inquiry.trace.count.games.back()) {
        const Decision decision = decision_for(other, inquiry.trace.count);
        if (decision.step == nullptr || decision.value != wanted || other.is_alive != cell.is_alive)
            continue;
        if (const Step* guard =
                rules_for(other, inquiry).before(decision.step + 1).conditions().last())
            rules.emplace(std::abs(other.count - cell.count), guard->line);
    }
    const auto is_rule = [&](const Step& step) {
        return !rules.empty() && step.line == rules.begin()->second;
    };
    inquiry.blame(cell.deciding.last(is_rule), reason::stores_for_others, {"", wanted});
}

}  // namespace

void blame_loops(Inquiry& inquiry, const Cell& cell, const Cells& cells) {
    const Variable skipped = at(cell.position);
    inquiry.blame(cell.counting.conditions().last(), reason::skips_cell, skipped);
    if (!inquiry.clues.empty()) return;
    bool reaches_row = false;
    bool reaches_column = false;
    for (const Cell& other : cells) {
        reaches_row = reaches_row || (other.is_counted && other.position.row == cell.position.row);
        reaches_column =
            reaches_column || (other.is_counted && other.position.column == cell.position.column);
    }
    const Step* last = inquiry.steps.last();
    if (last != nullptr && last->depth == 1 && last->line->has({"return"}))
        inquiry.blame(inquiry.steps.conditions().last(), reason::skips_cell, skipped);
    const Cursor& cursor = inquiry.trace.count.cursor;
    Words names = {cursor.row, cursor.column};
    if (reaches_row != reaches_column && !cursor.row.empty())
        names = {reaches_row ? cursor.column : cursor.row};
    for (const std::string& name : names) {
        const std::string whole = name.substr(0, name.find('.'));
        const Steps early = inquiry.steps.where(
            [&](const Step& step) { return step.depth == 1 && step.line->is_loop(); });
        const Step* loop = early.last([&](const Step& step) {
            return step.line->role(whole) == Role::loops_over ||
                   step.line->has_sequence({"while", "(", whole});
        });
        inquiry.blame(loop, reason::skips_cell, skipped);
        inquiry.blame_origins(loop);
    }
    // The position may come out of a loop over something else, such as the live cells.
    const auto is_loop = [](const Step& step) { return step.depth == 1 && step.line->is_loop(); };
    if (inquiry.clues.empty())
        inquiry.blame(inquiry.steps.last(is_loop), reason::skips_cell, skipped);
}

void blame_lines_that_never_ran(Inquiry& inquiry, const Steps::Test& is_suspect) {
    std::map<const Line*, const Step*> steps;
    for (const Line* line : inquiry.trace.recordings.lines) steps[line] = nullptr;
    for (const Recording& game : inquiry.trace.recordings.games) {
        if (game.is_cut || !game.has_ended) return;
        for (const Step& step : game.steps)
            steps[step.line] = steps[step.line] != nullptr ? steps[step.line] : &step;
    }
    const Step* above = nullptr;
    for (const auto& [line, step] : steps) {
        if (line->is_only_braces()) continue;
        if (step == nullptr && above != nullptr && line->function() == above->line->function() &&
            is_suspect(*above))
            inquiry.blame(above->line, reason::skips_line, {}, line);
        above = step;
    }
}

Part blame_rules_or_storing(Inquiry& inquiry, const Cell& cell, const Cells& cells) {
    const Count& count = inquiry.trace.count;
    const Decision decision = decision_for(cell, count);
    const int actual = inquiry.game.after.at(cell.position.row, cell.position.column) - '0';
    const bool is_stored = decision.step != nullptr && (decision.value == 0 || decision.value == 1);
    const auto stores = [&](const Cell& other) {
        return decision_for(other, count).step != nullptr;
    };
    const bool is_left_alone =
        !stores(cell) && std::any_of(count.games.back().begin(), count.games.back().end(), stores);
    const bool is_rules =
        is_stored ? decision.value == actual : is_left_alone || follows_some_rule(inquiry.trace);
    if (!is_rules || (actual != 0 && actual != 1)) {
        blame_storing(inquiry, cell, cells);
        return Part::storing;
    }
    const Steps rules = rules_for(cell, inquiry);
    if (is_stored) blame_choice(inquiry, rules, decision);
    blame_rule_for_others(inquiry, cell, 1 - actual);
    if (inquiry.clues.empty())
        blame_lines_that_never_ran(inquiry, [&](const Step& step) {
            return inquiry.role_of_count(step) == Role::compares;
        });
    // Any `if` that the cell came through may be wrong, as may one that asked just before the count
    // was used.
    Steps conditions = rules.conditions();
    const Step* question = cell.counting.last();
    if (question != nullptr && question->depth == cell.deciding[0]->depth &&
        question->find(count.variable) != nullptr && question->line->is_condition() &&
        inquiry.role_of_count(*question) == Role::none &&
        question->variables.size() == cell.deciding[0]->variables.size())
        conditions.insert(conditions.begin(), question);
    for (; !conditions.empty(); conditions.pop_back()) {
        if (!is_stored || conditions.back()->line->has({"if"}))
            inquiry.blame(conditions.back(), reason::decides);
    }
    return Part::rules;
}

void blame_storing(Inquiry& inquiry, const Cell& cell, const Cells& cells) {
    const Decision decision = decision_for(cell, inquiry.trace.count);
    const Step* last_decision = cell.deciding.last();
    for (const Cell& other : cells) last_decision = std::max(last_decision, other.deciding.last());
    // A container that is made in a loop or for a helper, or that outlives the tick, is easily
    // misused.
    const Line* declared = decision.declared;
    const bool is_plain = declared == nullptr || decision.is_on_board ||
                          (decision.index.row >= 0 && declared->function() == "tick");
    const bool is_copy =
        declared != nullptr && (declared->is_loop() || declared->tokens.back().text == "{");
    if (is_copy || !is_plain) inquiry.blame(declared, reason::declares_result, decision);
    const Steps ending = inquiry.steps.where([&](const Step& step) {
        const bool copies =
            step.line->has({"=", "swap", "memcpy", "copy", "push_back"}) && !step.line->is_loop();
        return &step > last_decision && (copies || step.line->has({":"}));
    });
    for (const Step* step : ending) inquiry.blame(step->line, reason::runs_last);
    if (ending.empty() && !inquiry.game.is_cut && !is_copy)
        inquiry.blame(inquiry.game.last_line, reason::ends_tick);
    if (decision.step != nullptr)
        inquiry.blame(decision.step->line, reason::keeps_result, decision);
    for (const Line& line : inquiry.trace.code->lines()) {
        const bool returns_board =
            line.has({"return"}) && (line.function() == "matrix" || line.has({"matrix"}));
        if (returns_board && !is_copy) inquiry.blame(&line, reason::gives_back);
    }
}

void blame_start(Inquiry& inquiry) {
    for (const bool is_reading : {false, true}) {
        const Steps steps = inquiry.steps.where(
            [&](const Step& step) { return (step.line->function() == "matrix") == is_reading; });
        const Step* copy = steps.last([](const Step& step) { return !step.elements.empty(); });
        if (copy == nullptr) copy = steps.last();
        if (copy != nullptr)
            inquiry.blame(copy->line, is_reading ? reason::gives_back : reason::keeps_start);
    }
}

}  // namespace kata::trace
