#pragma once

#include <string>
#include <vector>

#include "suite/record.h"

// How records travel from the grader to the tool. Each field is "LENGTH:BYTES", so no text in one
// can pass for another.
namespace kata {

std::string as_text(Record record);

// As many as are whole.
std::vector<Record> records_in(const std::string& text);

}  // namespace kata
