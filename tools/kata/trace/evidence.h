#pragma once

// Lines of a failing solution that there is evidence against, even without a debugger.

#include "kata/workspace/builder.h"
#include "run/record.h"

namespace kata {

// bug_warnings.cpp: the compiler's warnings that mean a bug, the surest first.
std::vector<Evidence> bug_warnings(const Workspace& workspace, const Build& solution, Cause cause);

// Those warnings, or else the declarations that fit the mistake which the judge has named.
std::vector<Evidence> warnings_for(const Workspace& workspace, const Build& solution,
                                   const Record& test);

// The line where the judge saw a fault, or the head of the loop if the solution was stopped in one.
Evidence place_of_fault(const Sources& sources, const Record& test);

}  // namespace kata
