// Gives the tests of the lab's formats the text that a document would be saved as.

#pragma once

#include <sstream>
#include <string>

#include "lab/formats/formats.h"

namespace life {

inline std::string written(const Document& document) {
    std::ostringstream out;
    write_document(out, document);
    return out.str();
}

}  // namespace life
