#pragma once

// What the tokens of a single line say about it. This is no parser. The recording tells what each
// line did, and these answers only tell which of the lines that ran are worth showing.

#include <map>

#include "kata/workspace/sources.h"
#include "kata/workspace/tokens.h"

namespace kata::trace {

// What a line does with a name. If it does several things, the latest in this list is its role.
enum class Role {
    none,
    uses,
    compares,  // The name is compared with 2 or 3, as the rules do with a count.
    sets,
    adds_to,  // The line is like `n++`, `n -= x` or `n = n + x`.
    loops_over,
};

struct Line {
    std::string file;
    int number = 0;
    std::string text = {};           // It has no indentation and no comment at its end.
    std::vector<Token> tokens = {};  // A named constant for 2 or 3 is replaced by its value.
    int loop_end = 0;                // If a loop begins here, this is its last line.
    mutable std::map<std::string, Role> known_roles = {};

    // `name` may have parts, as in "cell.alive", or be a function's, as in "count()".
    Role role(const std::string& name) const;
    bool has(std::initializer_list<const char*> words) const;
    bool has_sequence(const Words& words) const;
    bool is_condition() const;
    bool is_loop() const { return loop_end > 0; }
    bool is_only_braces() const { return text.find_first_not_of("{}; ") == std::string::npos; }
    const std::string& function() const { return tokens.back().function; }
};

// The lines of a solution that have tokens. A line is known everywhere else by its address here.
class Code {
  public:
    Code(const Sources& sources, const Words& files);
    Code(const Code&) = delete;

    const std::vector<Line>& lines() const { return lines_; }

    // These return null if there is no such line.
    const Line* at(const std::string& file, int number) const;
    const Line* declaration_of_member(const std::string& name) const;
    const Line* set_by_constructor(const std::string& member) const;
    const Line* loop_around(const Line* first, int last_number) const;

  private:
    std::vector<Line> lines_;
};

}  // namespace kata::trace
