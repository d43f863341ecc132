#include "lab/core/rule.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "lab/core/bits.h"
#include "lab/core/detail/neighborhoods.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"

namespace life {

namespace {

using std::string_view;

constexpr string_view digits = "0123456789";

constexpr Rule::View wall_in_view = 1 << 8;

struct NamedRule {
    string_view name;
    string_view text;
};

constexpr std::array<NamedRule, 12> named_rules{{
    {"life", "B3/S23"},
    {"highlife", "B36/S23"},
    {"seeds", "B2/S"},
    {"day-and-night", "B3678/S34678"},
    {"life-without-death", "B3/S012345678"},
    {"maze", "B3/S12345"},
    {"replicator", "B1357/S1357"},
    {"brians-brain", "/2/3"},
    {"star-wars", "345/2/4"},
    {"wireworld", "WireWorld"},
    {"life-history", "LifeHistory"},
    {"conway", "B3/S23"},
}};

bool has(string_view text, string_view part) { return text.find(part) != string_view::npos; }

bool only(string_view text, string_view allowed) {
    return text.find_first_not_of(allowed) == string_view::npos;
}

std::string lower_case_without(string_view text, string_view dropped) {
    std::string result;
    for (const char c : text) {
        if (dropped.find(c) != string_view::npos) continue;
        result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return result;
}

// The text comes from a file and goes to a terminal, so it is cut short and kept printable.
std::string quoted(string_view text) {
    constexpr std::size_t longest = 60;
    std::string result = "'";
    for (const char c : text.substr(0, longest)) result += c >= ' ' && c <= '~' ? c : '?';
    return result + (text.size() > longest ? "...'" : "'");
}

std::int64_t parse_number(string_view text, const std::string& what) {
    if (text.empty() || !only(text, digits)) throw InputError(what + " must be a whole number");
    std::int64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc{}) {
        throw InputError(what + " is too large");
    }
    return number;
}

// Says why `text` is no rule of ours, by the name of its family where that can be told.
[[noreturn]] void refuse_family(string_view text) {
    const auto refuse = [](const std::string& family) {
        throw InputError(family + " rules are not supported, only Life-like, isotropic " +
                         "non-totalistic, Generations, WireWorld and LifeHistory");
    };
    const bool numbered = text.size() > 1 && has(digits, text.substr(1, 1));
    const string_view stem = text.substr(0, text.size() - 1);
    if (has(text, "investigator")) refuse("Investigator");
    if (has(text, "history") || has(text, "super")) {
        throw InputError(
            "of the History and Super rules only LifeHistory is supported; --rule with the plain "
            "rule runs the live cells");
    }
    if (text.substr(0, 3) == "map" && text.size() > 8) refuse("MAP (non-isotropic)");
    if (numbered && has(text, ",")) refuse("Larger than Life");
    if (numbered && text[0] == 'w') refuse("Wolfram (one-dimensional)");
    if (text.find_first_of(digits) != string_view::npos) {
        if (text.back() == 'v' && only(stem, "0123456789bscg/")) refuse("von Neumann");
        if (text.back() == 'h' && only(stem, "0123456789bscg/-omp")) refuse("hexagonal");
    }
    std::string names;
    for (const auto& named : named_rules) names.append(", ").append(named.name);
    throw InputError("unknown or not supported; use a rule string such as B3/S23 or /2/3, or " +
                     ("one of " + names.substr(2)));
}

// Cuts "b3s23/c4" into "b3", "s23" and "c4".
std::vector<std::string> split_fields(string_view text) {
    std::vector<std::string> fields(1);
    for (const char c : text) {
        if (c == '/' || c == '_' || ((c == 'b' || c == 's') && !fields.back().empty()))
            fields.emplace_back();
        if (c != '/' && c != '_') fields.back() += c;
    }
    return fields;
}

Rule parse_rule_string(string_view text) {
    if (text == "wireworld") return Rule::wireworld();
    for (const string_view conway : {"life", "b3/s23", "b3s23", "s23/b3", "23/3"}) {
        if (text == std::string(conway) + "history") return Rule::life_history();
    }
    auto fields = split_fields(text);
    // Catagolue puts the number of states first, as in g4b2s345.
    if (fields.size() == 3 && fields[0][0] == 'g') {
        std::rotate(fields.begin(), fields.begin() + 1, fields.end());
    }
    const auto take_letter = [](std::string& field, string_view letters) {
        const char letter = !field.empty() && has(letters, field.substr(0, 1)) ? field[0] : '\0';
        if (letter != '\0') field.erase(0, 1);
        return letter;
    };
    const bool one_field = fields.size() == 1;
    if (one_field) fields.emplace_back();
    const char first = take_letter(fields[0], "bs");
    const char second = take_letter(fields[1], "bs");
    if (fields.size() == 3) take_letter(fields[2], "cg");
    const auto is_list = [](const std::string& field) {
        return field.empty() ||
               (has(digits, field.substr(0, 1)) &&
                only(field, "0123456789-" + std::string(detail::neighborhood_letters)));
    };
    if (fields.size() > 3 || (first == second && (first != '\0' || one_field)) ||
        !is_list(fields[0]) || !is_list(fields[1]) ||
        (fields.size() == 3 && !only(fields[2], digits))) {
        refuse_family(text);
    }
    // "B2/3" could be Brian's Brain or B2/S3.
    if ((first == '\0' && !fields[0].empty() && second != '\0') ||
        (second == '\0' && !fields[1].empty() && first != '\0')) {
        throw InputError("put a letter on both lists, as in B3/S23, or on neither, as in 23/3");
    }
    // Without letters, survival comes first.
    if (first == 'b' || second == 's') std::swap(fields[0], fields[1]);
    const auto states = fields.size() == 3 ? parse_number(fields[2], "the number of states") : 2;
    return Rule(detail::parse_neighborhoods(fields[1]), detail::parse_neighborhoods(fields[0]),
                static_cast<int>(std::min<std::int64_t>(states, limits::max_states + 1)));
}

Rule parse_name_or_string(string_view text) {
    if (text.empty()) throw InputError("it is empty; Conway's rule is B3/S23");
    auto bare = lower_case_without(text, "-_'");
    if (const auto sign = bare.find('&'); sign != std::string::npos) bare.replace(sign, 1, "and");
    for (const auto& named : named_rules) {
        if (bare == lower_case_without(named.name, "-")) {
            return parse_rule_string(lower_case_without(named.text, ""));
        }
    }
    return parse_rule_string(text);
}

Topology parse_suffix(string_view text) {
    const auto refuse = [](const std::string& surface) {
        throw InputError(surface + " is not supported, only a plane (:P) or a torus (:T)");
    };
    const char surface = text.empty() ? '\0' : text[0];
    if (surface == 'k') refuse("a Klein bottle (:K)");
    if (surface == 'c') refuse("a cross-surface (:C)");
    if (surface == 's') refuse("a sphere (:S)");
    if (surface != 'p' && surface != 't') {
        throw InputError("a grid is written :Pwidth,height or :Twidth,height");
    }
    text.remove_prefix(1);
    if (surface == 't' && text.find_first_of("+-", 1) != string_view::npos && !has(text, ",-")) {
        refuse("a shifted torus");
    }
    const auto comma = text.find(',');
    const auto width = parse_number(text.substr(0, comma), "the grid's width");
    const auto height = comma == string_view::npos
                            ? width
                            : parse_number(text.substr(comma + 1), "the grid's height");
    return {surface == 'p' ? Edges::dead : Edges::wrap, width, height};
}

}  // namespace

Rule::Rule(Counts birth, Counts survival, int states)
    : family_(states == 2 ? Family::life_like : Family::generations),
      birth_(birth),
      survival_(survival),
      states_(states) {
    if ((birth | survival) >> 9 != 0) throw InputError("neighbor counts run from 0 to 8");
    if (states < 2 || states > limits::max_states) {
        throw InputError("a rule has 2 to " + std::to_string(limits::max_states) + " states");
    }
}

Rule::Rule(const Neighborhoods& birth, const Neighborhoods& survival, int states)
    : Rule(detail::whole_counts(birth), detail::whole_counts(survival), states) {
    if (detail::neighborhoods_with(birth_) != birth ||
        detail::neighborhoods_with(survival_) != survival) {
        family_ = Family::non_totalistic;
        lettered_ = {birth, survival};
    }
}

Rule Rule::wireworld() {
    Rule rule(1 << 1 | 1 << 2, 0, 4);
    rule.family_ = Family::wireworld;
    return rule;
}

Rule Rule::life_history() {
    Rule rule;
    rule.family_ = Family::history;
    rule.states_ = wall + 1;
    return rule;
}

Rule::View Rule::view_of(State neighbor, int dx, int dy) const {
    if (family_ == Family::history && neighbor == wall) return wall_in_view;
    const int place = 3 * (dy + 1) + dx + 1;
    return is_alive(neighbor) ? 1U << (place > 4 ? place - 1 : place) : 0;
}

State Rule::next_among(State state, View view) const {
    const View live = view & ~wall_in_view;
    if (family_ == Family::non_totalistic) {
        return next_if(state, lettered_[0][live], lettered_[1][live]);
    }
    const int count = count_bits(live);
    return next_if(state, (birth_ >> count & 1) != 0,
                   (survival_ >> count & 1) != 0 && view == live);
}

State Rule::next(State state, int live_neighbors) const {
    if (family_ == Family::non_totalistic) {
        throw Error("rule " + text() + " depends on where the neighbors are, not only how many");
    }
    return next_among(state, low_bits(live_neighbors));
}

State Rule::next_if(State state, bool born, bool survives) const {
    if (family_ == Family::history) {
        if (state == wall) return wall;
        if (is_alive(state)) return survives ? state : state == 1 ? 2 : 4;
        return !born ? state : state == 4 ? 3 : 1;
    }
    if (family_ == Family::wireworld) {
        if (state == 3) return born ? 1 : 3;
        return state == 0 ? 0 : state + 1;
    }
    if (state == 0) return born ? 1 : 0;
    if (state == 1 && survives) return 1;
    return (state + 1) % states_;
}

std::string Rule::text() const {
    if (family_ == Family::wireworld) return "WireWorld";
    if (family_ == Family::history) return "LifeHistory";
    const auto birth =
        detail::neighborhoods_text(detail::neighborhoods_with(birth_) | lettered_[0]);
    const auto survival =
        detail::neighborhoods_text(detail::neighborhoods_with(survival_) | lettered_[1]);
    if (states_ == 2) return "B" + birth + "/S" + survival;
    return survival + "/" + birth + "/" + std::to_string(states_);
}

std::string Rule::name() const {
    const auto own_text = text();
    for (const auto& named : named_rules) {
        if (named.text == own_text) return std::string(named.name);
    }
    return "";
}

ParsedRule parse_rule(string_view text) {
    const auto plain = lower_case_without(text, " \t\r\n");
    const auto colon = plain.find(':');
    try {
        ParsedRule parsed{parse_name_or_string(string_view(plain).substr(0, colon)), {}};
        if (colon != std::string::npos) parsed.topology = parse_suffix(plain.substr(colon + 1));
        return parsed;
    } catch (const InputError& error) {
        throw InputError("rule " + quoted(text) + ": " + error.what());
    }
}

}  // namespace life
