// Golly's macrocell format: a quadtree, a square to a line, each made of squares on earlier lines.

#include <map>
#include <ostream>
#include <vector>

#include "lab/core/error.h"
#include "lab/core/memory.h"
#include "lab/formats/detail/codecs.h"

namespace life::detail {
namespace {

using std::to_string;

// Returns Golly's number for a state above 1 that lifelib stored under this rule.
std::uint64_t state_from_lifelib(std::uint64_t stored, const Rule& rule) {
    if (rule.family() == Rule::Family::history) {
        // lifelib adds up 1 for alive, 2 for once alive, 4 for a starting cell and 8 for a mark.
        static const std::map<std::uint64_t, State> states{{2, 2},  {3, 1},  {10, 4},
                                                           {11, 3}, {14, 4}, {15, 5}};
        if (states.count(stored) != 0) return states.at(stored);
    } else if (rule.family() == Rule::Family::wireworld) {
        return stored;
    } else if (stored % 4 == 2 && stored / 4 + 3 <= std::uint64_t(rule.states())) {
        // lifelib counts the dying states from the last one: 2, 6, 10 and so on.
        return rule.states() - 1 - stored / 4;
    }
    throw InputError("this file numbers its states as lifelib does, and then rule " + rule.text() +
                     " has no state " + to_string(stored));
}

class MacrocellReader {
  public:
    explicit MacrocellReader(Draft& draft) : draft_(draft) {}

    void read() {
        const std::string_view text = draft_.lines.rest();
        const bool last_line_is_whole =
            has_any(text.substr(text.find_last_not_of(" \t\n") + 1), "\n");
        for (std::string_view line; draft_.lines.next_filled(line);) {
            if (line[0] == '#') {
                read_remark(line);
            } else if (has_any(line.substr(0, 1), ".*$")) {
                add(Quadtree::bitmap_level, tree_.add_bitmap(read_bitmap(line)));
            } else if (is_digit(line[0])) {
                read_square(line);
            } else if (squares_.size() > 1 || !take_word(line, "[m2]")) {
                throw InputError("a square is five numbers, or rows of . and *, not " +
                                 quote(line));
            }
        }
        if (has_frames_) {
            draft_.pass_over("all of this timeline but its last frame");
        } else if (largest_before_last_ >= squares_.back().level) {
            throw InputError("the file is cut off: its last square does not hold all the others");
        } else if (squares_.size() == 1) {
            draft_.note("there are no cells; if there should be, the file is cut off");
        } else if (squares_.back().level <= Quadtree::bitmap_level || !last_line_is_whole) {
            // Programs write a larger square last, and end its line.
            draft_.note("the file may be cut off here; check that the pattern is whole");
        }
        tree_.set_root(squares_.back().id);
        draft_.draw_tree(std::move(tree_));
    }

  private:
    struct Numbered {
        std::int64_t level;
        Quadtree::Id id;
    };

    void read_remark(std::string_view line) {
        auto [kind, text] = Remark(line);
        // Golly needs no space before a rule's name either.
        if (kind == 'r' || (starts_with(line, "#R") && !contains(line, ' '))) {
            if (squares_.size() > 1) throw InputError("the rule must come before the cells");
            draft_.set_rule(trim(line.substr(2)));
        } else if (kind == 'g') {
            draft_.document.generation = take_number<std::uint64_t>(text, "the generation");
            if (!text.empty()) throw InputError("#G takes one number, not also " + quote(text));
        } else if (take_word(line, "#cll state-numbering")) {
            if (squares_.size() > 1) throw InputError("the numbering must come before the cells");
            numbered_by_lifelib_ = lower_case(line) != "golly";
        } else if (starts_with(line, "#FRAME")) {
            has_frames_ = true;
        } else {
            draft_.add_remark(kind, text);
        }
    }

    static std::uint64_t read_bitmap(std::string_view line) {
        std::uint64_t bits = 0;
        int x = 0;
        int y = 0;
        for (const char c : line) {
            if (!contains(".*$", c)) throw InputError("unexpected character in " + quote(line));
            if (y == 8 || (x == 8 && c != '$')) {
                throw InputError("a leaf has 8 rows of 8 cells at most: " + quote(line));
            }
            if (c == '*') bits |= std::uint64_t{1} << (8 * y + x);
            y += c == '$' ? 1 : 0;
            x = c == '$' ? 0 : x + 1;
        }
        return bits;
    }

    void read_square(std::string_view rest) {
        const auto level = take_number<std::int64_t>(rest, "the size of a square");
        if (level < 1) throw InputError("the size of a square is 1 or more");
        Quadtree::Parts parts{};
        for (auto& part : parts) {
            const auto number = take_number<std::uint64_t>(rest, "a quarter of the square");
            part = level == 1 ? state_numbered(number) : part_numbered(number, level - 1);
        }
        if (!rest.empty()) throw InputError("a square has four quarters, not also " + quote(rest));
        // The level of a square with any part is at most its line's number.
        add(level, parts == Quadtree::Parts{} ? 0 : tree_.join(static_cast<int>(level), parts));
    }

    // The numbers follow the file's own rule, even if the user has chosen another.
    State state_numbered(std::uint64_t number) {
        if (!numbered_by_lifelib_ || number <= 1) return draft_.state_for(number);
        if (!own_rule_) {
            const std::string replaced = lower_case(draft_.document.replaced_rule);
            own_rule_ = replaced.empty()                ? draft_.document.rule
                        : contains(replaced, "history") ? Rule::life_history()
                                                        : parse_rule(replaced).rule;
        }
        return draft_.state_for(state_from_lifelib(number, *own_rule_));
    }

    Quadtree::Id part_numbered(std::uint64_t number, std::int64_t level) const {
        if (number >= squares_.size()) {
            throw InputError("square " + to_string(number) + " is used before it is defined");
        }
        if (number != 0 && squares_[number].level != level) {
            throw InputError("square " + to_string(number) + " has size " +
                             to_string(squares_[number].level) + ", but is used as one of size " +
                             to_string(level));
        }
        return squares_[number].id;
    }

    void add(std::int64_t level, Quadtree::Id id) {
        require_memory(2 * sizeof(Numbered));
        largest_before_last_ = std::max(largest_before_last_, squares_.back().level);
        squares_.push_back({level, id});
    }

    Draft& draft_;
    Quadtree tree_;
    std::vector<Numbered> squares_{{0, 0}};
    std::int64_t largest_before_last_ = -1;
    bool has_frames_ = false;
    bool numbered_by_lifelib_ = false;
    std::optional<Rule> own_rule_;
};

class MacrocellWriter {
  public:
    MacrocellWriter(std::ostream& out, const Quadtree& tree, bool bitmaps)
        : out_(out), tree_(tree), bitmaps_(bitmaps), numbers_(tree.size()) {}

    // Writes a square after its parts, unless that has been done, and returns its number.
    Quadtree::Id write(Quadtree::Id id) {
        if (id == 0 || numbers_[id] != 0) return numbers_[id];
        const Quadtree::Square& square = tree_.square(id);
        std::string line;
        if (bitmaps_ && square.level == Quadtree::bitmap_level) {
            for (auto rows = square.bits; rows != 0; rows >>= 8) {
                for (auto row = rows & 0xff; row != 0; row >>= 1) line += ".*"[row & 1];
                line += '$';
            }
        } else {
            line = to_string(square.level);
            for (const auto part : square.parts) {
                line.append(" ").append(to_string(square.level == 1 ? part : write(part)));
            }
        }
        out_ << line << '\n';
        return numbers_[id] = ++written_;
    }

  private:
    std::ostream& out_;
    const Quadtree& tree_;
    bool bitmaps_;
    std::vector<Quadtree::Id> numbers_;
    Quadtree::Id written_ = 0;
};

}  // namespace

void read_macrocell(Draft& draft) {
    draft.document.format = Format::macrocell;
    MacrocellReader(draft).read();
}

void write_macrocell(std::ostream& out, const Document& document) {
    const Topology& topology = document.topology;
    out << "[M2] (life)\n#R " << document.rule.text() << topology.suffix() << '\n';
    if (document.generation != 0) out << "#G " << document.generation << '\n';
    write_remarks(out, document);
    // Golly's algorithms for two states read only bitmaps, and its others read none.
    const bool bitmaps = document.rule.states() == 2;
    const auto write_tree = [&](const Quadtree& tree) {
        // With no square at all, it would look like a file that was cut off.
        if (MacrocellWriter(out, tree, bitmaps).write(tree.root()) == 0) out << "4 0 0 0 0\n";
    };
    if (document.tree) return write_tree(*document.tree);
    write_tree(Quadtree(
        document.cells.translated(-file_origin(topology.width()), -file_origin(topology.height())),
        bitmaps));
}

}  // namespace life::detail
