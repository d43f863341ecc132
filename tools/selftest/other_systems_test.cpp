// A started folder is built with MinGW and run under Wine, and is compiled against the headers of
// macOS. $ZIG names the Zig compiler, which brings those headers.

#include "in_folder.h"

namespace kata {
namespace {

// Wine keeps its files in the test's folder. Its server stays up between commands, which saves
// seconds for each.
class Windows : public InFolder {
  protected:
    Windows() {
        with_wine("mkdir wine; wineserver -p; setsid wine cmd /c exit </dev/null &>/dev/null");
    }
    ~Windows() override { with_wine("wineserver -k; wineserver -w"); }

    std::string with_wine(const std::string& line, int code = 0) const {
        return output_of("export WINEPREFIX=$PWD/wine WINEDEBUG=-all; " + line, code);
    }
};
using MacOS = InFolder;

TEST_F(Windows, each_sudden_end_fails_only_its_own_test) {
    // Only the Gosper gun's board has 38 columns.
    output_of("kata start s && rm s/game_of_life.cpp");
    write("s/game_of_life.h",
          "#include <cstdio>\n#include <cstdlib>\n#include <string>\n" +
              replaced(from_gallery("correct/plain"), "Grid next = grid_;", R"(Grid next = grid_;
        const std::string fault = std::getenv("FAULT");
        std::system("cls");
        if (fault == "every index") next[rows][0] = 1;
        if (columns == 38 && fault == "index") next[rows][0] = 1;
        if (columns == 38 && fault == "at") next.at(rows);
        if (columns == 38 && fault == "exit") std::exit(0);
        while (columns == 38 && fault == "flood") std::puts("[  PASSED  ]");
        while (columns == 38 && fault == "hang") next = grid_;)"));
    const std::string passed = with_wine(
        "cmake -S s -B build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine "
        "-DCMAKE_BUILD_TYPE=None "
        "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix "
        "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DGAME_OF_LIFE_WERROR=ON "
        "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON "
        "-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest "
        "&& export FAULT=none && cmake --build build --target check --parallel 2 && "
        "ctest --test-dir build -R Official");
    EXPECT_TRUE(says(passed, "61 of 61 pass. Your Game of Life is right."));
    EXPECT_TRUE(says(passed, "0 tests failed out of 7"));

    const std::string run = " wine build/game-of-life.exe --verdict --gtest_filter=";
    for (const auto& [fault, words] :
         {std::pair("index", "tick() crashed: it used an index that is out of range."),
          {"at", "tick() threw the exception std::out_of_range"},
          {"exit", "tick() ended the whole program with exit(0)"},
          {"flood", "| [  PASSED  ]"},
          {"hang", "tick() did not finish"}}) {
        const std::string output = with_wine("FAULT=" + (fault + run) + "'*gun*:Object.*'", 1);
        EXPECT_TRUE(says(output, "9 of 10 pass."));
        EXPECT_TRUE(says(output, words));
        EXPECT_TRUE(says(output, "the board"));
    }
    const std::string explained =
        with_wine("FAULT='every index'" + run + "'Start.*:Official.*'", 1);
    EXPECT_TRUE(says(explained, "Steps: [x] board [>] rules"));
    EXPECT_TRUE(says(explained, "row 1  010"));
    EXPECT_TRUE(says(explained, "likely mistake: reads outside the board"));
}

TEST_F(MacOS, the_support_library_compiles) {
    write("all.cpp", output_of("cd \"$CHECKOUT/test\"; for file in $PWD/*/*.cpp; do case $file in "
                               "*/catch2.cpp|*/process_windows.cpp|*/view.cpp) ;; "
                               "*) echo \"#include \\\"$file\\\"\"; esac; done"));
    output_of(
        "ZIG_GLOBAL_CACHE_DIR=$PWD/cache \"$ZIG\" c++ -target aarch64-macos -std=c++17 -c -Wall "
        "-Wextra "
        "-Wpedantic -Werror -Wno-nullability-extension -Wno-nullability-completeness "
        "-DKATA_SANITIZED "
        "-include \"$CHECKOUT/test/run/prelude.h\" -isystem /usr/src/googletest/googletest/include "
        "all.cpp");
    EXPECT_TRUE(says(output_of("file all.o"), "Mach-O"));
}

}  // namespace
}  // namespace kata
