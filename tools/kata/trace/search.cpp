// Collects the clues of a search.

#include "kata/trace/search.h"

#include <algorithm>

namespace kata::trace {

Variable at(Position cell) {
    Variable subject;
    subject.cell = cell;
    return subject;
}

void Search::blame(const Line* line, Reason reason, const Variable& subject,
                   const Line* other_line) {
    const auto is_same = [line](const Clue& clue) { return clue.line == line; };
    if (line != nullptr && std::none_of(clues.begin(), clues.end(), is_same))
        clues.push_back({line, reason, subject, other_line});
}

void Search::blame(const Event* event, Reason reason, const Variable& subject,
                   const Line* other_line) {
    const std::size_t known = clues.size();
    if (event != nullptr) blame(event->line, reason, subject, other_line);
    if (clues.size() == known) return;
    for (const Variable& variable : event->variables) {
        const Role role = event->line->role(variable.name);
        const bool is_read = role != Role::none && role != Role::sets && role != Role::adds_to;
        if (is_read && event->innermost(variable.name) == &variable)
            clues.back().values.push_back(variable);
    }
    for (const Variable& element : event->elements) {
        if (element.kind == Variable::load && event->elements.size() <= 4)
            clues.back().values.push_back(element);
    }
}

void Search::blame_origins(const Event* user, bool with_loops) {
    if (user == nullptr) return;
    const Board& board = game.before;
    const Events earlier = events.before(user).where(
        [&](const Event& event) { return event.depth == user->depth && event.line != user->line; });
    // In a test such as `row_ok && column_ok`, the part that is false says the most.
    std::vector<Token> tokens = user->line->tokens;
    std::stable_partition(tokens.begin(), tokens.end(), [user](const Token& token) {
        const Variable* variable = user->innermost(token.text);
        return variable != nullptr && variable->value == 0 && variable->declared != nullptr &&
               variable->declared->has({"bool"});
    });
    for (const Token& token : tokens) {
        const Variable* variable = user->innermost(token.text);
        // On a square board, a size that is right cannot have been mixed up with the other size.
        const bool is_size = variable != nullptr && variable->value == board.rows() &&
                             variable->value == board.columns();
        const bool is_container = user->line->has_sequence({token.text, "["}) ||
                                  user->line->has_sequence({token.text, "."});
        if (!token.is_name() || is_size || is_container ||
            user->line->role(token.text) >= Role::sets)
            continue;
        const Event* origin = earlier.last(
            [&](const Event& event) { return event.line->role(token.text) >= Role::sets; });
        const Line* line = origin != nullptr ? origin->line : nullptr;
        if (line == nullptr && variable != nullptr)
            line = trace.code->set_by_constructor(token.text);
        if (line == nullptr || (line->is_loop() && !with_loops)) continue;
        const std::size_t known = clues.size();
        blame(line, reason::sets, {token.text}, user->line);
        if (clues.size() > known && variable != nullptr) clues.back().values = {*variable};
    }
}

Role Search::role_of_count(const Event& event) const {
    Role role = Role::none;
    for (const std::string& name : trace.count.names) role = std::max(role, event.line->role(name));
    return role;
}

}  // namespace kata::trace
