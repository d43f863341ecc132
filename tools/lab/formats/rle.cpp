#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <ostream>
#include <utility>

#include "common/pattern_kind.h"
#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

// States 1 to 24 are A to X. Each further 24 take a prefix, from p to y.
constexpr int letters = 24;

constexpr bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_prefix(char c) { return c >= 'p' && c <= 'y'; }

class RleReader {
  public:
    explicit RleReader(Draft& draft) : draft_(draft) {}

    void read() {
        std::string_view line;
        for (bool first = true; !ended_ && draft_.lines.next_filled(line);) {
            if (line[0] == '#') {
                first = read_remark(line, first);
            } else if (!in_data_ && is_rle_header(line)) {
                read_header(line);
                first = false;
            } else {
                in_data_ ? continue_data(line) : begin_data(line);
                read_data(line);
                row_begun_ = line.back() != '$';
            }
        }
        ended_ ? read_rest(line.substr(line.find('!') + 1)) : judge_missing_end();
    }

  private:
    // Returns whether a #CXRLE line would still count after this one.
    bool read_remark(std::string_view line, bool first) {
        if (take_word(line, "#cxrle")) {
            if (first && !in_data_) read_position(line);
            if (!first || in_data_) draft_.pass_over("a #CXRLE line that does not come first");
            return first;
        }
        const auto [kind, text] = Remark(line);
        const bool two_numbers = has_only(text, "0123456789+- \t") && has_any(text, digits);
        if ((kind == 'p' || kind == 'r') && two_numbers) {
            draft_.pass_over("the position in " + quote(line));
        } else if (kind == 'r' &&
                   (line[1] == 'r' || contains(text, '/') || starts_like_rule(text))) {
            if (in_data_) throw InputError("the rule must come before the cells");
            draft_.set_rule(trim(text));
        } else {
            draft_.add_remark(kind, text);
        }
        return false;
    }

    void read_position(std::string_view rest) {
        while (!rest.empty()) {
            if (take_key(rest, "pos")) {
                left_ = take_number<std::int64_t>(rest, "the x of Pos");
                y_ = take_number<std::int64_t>(rest, "the y of Pos");
                draft_.positioned = true;
            } else if (take_key(rest, "gen")) {
                draft_.document.generation = take_number<std::uint64_t>(rest, "Gen");
            } else {
                throw InputError("#CXRLE takes Pos=x,y and Gen=n, not " + quote(rest));
            }
        }
    }

    void read_header(std::string_view rest) {
        if (has_any(rest, "$!")) throw InputError("the cells must start on a line of their own");
        Size& size = draft_.frame ? *draft_.frame : draft_.frame.emplace();
        while (!rest.empty()) {
            if (take_key(rest, "x")) {
                size.width = take_number<std::int64_t>(rest, "the width");
            } else if (take_key(rest, "y")) {
                size.height = take_number<std::int64_t>(rest, "the height");
            } else if (take_key(rest, "rule")) {
                draft_.set_rule(take_value(rest));
            } else {
                const std::string key = lower_case(trim(rest.substr(0, rest.find('='))));
                if (!has_only(key, "abcdefghijklmnopqrstuvwxyz0123456789_") ||
                    !take_key(rest, key)) {
                    throw InputError("the header takes x, y and rule, not " + quote(rest));
                }
                draft_.pass_over("the header's key " + quote(key));
                take_value(rest);
            }
        }
        if (size.width < 0 || size.height < 0) throw InputError("the header has a negative size");
    }

    static bool take_key(std::string_view& text, std::string_view key) {
        std::string_view rest = text;
        if (!take_word(rest, key) || !take_word(rest, "=")) return false;
        text = rest;
        return true;
    }

    // A value may hold commas and blanks, so only the next key ends it.
    static std::string_view take_value(std::string_view& text) {
        const auto equals = text.find('=');
        auto end = text.size();
        if (equals != text.npos) end = trim(text.substr(0, equals)).find_last_of(",; \t") + 1;
        const std::string_view value = text.substr(0, end);
        text.remove_prefix(end);
        return value.substr(0, value.find_last_not_of(",; \t") + 1);
    }

    // With no '$', only the line breaks can end the rows. But programs wrap RLE near 70 characters,
    // so a long line with counts starts a single row. Under a header, a row must fill its width.
    void begin_data(std::string_view line) {
        const std::optional<Size>& frame = draft_.frame;
        const bool has_counts = has_any(line, digits);
        const bool is_row =
            frame ? !has_counts && frame->height > 1 && frame->width == std::int64_t(line.size())
                  : !has_counts || line.size() < 60;
        lines_are_rows_ = is_row && !contains(line, '$') && !contains(draft_.lines.rest(), '$');
        in_data_ = true;
        draft_.move_to(left_, y_);
    }

    void continue_data(std::string_view line) {
        if (!lines_are_rows_ || line[0] == '!' || count_ || prefix_ != 0) return;
        if (finished_rows_ == 0) draft_.note("with no '$', each line is read as a row");
        end_rows(1);
    }

    void end_rows(std::int64_t count) {
        finished_rows_ = add_coordinates(finished_rows_, count);
        y_ = add_coordinates(y_, count);
        draft_.move_to(left_, y_);
    }

    // Free text follows the '!'.
    void read_rest(std::string_view line) {
        line = trim(line);
        do {
            if (!line.empty()) draft_.document.passed_over.insert("the text after the '!'");
            if (is_rle_header(line) ||
                (has_only(line, "0123456789bo$!") && has_any(line, "bo") && has_any(line, "$!"))) {
                return draft_.pass_over("a second pattern");
            }
        } while (draft_.lines.next_filled(line));
    }

    void read_data(std::string_view line) {
        is_prose_.reset();
        for (std::size_t at = 0; at < line.size() && !ended_; ++at) {
            if (!count_ && prefix_ == 0) at = read_short_runs(line, at);
            read_character(line, at);
        }
    }

    // Nearly all of a soup is b or o after at most one digit. Stops before the last character.
    std::size_t read_short_runs(std::string_view line, std::size_t at) {
        while (at + 2 < line.size()) {
            const unsigned extra = static_cast<unsigned char>(line[at] - '1');
            const unsigned counted = extra < 9 ? 1 : 0;
            const char tag = line[at + counted];
            const bool alive = tag == 'o';
            if (tag != 'b' + alive * ('o' - 'b')) break;
            draft_.draw_short_run(1 + extra * counted, alive);
            at += 1 + counted;
        }
        return at;
    }

    void read_character(std::string_view line, std::size_t at) {
        const char c = line[at];
        if (is_blank(c)) return;
        if (prefix_ != 0) {
            const int base = (std::exchange(prefix_, 0) - 'p' + 1) * letters;
            if (is_state_letter(c)) return draft_.draw_run(take_count(), base + c - 'A' + 1);
            draft_.draw_run(take_count(), 1);  // Alone, the prefix is a live cell.
            draft_.document.passed_over.insert("the marking of live cells with letters");
        }
        if (is_digit(c)) {
            if (count_ && at > 0 && is_blank(line[at - 1])) {
                throw InputError("a run length has a space in it");
            }
            if (count_ > (std::numeric_limits<std::int64_t>::max() - 9) / 10) {
                throw InputError("run length too large");
            }
            count_ = count_.value_or(0) * 10 + (c - '0');
        } else if (c == 'b' || c == '.' || c == 'o' || c == 'A') {
            const std::int64_t count = take_count();
            const bool alive = c == 'o' || c == 'A';
            count <= 9 ? draft_.draw_short_run(count, alive) : draft_.draw_run(count, alive);
        } else if (is_state_letter(c) && !is_mark(c, line)) {
            draft_.draw_run(take_count(), c - 'A' + 1);
        } else if (is_prefix(c)) {
            prefix_ = c;
        } else if (c == '$') {
            end_rows(take_count());
        } else if (c == '!') {
            ended_ = true;  // A count before it stands for dead cells or empty rows.
        } else if (is_mark(c, line)) {
            draft_.pass_over("the marking of live cells with letters");
            draft_.draw_run(take_count(), 1);
        } else {
            throw InputError("unexpected character in the cells at " + quote(line.substr(at)));
        }
    }

    // Syntheses mark live cells with any letter. But words with blanks between them are prose,
    // capitals are states unless they stand among b and o, and B may be a dead cell.
    bool is_mark(char c, std::string_view line) {
        const Document& document = draft_.document;
        const bool two_states = document.rule.states() == 2 && document.replaced_rule.empty();
        if (is_state_letter(c) && (!two_states || c == 'B' || !has_any(line, "bo"))) return false;
        if (!is_prose_) is_prose_ = has_any(trim(line.substr(0, line.find('!'))), " \t");
        return is_letter(c) && !*is_prose_;
    }

    std::int64_t take_count() {
        const std::int64_t count = count_.value_or(1);
        if (count == 0) throw InputError("a run length is zero");
        count_.reset();
        return count;
    }

    // People leave out the '!', but so does a broken download: the header tells which it was.
    void judge_missing_end() {
        if (count_ || prefix_ != 0) throw InputError("the file is cut off in the middle of a run");
        const std::int64_t height = draft_.frame ? draft_.frame->height : 0;
        if (height - (row_begun_ ? 1 : 0) > finished_rows_) {
            throw InputError("the file is cut off: there is no closing '!', and the header " +
                             ("promises " + std::to_string(height)) + " rows");
        }
        if (lines_are_rows_ && finished_rows_ > 0) return;
        draft_.note("there is no closing '!'; check that the pattern is whole");
    }

    Draft& draft_;
    std::int64_t left_ = 0;
    std::int64_t y_ = 0;
    std::int64_t finished_rows_ = 0;
    bool row_begun_ = false;
    std::optional<std::int64_t> count_;  // A count and a prefix may run over a line break.
    char prefix_ = 0;
    std::optional<bool> is_prose_;  // Of this line, once it matters.
    bool in_data_ = false;
    bool lines_are_rows_ = false;
    bool ended_ = false;
};

// Gathers items into lines of at most 70 characters.
class ItemWriter {
  public:
    explicit ItemWriter(std::ostream& out) : out_(out) {}

    // A count of 0 writes nothing. Short counts take no branch, since in a soup they are random.
    void put(std::int64_t count, char tag, char prefix = 0) {
        char* const start = line_.data() + length_;
        char* end = start;
        if (count > 9) {
            end = std::to_chars(start, line_.data() + line_.size(), count).ptr;
        } else {
            *end = static_cast<char>('0' + count);
            end += count > 1;
        }
        *end = prefix;
        end += prefix != 0;
        *end = tag;
        end += count > 0;
        const std::size_t before = std::exchange(length_, end - line_.data());
        if (length_ > 70) break_line(before);
    }

    void finish() { break_line(length_); }

  private:
    void break_line(std::size_t at) {
        out_.write(line_.data(), static_cast<std::streamsize>(at)).put('\n');
        std::copy(line_.begin() + at, line_.begin() + length_, line_.begin());
        length_ -= at;
    }

    std::ostream& out_;
    std::array<char, 100> line_{};
    std::size_t length_ = 0;
};

void write_header(std::ostream& out, const Document& document, const Rect& box) {
    const Topology& topology = document.topology;
    // Without Pos, data starts at 0,0 on the open plane, but is centered on a grid.
    const bool needs_position =
        !box.empty() && (topology.edges() != Edges::open || box.x != 0 || box.y != 0);
    if (needs_position || document.generation != 0) {
        out << "#CXRLE Pos=" << box.x - file_origin(topology.width()) << ','
            << box.y - file_origin(topology.height());
        if (document.generation != 0) out << " Gen=" << document.generation;
        out << '\n';
    }
    write_remarks(out, document);
    out << "x = " << box.width << ", y = " << box.height << ", rule = " << document.rule.text()
        << topology.suffix() << '\n';
}

}  // namespace

void read_rle(Draft& draft) {
    draft.document.format = Format::rle;
    RleReader(draft).read();
}

void write_rle(std::ostream& out, const Document& document) {
    const Rect box = document.cells.bounding_box();
    write_header(out, document, box);
    const bool two_states = document.rule.states() == 2;
    const char dead = two_states ? 'b' : '.';
    ItemWriter items(out);
    std::int64_t next_x = box.x;
    std::int64_t row = box.y;
    document.cells.for_each_run([&](auto x, auto y, auto length, State state) {
        if (y != row) {
            items.put(y - std::exchange(row, y), '$');
            next_x = box.x;
        }
        items.put(x - next_x, dead);
        if (two_states) {
            items.put(length, 'o');
        } else {
            const int page = (state - 1) / letters;
            items.put(length, 'A' + (state - 1) % letters, page == 0 ? 0 : 'p' + page - 1);
        }
        next_x = x + length;
    });
    items.put(1, '!');
    items.finish();
}

}  // namespace life::detail
