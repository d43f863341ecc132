#pragma once

#include <string>
#include <string_view>

#include "lab/core/rule.h"

// The lists in a rule string, such as 23 or 2-i34q. The letters are Alan Hensel's notation.
namespace life::detail {

constexpr std::string_view neighborhood_letters = "aceijknqrtwyz";

// Throws InputError.
Rule::Neighborhoods parse_neighborhoods(std::string_view text);

// The shortest spelling, as Golly writes it.
std::string neighborhoods_text(const Rule::Neighborhoods& set);

// Every arrangement of the counts.
Rule::Neighborhoods neighborhoods_with(Rule::Counts counts);

// The counts of which the set has every arrangement.
Rule::Counts whole_counts(const Rule::Neighborhoods& set);

}  // namespace life::detail
