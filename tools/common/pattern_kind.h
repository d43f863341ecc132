// Tells which format a pattern file has, for both `life` and `kata show --board`.

#pragma once

#include "common/text.h"

namespace common {

enum class PatternKind { matrix, rle, plaintext, life105, life106, macrocell };
std::string name_of(PatternKind kind);

// This goes by the content, and takes a Markdown fence off `lines`. For a format that nothing here
// reads, it throws UserError with only the cause, and leaves `lines` at the line to report.
PatternKind kind_of_pattern(Lines& lines);

bool is_rle_header(std::string_view line);

}  // namespace common
