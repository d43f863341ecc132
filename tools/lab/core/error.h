#pragma once

#include <stdexcept>

namespace life {

// Anything the lab refuses to do. what() is written for the user and names the cause.
class Error : public std::runtime_error {
  public:
    using std::runtime_error::runtime_error;
};

// A damaged file, an unknown rule, a size past the limits and the like.
class InputError : public Error {
  public:
    using Error::Error;
};

// The work needs more memory than this process may have.
class MemoryError : public Error {
  public:
    using Error::Error;
};

}  // namespace life
