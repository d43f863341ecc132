#pragma once

#include "kata/workspace/builder.h"
#include "run/record.h"

// Lines of a failing solution that there is evidence against.
namespace kata {

using EvidenceList = std::vector<Evidence>;

// bug_warnings.cpp: the compiler's warnings that mean a bug, the surest first.
EvidenceList evidence_from_warnings(const Workspace& workspace, const Build& solution, Cause cause);

// The record's own lead, moved to the head of the loop if it was stopped in one.
Evidence place_of_fault(const Sources& sources, const Record& test);

// At most two, the likeliest cause first.
EvidenceList evidence_for(const Workspace& workspace, const Build& solution, const Record& test);

}  // namespace kata
