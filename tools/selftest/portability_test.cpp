// The kata's seven entries, copied alone, under other compilers and settings.

#include "in_folder.h"

namespace kata {
namespace {

class Alone : public InFolder {
  protected:
    Alone() { copy_kata("any [name]"); }

    std::string built_with(const std::string& options) const {
        return output_of("cmake -S 'any [name]' -B build -DGAME_OF_LIFE_WERROR=ON " + options +
                         " && cmake --build build");
    }

    void expect_a_pass() const {
        EXPECT_TRUE(says(output_of("cd build && ctest"), "0 tests failed out of 61"));
    }

    // The system's GoogleTest suits only the system's compiler and library. Building it from source
    // also tries the path that would download it.
    static std::string own_googletest() {
        return " -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON "
               "-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=/usr/src/googletest";
    }

    void expect_reads_outside_to_fail(const std::string& words) const {
        write("any [name]/game_of_life.h", from_gallery("wrong/reads_before_checking"));
        write("any [name]/game_of_life.cpp", "");
        EXPECT_TRUE(says(
            output_of("cmake --build build && cd build && ctest --output-on-failure -R Example", 8),
            words));
    }
};

TEST_F(Alone, with_clang_and_libcxx_as_cxx20) {
    const std::string trial =
        "echo '#include <vector>' | clang++ -stdlib=libc++ -xc++ -fsyntax-only -";
    if (!shell(trial + " && test -d /usr/src/googletest").succeeded()) {
        GTEST_SKIP() << "needs clang++, libc++ and GoogleTest's sources";
    }
    built_with(
        "-DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DCMAKE_CXX_STANDARD=20" +
        own_googletest());
    expect_a_pass();
    expect_reads_outside_to_fail("it used an index that is out of range");
}

TEST_F(Alone, with_the_oldest_cmake_that_we_claim) {
    if (!is_file(OLDEST_CMAKE)) GTEST_SKIP() << "needs -DGAME_OF_LIFE_OLDEST_CMAKE=PATH";
    const std::string claimed = between(read_file(checkout / "CMakeLists.txt"), "VERSION ", "...");
    const std::string output = output_of(
        "PATH=$(dirname " + shell_word(OLDEST_CMAKE) +
        "):$PATH; cmake --version && "
        "cmake -S 'any [name]' -B build && cmake --build build && ctest --test-dir build");
    EXPECT_TRUE(says(output, "cmake version " + claimed + "."));
    EXPECT_TRUE(says(output, "0 tests failed out of 61"));
}

TEST_F(Alone, in_one_process_and_without_sanitizers) {
    built_with("-DGAME_OF_LIFE_IN_PROCESS=ON -DGAME_OF_LIFE_SANITIZE=OFF");
    expect_a_pass();
    expect_reads_outside_to_fail("it used an index that is out of range");
    EXPECT_TRUE(says(output_of("build/game-of-life --verdict --gtest_filter=Start.*"),
                     "were not looked for"));
}

}  // namespace
}  // namespace kata
