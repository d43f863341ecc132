#include <algorithm>
#include <tuple>

#include "lab/engine/detail/kernels.h"

namespace life::detail {
namespace {

using Decision = KernelRule::Decision;

// Round the ring and then the middle, which needs fewer decisions than reading order.
constexpr std::array<std::uint8_t, 9> asking_order{0, 1, 2, 5, 8, 7, 6, 3, 4};

// Adds what decides a 3x3 block of which the first `asked` cells are known, and returns its answer.
std::uint8_t add_decisions(const Rule& rule, std::vector<Decision>& all, std::size_t asked = 0,
                           unsigned block = 0) {
    if (asked == asking_order.size()) {
        return rule.next_among(block >> 4 & 1, (block & 0xf) | block >> 5 << 4) == 1 ? 1 : 0;
    }
    const auto cell = asking_order[asked];
    const Decision made{cell, add_decisions(rule, all, asked + 1, block),
                        add_decisions(rule, all, asked + 1, block | 1U << cell)};
    if (made.if_dead == made.if_alive) return made.if_dead;
    const auto place = std::find_if(all.begin(), all.end(),
                                    [&](const Decision& old) {
                                        return std::tie(old.cell, old.if_dead, old.if_alive) ==
                                               std::tie(made.cell, made.if_dead, made.if_alive);
                                    }) -
                       all.begin();
    if (all.begin() + place == all.end()) all.push_back(made);
    return static_cast<std::uint8_t>(place + 2);
}

}  // namespace

KernelRule::KernelRule(const Rule& rule) : rule(rule), planes(plane_count(rule)) {
    if (rule.family() == Rule::Family::non_totalistic) {
        add_decisions(rule, decisions);
        relative_cost = 1 + static_cast<double>(decisions.size()) / 5;
        return;
    }
    conway = rule.birth() == Rule().birth() && rule.survival() == Rule().survival();
    relative_cost = conway ? 1 : 2.3;
    const auto lives = [&](int alive, int neighbors) {
        const auto counts = alive != 0 ? rule.survival() : rule.birth();
        return (counts >> neighbors & 1) != 0 ? ~std::uint64_t{0} : 0;
    };
    // The truth table: bit 0 of an index is the cell, and the rest its block's sum modulo 8.
    for (int index = 0; index < 16; ++index) {
        terms[index] = lives(index % 2, (index / 2 - index % 2 + 8) % 8);
    }
    // The Moebius transform turns it into the products that the rule is the exclusive-or of.
    for (int bit = 1; bit < 16; bit *= 2) {
        for (int index = 0; index < 16; ++index) {
            if ((index & bit) != 0) terms[index] ^= terms[index ^ bit];
        }
    }
    terms[16] = lives(0, 8) ^ lives(0, 0);
    terms[17] = lives(1, 8) ^ lives(1, 0);
}

}  // namespace life::detail
