#pragma once

#include "common/text.h"

namespace common {

enum class PatternKind { matrix, rle, plaintext, life105, life106, macrocell };
std::string name_of(PatternKind kind);

// Goes by the content, and takes a Markdown fence off `lines`. If it is no format that we read,
// throws UserError with the bare cause, and leaves `lines` at the line to blame.
PatternKind kind_of_pattern(Lines& lines);

bool is_rle_header(std::string_view line);

}  // namespace common
