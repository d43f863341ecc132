// Tests the project as it reaches other people: installed, packaged or fetched. These need the lab.

#include "in_folder.h"

namespace kata {
namespace {

class Package : public InFolder {
  protected:
    // With Makefiles, cpack would first ask make about every target, though all are built.
    void pack(const std::string& generator) const {
        output_of(
            "cpack --config \"$BUILD/CPackConfig.cmake\" -D CPACK_CMAKE_GENERATOR=Ninja -B packed "
            "-G " +
            generator);
    }

    void build_consumer(const std::string& options, const std::string& targets) const {
        output_of(
            "cmake -S \"$CHECKOUT/tools/selftest/consumer\" -B consumer "
            "-G 'Unix Makefiles' -DCMAKE_EXPORT_COMPILE_COMMANDS=ON " +
            options + " && make -C consumer " + targets);
        const std::string commands = read_file(folder() / "consumer/compile_commands.json");
        EXPECT_FALSE(contains(commands, "-Wall"));
        EXPECT_FALSE(contains(commands, "_test"));
    }
};

TEST_F(Package, works_wherever_the_archive_is_unpacked) {
    pack("TGZ");
    output_of("mkdir prefix && tar -xzf packed/*.tar.gz -C prefix --strip-components=1");
    const std::string user = "export PATH=$PWD/prefix/bin:$PATH HOME=$PWD/home XDG_CACHE_HOME=; ";
    EXPECT_TRUE(says(output_of(user + "game-of-life-kata --version && life --version"), "kata 1."));
    EXPECT_TRUE(says(output_of(user + "game-of-life-kata show"), "generation 1\n010\n101\n010\n"));
    EXPECT_TRUE(
        says(output_of(user + "game-of-life-kata start mine && game-of-life-kata check mine", 1),
             "the board is not kept"));
    EXPECT_TRUE(says(output_of(user + "life run blinker"), "o$o$o!"));
    EXPECT_TRUE(is_folder(folder() / "home/.cache/game-of-life"));
    EXPECT_EQ(output_of("ls prefix/share/man/man1"), "game-of-life-kata.1\nlife.1\n");
    build_consumer("-DCMAKE_PREFIX_PATH=\"$PWD/prefix\"", "all");
    EXPECT_EQ(output_of("consumer/consumer"), "kata: 1\nlab: 5\n");
    EXPECT_TRUE(starts_with(read_file(folder() / "glider.gif"), "GIF89a"));
}

TEST_F(Package, the_deb_names_what_it_needs) {
    if (find_program("dpkg-shlibdeps").empty() || find_program("file").empty()) {
        GTEST_SKIP() << "needs dpkg-dev and file";
    }
    pack("DEB");
    const std::string needs = output_of("dpkg-deb --field packed/*.deb Depends");
    for (const char* package :
         {"g++", "cmake", "libgtest-dev", "libcgif0", "libncursesw6", "libpng16", "libstdc++6"}) {
        EXPECT_TRUE(says(needs, package));
    }
}

// The repository is made here, so that it holds what is not yet committed too.
TEST_F(Package, is_fetched_without_its_tests_or_warnings) {
    copy_kata("repository");
    output_of(
        "cd repository && cp -r \"$CHECKOUT\"/{.meta,tools} . && git init -q -b main && "
        "git add . && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm "
        "copy");
    // The rest of the lab is declared as its core is, and would take half a minute more. The core
    // is always optimized, unless a Release build's own flags say otherwise.
    build_consumer(
        "-DREPOSITORY=\"file://$PWD/repository\" -DCMAKE_BUILD_TYPE=Release "
        "-DCMAKE_CXX_FLAGS_RELEASE=-O0",
        "game_of_life_kata game_of_life_common life_core main.o");
}

// The player itself is tested in lab/, against a stand-in for this relay.
TEST_F(Package, kata_play_marks_the_cells_that_a_solution_gets_wrong) {
    if (find_program("script").empty()) GTEST_SKIP() << "needs script, for a terminal";
    write("board.txt", "101\n010\n101\n");
    const std::string screen = output_of(R"sh(
        export TERM=xterm LINES=24 COLUMNS=120 GAME_OF_LIFE_PLAYER=$BUILD/tools/lab/cli/life
        touch screen
        { for _ in $(seq 600); do grep -q "should be" screen && break; sleep 0.1; done; printf q; } |
            script -qefc '"$KATA" play "$GALLERY/wrong/torus" board.txt' screen)sh",
                                         1);
    EXPECT_TRUE(says(screen, "The solution went wrong at generation 1"));
}

}  // namespace
}  // namespace kata
