// Shows the values at a crash or in an endless loop, and the lines that led there.

#include <algorithm>

#include "kata/trace/search.h"

namespace kata::trace {

void blame_crash(Search& search) {
    const Event& crash = search.game.events.back();
    const Variable& refused = search.game.refused;
    search.blame(&crash, refused.name.empty() ? reason::crashes : reason::index_refused, refused);
    if (refused.name.empty()) return;
    const Board& board = search.game.before;
    const int size = refused.index.row < 0 ? board.rows() : board.columns();
    if (refused.value != size && refused.value != size + 2 && refused.value != board.cells())
        return search.blame(refused.declared, reason::gives_size, refused);
    if (search.game.is_cut) return;

    // The check that should have stopped the index ran a moment ago. It names a variable that holds
    // the index, or one that is in a subscript.
    const auto holds_index = [&](const Event& event, const Variable& variable) {
        return event.line->role(variable.name) != Role::none &&
               variable.value == refused.index.column;
    };
    Events checks = search.events.conditions().where([&](const Event& event) {
        const auto is_index = [&](const Variable& variable) {
            const bool is_subscript = crash.line->has_sequence({"[", variable.name});
            return holds_index(event, variable) ||
                   (is_subscript && event.line->role(variable.name) != Role::none);
        };
        const bool is_recent = &crash - &event <= 7 && event.line != crash.line && !event.is_return;
        return is_recent && event.line->has({"<", ">", "<=", ">="}) &&
               std::any_of(event.variables.begin(), event.variables.end(), is_index);
    });
    const Event* check = checks.last();
    for (; !checks.empty(); checks.pop_back()) search.blame(checks.back(), reason::lets_through);
    for (const Variable& variable : crash.variables) {
        const bool is_loop = variable.declared != nullptr && variable.declared->is_loop();
        if (check == nullptr && is_loop && holds_index(crash, variable))
            search.blame(variable.declared, reason::sets, variable, crash.line);
    }
    search.blame_origins(check != nullptr ? check : &crash, check == nullptr);
}

void blame_endless_loop(Search& search) {
    // The loop spans the lines of the outermost function that is still running in the last events.
    const Events& events = search.events;
    const Events last =
        events.where([&](const Event& event) { return events.back() - &event < 300; });
    const auto is_outer = [](const Event* one, const Event* other) {
        return std::pair(one->depth, one->line) < std::pair(other->depth, other->line);
    };
    const Event* top = *std::min_element(last.begin(), last.end(), is_outer);
    int bottom = 0;
    for (const Event* event : last)
        bottom = std::max(bottom, event->depth == top->depth ? event->line->number : 0);
    const Line* loop = search.trace.code->loop_around(top->line, bottom);
    if (loop == nullptr) return;
    search.blame(loop, reason::never_ends);
    const Event* entry = events.last(
        [&](const Event& event) { return event.depth == top->depth && event.line < loop; });
    for (const Event* event : events.where(
             [&](const Event& event) { return &event > entry && event.depth == top->depth; })) {
        for (const Variable& variable : event->variables) {
            if (loop->role(variable.name) != Role::none) search.clues[0].values.push_back(variable);
        }
    }
    const auto goes_around = [&](const Event& event) {
        return event.depth == top->depth && event.line->has({"continue"});
    };
    if (loop->has({"while"})) search.blame(last.last(goes_around), reason::goes_around);
}

}  // namespace kata::trace
