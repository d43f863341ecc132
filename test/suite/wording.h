#pragma once

#include <string>

#include "record.h"

// Turns records into sentences and pictures. Nothing here runs the solution.
namespace kata {

// What went wrong and on which board.
std::string picture_for(const Finding& finding);

// What the solution printed, behind a margin, or nothing.
std::string quoted_prints(const std::string& printed);

// The lines that start "likely mistake:" and "observed:".
std::string hints_for(const Diagnosis& diagnosis);

// All three. The hints come last, where a long print cannot push them off the screen.
std::string describe(const Finding& finding);
std::string describe(const Record& record);

}  // namespace kata
