#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

#include "lab/core/memory.h"

namespace life::detail {

// Aligns to cache lines, and asks first whether the memory is there.
template <class Item>
struct CheckedAllocator {
    using value_type = Item;
    static constexpr std::align_val_t alignment{64};

    CheckedAllocator() = default;
    template <class Other>
    explicit CheckedAllocator(const CheckedAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) {
        require_memory(count * sizeof(Item));
        return static_cast<Item*>(::operator new(count * sizeof(Item), alignment));
    }
    void deallocate(Item* items, std::size_t /*count*/) { ::operator delete(items, alignment); }

    bool operator==(const CheckedAllocator& /*other*/) const { return true; }
    bool operator!=(const CheckedAllocator& /*other*/) const { return false; }
};

template <class Item>
using Block = std::vector<Item, CheckedAllocator<Item>>;

}  // namespace life::detail
