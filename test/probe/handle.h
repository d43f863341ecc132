#pragma once

#include <vector>

namespace kata_probe {

using Cells = std::vector<std::vector<int>>;

// One object of the solution's class, whatever style that is written in.
class Handle {
  public:
    virtual ~Handle() = default;
    virtual void tick() = 0;
    virtual void read(void (*take)(const Cells& cells, void* context), void* context) = 0;
    virtual Handle* new_copy() = 0;
    virtual void assign(Handle& other) = 0;
};

// A class with a std::vector<std::unique_ptr<...>> claims to be copyable until someone tries, and
// nothing in C++ can tell beforehand. So the build tries.
#ifdef KATA_WITHOUT_COPIES
constexpr bool copies_compile = false;
#else
constexpr bool copies_compile = true;
#endif

struct Abilities {
    bool copyable = false;
    bool assignable = false;
};

// Defined in adapter.cpp. That file is compiled again after each edit of the solution's header, so
// this one keeps to plain pointers and includes as little as it can.
Handle* new_handle(Cells& cells);
Abilities abilities();

}  // namespace kata_probe
