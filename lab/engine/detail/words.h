#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

#include "lab/core/memory.h"

namespace life::detail {

constexpr std::size_t huge_page_bytes = 2 << 20;

// Aligns to cache lines, asks first whether the memory is there, and gets large blocks in huge
// pages, which are quicker both to map and to walk through.
template <class Item>
struct CheckedAllocator {
    using value_type = Item;

    CheckedAllocator() = default;
    template <class Other>
    explicit CheckedAllocator(const CheckedAllocator<Other>& /*other*/) {}

    static std::align_val_t alignment(std::size_t count) {
        return std::align_val_t{count * sizeof(Item) >= huge_page_bytes ? huge_page_bytes : 64};
    }

    Item* allocate(std::size_t count) {
        const auto bytes = count * sizeof(Item);
        require_memory(bytes);
        void* items = ::operator new(bytes, alignment(count));
#ifdef MADV_HUGEPAGE
        if (bytes >= huge_page_bytes) madvise(items, bytes, MADV_HUGEPAGE);
#endif
        return static_cast<Item*>(items);
    }
    void deallocate(Item* items, std::size_t count) { ::operator delete(items, alignment(count)); }

    bool operator==(const CheckedAllocator& /*other*/) const { return true; }
    bool operator!=(const CheckedAllocator& /*other*/) const { return false; }
};

template <class Item>
using Block = std::vector<Item, CheckedAllocator<Item>>;

}  // namespace life::detail
