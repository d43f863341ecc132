#pragma once

#include <string>

#include "handle.h"

namespace kata_probe {

// Carries out the requests of protocol.h on the solution's objects.
class Interpreter {
  public:
    Interpreter() = default;
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;
    ~Interpreter();

    // The board that was asked for, if any. The solution's exceptions pass through.
    std::string answer(const char* text);

  private:
    struct Slot {
        Cells* callers_matrix = nullptr;
        Handle* game = nullptr;
        void build(const char* text);
        void drop();
    };

    Slot& slot(const char*& text);

    Slot slots_[64];
};

}  // namespace kata_probe
