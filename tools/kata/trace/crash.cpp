// Shows the values at a crash or in an endless loop, and the lines that led there.

#include <algorithm>

#include "kata/trace/inquiry.h"

namespace kata::trace {

void blame_crash(Inquiry& inquiry) {
    const Step& crash = inquiry.game.steps.back();
    const Variable& refused = inquiry.game.refused;
    inquiry.blame(&crash, refused.name.empty() ? reason::crashes : reason::index_refused, refused);
    if (refused.name.empty()) return;
    const Board& board = inquiry.game.before;
    const int size = refused.index.row < 0 ? board.rows() : board.columns();
    if (refused.value != size && refused.value != size + 2 && refused.value != board.cells())
        return inquiry.blame(refused.declared, reason::gives_size, refused);
    if (inquiry.game.is_cut) return;

    // The check that should have stopped the index ran a moment ago. It names a variable that holds
    // the index, or one that is in a subscript.
    const auto holds_index = [&](const Step& step, const Variable& variable) {
        return step.line->role(variable.name) != Role::none &&
               variable.value == refused.index.column;
    };
    Steps checks = inquiry.steps.conditions().where([&](const Step& step) {
        const auto is_index = [&](const Variable& variable) {
            const bool is_subscript = crash.line->has_sequence({"[", variable.name});
            return holds_index(step, variable) ||
                   (is_subscript && step.line->role(variable.name) != Role::none);
        };
        const bool is_recent = &crash - &step <= 7 && step.line != crash.line && !step.is_return;
        return is_recent && step.line->has({"<", ">", "<=", ">="}) &&
               std::any_of(step.variables.begin(), step.variables.end(), is_index);
    });
    const Step* check = checks.last();
    for (; !checks.empty(); checks.pop_back()) inquiry.blame(checks.back(), reason::lets_through);
    for (const Variable& variable : crash.variables) {
        const bool is_loop = variable.declared != nullptr && variable.declared->is_loop();
        if (check == nullptr && is_loop && holds_index(crash, variable))
            inquiry.blame(variable.declared, reason::sets, variable, crash.line);
    }
    inquiry.blame_origins(check != nullptr ? check : &crash, check == nullptr);
}

void blame_endless_loop(Inquiry& inquiry) {
    // The loop spans the lines of the outermost function that is still running in the last steps.
    const Steps& steps = inquiry.steps;
    const Steps last = steps.where([&](const Step& step) { return steps.back() - &step < 300; });
    const auto is_outer = [](const Step* one, const Step* other) {
        return std::pair(one->depth, one->line) < std::pair(other->depth, other->line);
    };
    const Step* top = *std::min_element(last.begin(), last.end(), is_outer);
    int bottom = 0;
    for (const Step* step : last)
        bottom = std::max(bottom, step->depth == top->depth ? step->line->number : 0);
    const Line* loop = inquiry.trace.code->loop_around(top->line, bottom);
    if (loop == nullptr) return;
    inquiry.blame(loop, reason::never_ends);
    const Step* entry =
        steps.last([&](const Step& step) { return step.depth == top->depth && step.line < loop; });
    for (const Step* step :
         steps.where([&](const Step& step) { return &step > entry && step.depth == top->depth; })) {
        for (const Variable& variable : step->variables) {
            if (loop->role(variable.name) != Role::none)
                inquiry.clues[0].values.push_back(variable);
        }
    }
    const auto goes_around = [&](const Step& step) {
        return step.depth == top->depth && step.line->has({"continue"});
    };
    if (loop->has({"while"})) inquiry.blame(last.last(goes_around), reason::goes_around);
}

}  // namespace kata::trace
