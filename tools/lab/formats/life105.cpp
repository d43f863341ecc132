#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {

void read_life_remark(Draft& draft, std::string_view line) {
    if (take_word(line, "#life")) return;
    const bool lettered = line.size() == 2 || (line.size() > 2 && is_blank(line[2]));
    if (take_word(line, "#rule") || (lettered && take_word(line, "#r"))) {
        draft.set_rule(line);
    } else if (lower_case(line) == "#n") {
        draft.set_rule(Rule{}.text());
    } else {
        draft.add_comment(line.substr(lettered ? 2 : 1));
    }
}

void read_life105(Draft& draft) {
    draft.positioned = true;
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool has_rows = false;
    for (std::string_view line; draft.lines.next_filled(line);) {
        std::string_view rest = line;
        if (line[0] != '#') {
            draft.move_to(x, y);
            draw_picture_row(draft, line);
            y = add_coordinates(y, 1);
            has_rows = true;
        } else if (!take_word(rest, "#p") || (line.size() > 2 && line[2] >= 'A')) {
            read_life_remark(draft, line);
        } else if (!rest.empty() || has_rows) {
            x = take_number<std::int64_t>(rest, "the x of #P");
            y = take_number<std::int64_t>(rest, "the y of #P");
            if (!rest.empty()) throw InputError("#P takes two numbers, not " + quote(line));
        }
    }
}

}  // namespace life::detail
