#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/core/topology.h"

namespace life {

// 0 is dead. Under every rule only state 1 counts as a live neighbour.
using State = std::uint8_t;

class Rule {
  public:
    enum class Family { life_like, generations, wireworld };

    // Bit n stands for n live neighbours.
    using Counts = std::uint16_t;

    // Conway's rule, B3/S23.
    Rule() = default;

    // A Life-like rule, or with 3 to 256 states a Generations rule. Throws InputError otherwise.
    Rule(Counts birth, Counts survival, int states = 2);

    // 0 is empty, 1 a head, 2 a tail and 3 wire.
    static Rule wireworld();

    Family family() const { return family_; }
    Counts birth() const { return birth_; }
    Counts survival() const { return survival_; }
    int states() const { return states_; }

    // True for B0 rules, which only a finite board can run.
    bool fills_empty_space() const { return (birth_ & 1) != 0; }

    // The rule itself: what becomes of one cell.
    State next(State state, int live_neighbors) const;

    // The spelling that Golly writes: "B3/S23", "/2/3" or "WireWorld".
    std::string text() const;

    // The common name, such as "highlife", or "" if there is none.
    std::string name() const;

    bool operator==(const Rule& other) const {
        return family_ == other.family_ && birth_ == other.birth_ && survival_ == other.survival_ &&
               states_ == other.states_;
    }
    bool operator!=(const Rule& other) const { return !(*this == other); }

  private:
    Family family_ = Family::life_like;
    Counts birth_ = 1 << 3;
    Counts survival_ = 1 << 2 | 1 << 3;
    int states_ = 2;
};

struct ParsedRule {
    Rule rule;
    std::optional<Topology> topology;  // Present if the text has a :P or :T suffix.
};

// Reads a rule string or a common name, in any letter case, with an optional grid suffix.
// Throws InputError, which names the family or surface if it is one that the lab does not run.
ParsedRule parse_rule(std::string_view text);

// The common names that parse_rule knows.
std::vector<std::string> rule_names();

}  // namespace life
