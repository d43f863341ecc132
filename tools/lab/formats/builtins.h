#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/formats/formats.h"

namespace life {

std::vector<std::string> builtin_names();

// The pattern of that name, in any letter case. Its one comment says what it does.
std::optional<Document> builtin_pattern(std::string_view name, const Overrides& overrides = {});

}  // namespace life
