// The part of the matrix reader that drops comments and keeps track of empty lines.

#pragma once

#include <utility>

#include "common/matrix_cells.h"

namespace common::matrix_text {

// A gap is the lines between two rows that have nothing on them, not even a comment.
struct Gap {
    std::int64_t size = 0;
    std::int64_t last_line = 0;
};

// Passes on lines without their #, // and /* */ comments, and skips Markdown's fences.
class CommentFilter {
  public:
    explicit CommentFilter(Lines& lines) : lines_(lines) {}

    // This skips lines that are left blank. The line is valid only until the next call.
    bool next(Text& line) {
        while (lines_.next(line)) {
            if (comment_start_ == 0 && without_padding(line).empty())
                gap_ = {gap_.size + 1, lines_.number()};
            if (starts_with(trim(line), "```")) continue;
            if (comment_start_ != 0 || contains(line, '#') || contains(line, '/'))
                line = without_comments(line);
            if (!trim(line).empty()) return true;
        }
        return false;
    }

    Gap take_gap() { return std::exchange(gap_, {}); }

    void require_closed() const {
        if (comment_start_ == 0) return;
        lines_.blame(comment_start_);
        throw UserError("this comment is never closed");
    }

  private:
    // A spreadsheet's #N/A or #REF!, and the slashes of 01//10, only look like comments.
    static bool is_data(Text before, Text rest) {
        if (rest[0] == '/')
            return !before.empty() && is_digit(before.back()) && rest.size() > 2 &&
                   has_only(rest, "01/");
        const Text word = rest.substr(0, rest.find_first_of(",; \t"));
        if (word.size() < 3 || !has_only(word, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?")) return false;
        return word == "#N/A" || has_any(word, "!?") ||
               has_any(rest.substr(word.size(), 1), ",;\t") ||
               (!before.empty() && contains(",;", before.back()));
    }

    Text without_comments(Text line) {
        kept_.clear();
        for (; !line.empty(); line.remove_prefix(1)) {
            if (starts_with(line, comment_start_ != 0 ? "*/" : "/*")) {
                comment_start_ = comment_start_ != 0 ? 0 : lines_.number();
                line.remove_prefix(1);
                kept_ += ' ';
            } else if (comment_start_ == 0) {
                if ((line[0] == '#' || starts_with(line, "//")) && !is_data(kept_, line)) break;
                kept_ += line[0];
            }
        }
        return kept_;
    }

    Lines& lines_;
    std::string kept_;
    std::int64_t comment_start_ = 0;  // This is the line of an unclosed /*, or 0.
    Gap gap_;
};

}  // namespace common::matrix_text
