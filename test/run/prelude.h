#pragma once

// The compiler reads this ahead of every file of a test program.

// This turns on the standard library's checked mode, so that an index out of range never passes by
// luck.
#if !defined(KATA_UNCHECKED) && !defined(_GLIBCXX_ASSERTIONS)
#define _GLIBCXX_ASSERTIONS 1
#endif
#if !defined(KATA_UNCHECKED) && defined(__clang__) && !defined(_LIBCPP_HARDENING_MODE)
#if __clang_major__ >= 18 || __apple_build_version__ >= 16000000
// The weaker modes trap without a message.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __apple_build_version__ >= 14030000 || (__clang_major__ >= 15 && !defined(__APPLE__))
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif !defined(__APPLE__)
#define _LIBCPP_DEBUG 0
#endif
#endif

#if !defined(KATA_UNCHECKED) && defined(_MSC_VER) && !defined(_MSVC_STL_HARDENING)
#define _MSVC_STL_HARDENING 1
#endif

// A solution may have a main() of its own, which is never run. As an inline function it may even
// stand in the header.
#define main solution_main
inline int solution_main();
inline int solution_main(int, char**);

// A test may name this namespace, though a solution need not use it.
namespace game_of_life {}

#ifdef KATA_TEST_FILE
#include <iosfwd>
#include <vector>

namespace kata {
void print_rows(const std::vector<std::vector<int>>& matrix, std::ostream& stream);
}

// Makes GoogleTest show a matrix as rows. It looks here and in the type's own namespace, and std is
// not ours to add to. As a template, this gives way to any printer that a test defines.
namespace testing::internal {
template <class Allocator>
void PrintTo(const std::vector<std::vector<int>, Allocator>& matrix, std::ostream* stream) {
    kata::print_rows(matrix, *stream);
}
}  // namespace testing::internal
#endif
