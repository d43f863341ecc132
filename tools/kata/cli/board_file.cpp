// Reads the board that `show` is given.

#include "kata/cli/board_file.h"

#include "common/matrix.h"
#include "common/pattern_kind.h"
#include "kata/cli/console.h"

namespace kata {

Board parse_board(const std::string& bytes, const std::string& name) {
    const std::string text = common::plain_text(bytes, name);
    common::Lines lines(text);
    std::string cells;
    try {
        if (const auto kind = kind_of_pattern(lines); kind != common::PatternKind::matrix) {
            const std::string file = common::is_file(name) ? shell_word(name) : "FILE";
            throw common::UserError("this is " + name_of(kind) +
                                    ", not a matrix of 0 and 1; `life run " + file +
                                    " -n 0 --format text` converts it");
        }
        read_rows(lines, {}, [&](const common::MatrixRow& row) {
            for (const int state : row) cells += "01"[state];
            cells += '/';
        });
    } catch (const common::UserError& error) {
        throw common::UserError(lines.place(name) + error.what());
    }
    return Board(cells);
}

bool is_spelled_out(const std::string& argument) {
    std::error_code too_long;
    return !std::filesystem::exists(argument, too_long) &&
           (common::has_any(argument.substr(0, 1), "[{") ||
            (!argument.empty() && common::has_only(argument, "0123456789/,; \t\n")));
}

}  // namespace kata
