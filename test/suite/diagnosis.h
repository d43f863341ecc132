#pragma once

#include "record.h"

// Names a mistake only after trying the solution on several more boards that confirm it.
namespace kata {

// For a failure that a single game shows by itself.
Diagnosis diagnose(const Failure& failure);

// For a solution that plays the same board rightly when simply ticked and read in turn.
Diagnosis diagnose_object();

}  // namespace kata
