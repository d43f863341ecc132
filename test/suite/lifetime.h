#pragma once

#include <memory>
#include <stdexcept>
#include <type_traits>

#include "../probe/handle.h"
#include "board.h"

// Lets the tests of an object's life compile with every fair class.
namespace kata {

using kata_probe::copies_compile;

template <class Class>
bool can_be_copied() {
    return copies_compile && std::is_copy_constructible_v<Class>;
}

template <class Class>
bool can_be_assigned() {
    return copies_compile && std::is_copy_assignable_v<Class>;
}

// Class copy(original);
template <class Class>
Class copy_of(const Class& original) {
    if constexpr (copies_compile && std::is_copy_constructible_v<Class>) return Class(original);
    throw std::logic_error("this class cannot be copied");
}

// target = original;
template <class Class>
void assign([[maybe_unused]] Class& target, [[maybe_unused]] const Class& original) {
    if constexpr (copies_compile && std::is_copy_assignable_v<Class>) target = original;
}

// The matrix that a constructor has been handed, and that the test goes on to use.
void note_lent(const Matrix* matrix);
bool is_lent(const Matrix* matrix);

// The matrix itself. A constructor that takes only rvalues gets a copy.
static inline Argument lent(Matrix& matrix) {
    note_lent(&matrix);
    return matrix;
}

// Its cells are flipped first, so that a dangling pointer cannot find the right ones by luck.
void destroy(std::unique_ptr<Matrix>& matrix);

}  // namespace kata
