#pragma once

#include <cstdint>
#include <string>

#include "common/files.h"
#include "lab/core/error.h"

namespace life::detail {

// The library's callers know only its own errors.
template <class LabError, class Work>
auto rethrowing_as(Work work) {
    try {
        return work();
    } catch (const common::UserError& error) {
        throw LabError(error.what());
    }
}

// Undoes gzip and all that common::plain_text does. Throws InputError for anything but text.
std::string decode(std::string bytes, const std::string& name, std::uint64_t max_unpacked_bytes);

}  // namespace life::detail
