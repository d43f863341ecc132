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
//   put G BOARD    overwrite the cells of the caller's matrix, where they are
//   flip G         invert the cells of the caller's matrix
//   free G         destroy the caller's matrix
//
// The answer is "MICROSECONDS BOARD", with no board where none was asked for. A probe that cannot
// answer sends "fault CAUSE ADDRESS,ADDRESS,... DETAIL" if it can, and ends. What the solution
// prints goes another way, and decides nothing.
namespace kata_probe {

inline constexpr int channel_descriptor = 3;
inline constexpr const char* channel_variable = "GAME_OF_LIFE_CHANNEL";  // Set if there is one.
inline constexpr const char* greeting = "ready";

enum class Cause {
    none,
    bad_index,      // Stopped by the standard library's checked mode.
    library_check,  // Any other of its checks.
    out_of_range,   // This and the next two are exceptions.
    bad_alloc,
    exception,
    overread,  // This and the next two are a sanitizer's findings.
    stale_memory,
    undefined,
    signal,
    exit,
    // The rest are seen from outside.
    hang,
    memory,
    slow,
    not_awaited,  // An earlier call was stopped, so this one was given little time.
    not_started,
};

}  // namespace kata_probe
