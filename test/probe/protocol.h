#pragma once

// The probe is the program that holds the solution. Keeping it apart from the suite means that no
// crash, hang or exit() can stop the tests, and that no name in the solution can clash with ours.
//
// It greets, and then answers each request line with one line. G and H number games, and a BOARD
// is text such as 010/101/010/.
//
//   new G BOARD    build game G from a matrix, "the caller's", which is kept
//   tick G         call tick()
//   read G         answer with matrix()
//   drop G         destroy the game
//   step BOARD     new, tick, read and drop in one
//   copy G H       build G as a copy of H
//   assign G H     assign H to G
//   copyable       answer 1/ if the class allows `copy`, else 0/; likewise `assignable`
//   input G        answer with the caller's matrix
//   flip G         invert the cells of the caller's matrix
//   free G         destroy the caller's matrix
//
// The answer is "ok BOARD", with no board where none was asked for, or an exception's kind and
// text.
namespace kata_probe {

inline constexpr int channel_descriptor = 3;
inline constexpr const char* greeting = "ready";

}  // namespace kata_probe
