// The kata writes boards in two ways of its own. Both become a matrix that the readers know.

#include <algorithm>

#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

// The text without the blank lines, and any Markdown fence, around it.
std::string_view body_of(std::string_view text) {
    const auto skip_blanks = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    };
    skip_blanks();
    if (starts_with(text, "```")) text.remove_prefix(std::min(text.find('\n'), text.size()));
    skip_blanks();
    return text.substr(0, text.find_last_not_of("` \t\n") + 1);
}

// C++ allows a comma after the last item, and a semicolon after the whole.
void braces_to_json(char* begin, const char* end) {
    char* last = begin;
    for (char* c = begin; c != end; ++c) {
        if (*c == '}' && *last == ',') *last = ' ';
        if (!is_blank(*c) && *c != '\n') last = c;
        if (*c == '{' || *c == '}') *c = *c == '{' ? '[' : ']';
    }
    if (*last == ';') *last = ' ';
}

}  // namespace

void respell_kata_notation(std::string& text) {
    const std::string_view body = body_of(text);
    char* const begin = text.data() + (body.data() - text.data());
    if (starts_with(body, "{") && has_only(body, "{}01,; \t\n")) {
        braces_to_json(begin, begin + body.size());
    } else if (!starts_with(body, "/") && has_only(body, "01/")) {
        std::replace(begin, begin + body.size(), '/', '\n');
    }
}

}  // namespace life::detail
