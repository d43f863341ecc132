// ctest starts each test through this program, so that a crash or a hang is explained.

#include <cstdio>

#include "../suite/text.h"
#include "../suite/wording.h"
#include "guard.h"

int main(int count, char** arguments) {
    if (count != 3) {
        std::fputs("Usage: test-guard PROGRAM TEST\n", stderr);
        return 2;
    }
    const auto [record, output] = kata::run_guarded(arguments[1], arguments[2]);
    std::fputs((kata::printable_lines(output) + kata::describe(record)).c_str(), stdout);
    if (record.outcome == kata::Record::skipped) return 77;  // See test/cmake/list_tests.cmake.
    return record.outcome == kata::Record::passed ? 0 : 1;
}
