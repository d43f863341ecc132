#pragma once

// What game_of_life_test.cpp includes: the test framework, boards, and a few helpers.

#ifdef KATA_USE_CATCH2
#include "run/catch2.h"
#else
#include <gtest/gtest.h>
#endif

#include <iosfwd>
#include <memory>

#include "boards/board.h"
#include "run/view.h"

namespace kata {

// Lets a failure be tried again on other boards, to simplify it and to name its cause.
template <class Class>
bool explain_failures_of() {
    if constexpr (!std::is_same_v<Class, Game>) view = Adapter<Class>::as_view();
    return true;
}

// These make EXPECT_EQ(game.matrix(), board) work. The matrix is taken by value, so that the test
// file copies it, where a sanitizer can notice a reference to something that is gone.
bool operator==(Matrix actual, const Board& expected);
void PrintTo(const Board& board, std::ostream* stream);

// The middle cell of a 3x3 matrix, or -1 for any other shape.
int middle_of(Matrix actual);

// Tells the judge the world of the game that is about to be built, and returns it.
World reported_to_judge(const World& world);

// The rest lets the tests of an object's life compile with every fair class.

// This is `Class copy(original);`.
template <class Class>
Class copy_of(const Class& original) {
    if constexpr (std::is_copy_constructible_v<Class>) return Class(original);
    throw "this class cannot be copied";
}

// This is `target = original;`.
template <class Class>
void assign([[maybe_unused]] Class& target, [[maybe_unused]] const Class& original) {
    if constexpr (std::is_copy_assignable_v<Class>) target = original;
}

// Turns each 0 into 1 and each 1 into 0.
void flip(Matrix& matrix);

}  // namespace kata
