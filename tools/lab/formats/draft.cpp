#include "lab/formats/detail/draft.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

using std::to_string;

// Keeps a file of nothing but comments or repeated warnings from filling memory and the screen.
constexpr std::size_t max_comments = 10'000;
constexpr std::size_t max_notes = 20;

std::string size_text(std::int64_t width, std::int64_t height) {
    return to_string(width) + "x" + to_string(height);
}

bool fits(std::int64_t length, std::int64_t side) { return side == 0 || length <= side; }

// Where Golly starts something of this length on an axis. This is not (side - length) / 2.
std::int64_t centered(std::int64_t length, std::int64_t side) {
    return file_origin(side) - length / 2;
}

bool spells(std::string_view text, const Rule& rule) {
    try {
        return parse_rule(text).rule == rule;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

bool starts_like_rule(std::string_view text) {
    const bool lettered = take_word(text, "b") || take_word(text, "s") || take_word(text, "g");
    if (!lettered && !contains(text, '/')) return false;
    return has_any(trim(text).substr(0, 1), "0123456789/");
}

Remark::Remark(std::string_view line)
    : kind(lower_case(line.substr(1, 1))[0]),
      text(line.substr(std::min<std::size_t>(line.size(), 2))) {
    if (text.empty() || is_blank(text[0]) || (kind == 'r' && starts_like_rule(text)) ||
        (contains("gp", kind) && has_only(text, "0123456789+- \t"))) {
        return;
    }
    kind = ' ';
    text = line.substr(1);
}

template <class Number>
Number take_number(std::string_view& text, std::string_view what) {
    text = trim(text);
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(end - text.data());
    if (error == std::errc::result_out_of_range) {
        throw InputError(std::string(what) + " is too large: " + quote(text));
    }
    if (text.empty()) throw InputError(std::string(what) + " is missing");
    if (error != std::errc{} || has_any(rest.substr(0, 1), ".+-")) {
        throw InputError(std::string(what) + " must be a whole number, not " + quote(text));
    }
    text = trim(rest);
    if (has_any(text.substr(0, 1), ",;")) text = trim(text.substr(1));
    return number;
}

template std::int64_t take_number(std::string_view&, std::string_view);
template std::uint64_t take_number(std::string_view&, std::string_view);

std::int64_t add_coordinates(std::int64_t a, std::int64_t b) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(a, b, &sum)) throw InputError("a coordinate is too large");
    return sum;
}

Draft::Draft(std::string_view text, std::string source, const Overrides& overrides,
             std::uint64_t max_live_cells)
    : lines(text),
      source_(std::move(source)),
      overrides_(overrides),
      max_live_cells_(max_live_cells) {
    document.rule = overrides.rule.value_or(Rule{});
}

void Draft::note(const std::string& text) {
    if (document.notes.size() < max_notes) document.notes.push_back(place() + text);
}

void Draft::pass_over(const std::string& what) {
    if (document.passed_over.size() >= max_notes) return;
    if (document.passed_over.insert(what).second) note(what + " is ignored");
}

void Draft::add_comment(std::string_view text) {
    if (starts_with(text, " ")) text.remove_prefix(1);
    if (document.comments.size() == max_comments) return pass_over("the rest of the comments");
    document.comments.push_back(printable_in_full(text));
    if (take_word(text, "rule") && has_any(text, "/")) {
        rule_comment_ = place() + "a rule in a comment is not applied, so this runs as B3/S23";
    }
}

void Draft::add_remark(char kind, std::string_view text) {
    std::string& field = kind == 'n' ? document.name : document.author;
    if ((kind != 'n' && kind != 'o') || !field.empty()) return add_comment(text);
    field = printable_in_full(trim(text));
}

void Draft::set_rule(std::string_view text) {
    // A part that is overridden is left unread, as it may be one that would be refused.
    const auto colon = std::min(text.find(':'), text.size());
    const bool grid_overridden =
        overrides_.edges == Edges::open || (overrides_.edges && overrides_.size);
    std::string spelling = overrides_.rule ? overrides_.rule->text() : std::string(text, 0, colon);
    if (!grid_overridden) spelling += text.substr(colon);
    const ParsedRule parsed = parse_rule(spelling);
    document.rule = parsed.rule;
    document.topology = parsed.topology.value_or(Topology::open());
    rule_line_ = lines.number();
    const std::string own = printable_in_full(trim(text.substr(0, colon)));
    if (!spells(own, document.rule)) document.replaced_rule = own;
    const auto names = [&](const char* family) {
        return lower_case(document.replaced_rule).find(family) != own.npos;
    };
    last_marker_ = names("investigator") ? 1 : names("super") ? 25 : names("history") ? 5 : 0;
}

State Draft::state_for(std::uint64_t state) {
    const std::uint64_t last_kept = document.rule == Rule::life_history() ? Rule::wall : 1;
    if (last_marker_ != 0 && state > (last_marker_ > 1 ? last_kept : 1)) {
        if (state == Rule::wall || state > last_marker_) {
            throw InputError("state " + to_string(state) + " of " + quote(document.replaced_rule) +
                             " is not just a live or dead cell, so the pattern would run " +
                             "differently under " + document.rule.text());
        }
        dropped_.insert(std::min<std::uint64_t>(state, Rule::wall));
        return state % 2;
    }
    if (state >= static_cast<std::uint64_t>(document.rule.states())) {
        throw InputError("a cell has state " + to_string(state) + ", but rule " +
                         document.rule.text() + " has only states 0 to " +
                         to_string(document.rule.states() - 1));
    }
    return static_cast<State>(state);
}

void Draft::note_dropped_markers() {
    constexpr std::array<const char*, 5> names{
        "the trail (state 2)", "the marks on live cells (3)", "the marks on dead cells (4)",
        "the marks on starting cells (5)", "the labels and colors (7 to 25)"};
    if (dropped_.empty()) return;
    std::string dropped;
    for (const auto state : dropped_) dropped.append(", ").append(names[state - 2]);
    document.passed_over.insert("the markers");
    document.notes.push_back(place() + "the live cells were kept under " + document.rule.text() +
                             "; dropped:" + dropped.substr(1));
}

void Draft::draw_tree(Quadtree tree) {
    document.tree = std::move(tree);
    positioned = true;
}

void Draft::settle_cells() {
    flush();
    document.cells = builder_.build();
    if (!document.tree) return;
    const Edges edges =
        overrides_.edges.value_or(overrides_.size ? Edges::dead : document.topology.edges());
    const bool fits_hashlife = edges == Edges::open && document.rule.states() == 2;
    if (overrides_.accept_tree && fits_hashlife) return;
    if (document.tree->extent().cells > max_live_cells_ && !fits_hashlife) {
        throw InputError("too many live cells: with edges or more than two states, the limit is " +
                         to_string(max_live_cells_));
    }
    count_live(document.tree->extent().cells);
    document.cells = document.tree->flattened();
    document.tree.reset();
}

void Draft::count_live(std::uint64_t cells) {
    live_cells_ += cells;
    if (live_cells_ > max_live_cells_) {
        throw InputError("too many live cells: the limit for a file is " +
                         to_string(max_live_cells_));
    }
}

void Draft::flush() {
    count_live(count_bits(word_));
    builder_.add_word({x_, y_, std::exchange(word_, 0), 1});
    x_ = add_coordinates(x_, std::exchange(word_length_, 0));
}

void Draft::move_to(std::int64_t x, std::int64_t y) {
    flush();
    x_ = x;
    y_ = y;
}

void Draft::draw_run(std::int64_t length, int state) {
    state = state_for(state);
    flush();
    if (state != 0) count_live(length);
    builder_.add_run(x_, y_, length, static_cast<State>(state));
    x_ = add_coordinates(x_, length);
}

Topology Draft::choose_topology(const Size& own_size) {
    const Topology& grid = document.topology;
    const bool has_grid = grid.edges() != Edges::open;
    const bool bounded = is_matrix(document.format) || overrides_.size;
    const Edges edges =
        overrides_.edges.value_or(bounded && !has_grid ? Edges::dead : grid.edges());
    if (edges == Edges::open) return Topology::open();
    if (overrides_.size) return {edges, overrides_.size->width, overrides_.size->height};
    if (has_grid) return {edges, grid.width(), grid.height()};

    const bool has_area = own_size.width > 0 && own_size.height > 0;
    if (!is_matrix(document.format)) {
        if (!has_area) throw InputError("the pattern is empty, so its board needs a size");
        document.notes.push_back("no size was given, so the board is the pattern's own " +
                                 size_text(own_size.width, own_size.height));
    }
    return has_area ? Topology(edges, own_size.width, own_size.height) : Topology::open();
}

Document Draft::finish() {
    settle_cells();
    const Rect box = document.cells.bounding_box();
    if (!rule_comment_.empty() && rule_line_ == 0 && !overrides_.rule) {
        document.notes.push_back(rule_comment_);
    }
    lines.blame(rule_line_);
    note_dropped_markers();

    const Size declared = frame.value_or(Size{box.width, box.height});
    const Topology files_grid = document.topology;
    const Topology board = document.topology = choose_topology(
        {std::max(declared.width, box.width), std::max(declared.height, box.height)});
    if (board.edges() == Edges::open) return std::move(document);

    const auto width = board.width();
    const auto height = board.height();
    const auto refuse = [&](const std::string& where) {
        throw InputError("the " + size_text(box.width, box.height) + " pattern" + where +
                         " does not fit the " + size_text(width, height) + " board");
    };
    if (!fits(box.width, width) || !fits(box.height, height)) refuse("");

    // Golly's placement: by position if there is one, else by the frame if that fits.
    Rect moved = box;
    if (positioned) {
        moved.x += file_origin(width);
        moved.y += file_origin(height);
    } else if (frame && frame->width > 0 && frame->height > 0 && fits(frame->width, width) &&
               fits(frame->height, height)) {
        moved.x += centered(frame->width, width);
        moved.y += centered(frame->height, height);
    }
    // A file's own grid must hold its cells as they stand. On another, the user wants them to fit.
    const bool own_grid = width == files_grid.width() && height == files_grid.height();
    const bool outside = !board.bounds().contains(moved);
    if (own_grid && outside) refuse(" at " + to_string(box.x) + "," + to_string(box.y));
    if (outside || (!own_grid && !positioned && !frame)) {
        moved.x = centered(box.width, width);
        moved.y = centered(box.height, height);
        if (positioned && overrides_.size) {
            document.notes.emplace_back("the pattern lay outside the board and was centered on it");
        }
    }
    document.cells = document.cells.translated(moved.x - box.x, moved.y - box.y);
    return std::move(document);
}

}  // namespace life::detail
