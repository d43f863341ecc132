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

    std::string answer(const std::string& request);

  private:
    struct Slot {
        Cells* callers_matrix = nullptr;
        Handle* game = nullptr;
        void build(const char* text);
        void drop();
    };

    void perform(const std::string& request, std::string& reply);
    Slot& slot(const char*& text);

    Slot slots_[64];
};

}  // namespace kata_probe
