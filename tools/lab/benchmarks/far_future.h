#pragma once

#include <string>

#include "lab/benchmarks/scoreboard.h"

// life against Golly's HashLife, on patterns that run for millions of generations or more.
namespace life::benchmarks {

// `gun` is a file of the Gosper gun, and `collection` Golly's Patterns folder.
void add_far_races(const std::string& gun, const std::string& collection);

void print_far_table(const Scoreboard& scores);

}  // namespace life::benchmarks
