#pragma once

#include <string>
#include <vector>

#include "lab/analysis/detail/object.h"
#include "lab/analysis/identify.h"

namespace life::detail {

// The object's name in any phase and orientation, or "". Only Conway's rule has names.
std::string name_of(const Object& object, const Rule& rule);

Census take_census(const std::vector<Object>& objects, const Rule& rule);

}  // namespace life::detail
