#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/text.h"
#include "lab/formats/formats.h"

namespace life::detail {

using namespace common;

// Golly centers a grid on the origin, and files use its coordinates. This is the topology's
// coordinate of that origin, along an axis of the given size.
constexpr std::int64_t file_origin(std::int64_t size) { return size / 2; }

// A document while it is read. A reader takes `lines`, draws cells in the file's own coordinates,
// and throws InputError with the bare cause; parse_document adds the name and the line.
class Draft {
  public:
    Draft(std::string_view text, std::string source, const Overrides& overrides,
          std::uint64_t max_live_cells);

    Lines lines;
    Document document;

    // The size of the rectangle that the file draws or declares, with its corner at (0, 0).
    std::optional<Size> frame;

    // Whether the file's coordinates are meant as a place on the grid.
    bool positioned = false;

    // "source:line: ", for the current line.
    std::string place() const { return lines.place(source_); }

    void note(const std::string& text);
    void pass_over(const std::string& what);  // Notes that this is ignored.
    void add_comment(std::string_view text);
    void add_remark(char kind, std::string_view text);  // 'n' is the name and 'o' the author.
    void set_rule(std::string_view text);

    // What a state in the file becomes. Throws InputError if the rule has no such state.
    State state_for(std::uint64_t state);

    // All the cells at once, in place of any other drawing.
    void draw_tree(Quadtree tree);

    // Drawing goes left to right from the last move_to. Cells gather in a word and go on together.
    void move_to(std::int64_t x, std::int64_t y);
    void draw_run(std::int64_t length, int state);

    // At most nine cells of state 0 or 1, with no branch on either: in a soup both are random.
    void draw_short_run(unsigned length, bool alive) {
        word_ |= ((std::uint64_t{alive} << length) - alive) << word_length_;
        word_length_ += length;
        if (word_length_ > word_cells - 9) flush();
    }

    void draw_cell(int state) { state <= 1 ? draw_short_run(1, state == 1) : draw_run(1, state); }

    bool has_cells() const { return live_cells_ != 0 || word_ != 0; }

    // Settles the topology and puts the cells on it.
    Document finish();

  private:
    void flush();
    void settle_cells();
    void note_dropped_markers();
    void count_live(std::uint64_t cells);
    Topology choose_topology(const Size& own_size);

    std::string source_;
    Overrides overrides_;
    std::int64_t rule_line_ = 0;  // 0 if the file sets no rule.
    std::string rule_comment_;    // The note to give in that case, if a comment names one.

    // If the file's rule has markers: the last state that is just a live or a dead cell.
    std::uint64_t last_marker_ = 0;
    std::set<std::uint64_t> dropped_;

    PatternBuilder builder_;
    std::uint64_t max_live_cells_;
    std::uint64_t live_cells_ = 0;
    std::int64_t x_ = 0;  // Where word_ starts.
    std::int64_t y_ = 0;
    std::uint64_t word_ = 0;
    unsigned word_length_ = 0;
};

// A line such as "#N Glider": its letter in lower case, and the rest. The letter is ' ' unless a
// blank follows it or, as in "#R23/36" and "#G100", a value.
struct Remark {
    explicit Remark(std::string_view line);
    char kind;
    std::string_view text;
};

// Whether the text starts as "B36S23", "g4b2s345" or "23/36" does.
bool starts_like_rule(std::string_view text);

// Takes a whole number, and any comma or semicolon after it, off the front of `text`. Throws
// InputError, which speaks of `what`. Defined for std::int64_t and std::uint64_t.
template <class Number>
Number take_number(std::string_view& text, std::string_view what);

// a + b; throws InputError where that would overflow.
std::int64_t add_coordinates(std::int64_t a, std::int64_t b);

}  // namespace life::detail
