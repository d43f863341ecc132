// How long students and mentors wait, as multiples of T: the time to compile and link a one-test
// GoogleTest file. T is taken again beside each figure, since a machine's speed drifts.

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "kata/cli/console.h"
#include "kata/plumbing.h"

namespace kata {
namespace {

double seconds_for(const std::string& line, const fs::path& folder) {
    const auto start = std::chrono::steady_clock::now();
    const ProcessResult outcome = run({"bash", "-ec", line}, folder, {"MAKEFLAGS="}, {600});
    if (!outcome.succeeded()) throw UserError("this failed: " + line + "\n" + outcome.output);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

struct Wait {
    const char* name;
    double target;
    int rounds;
    std::string preparation;
    std::string timed;
};

void measure(const Wait& wait, const fs::path& folder) {
    const std::string unit = "c++ -std=c++17 one.cpp -lgtest -lgtest_main -pthread -o one";
    std::vector<double> seconds;
    std::vector<double> units;
    for (int round = 0; round < wait.rounds; ++round) {
        seconds_for(wait.preparation, folder);
        units.push_back(seconds_for(unit, folder));
        seconds.push_back(seconds_for(wait.timed, folder));
        units.push_back(seconds_for(unit, folder));
    }
    std::printf("%-36s %7.2f s   T = %.2f s   %6.2f T   target %g T\n", wait.name, median(seconds),
                median(units), median(seconds) / median(units), wait.target);
    std::fflush(stdout);
}

void measure_all(const fs::path& checkout, const fs::path& folder) {
    create_file(folder / "one.cpp",
                "#include <gtest/gtest.h>\nTEST(One, test) { EXPECT_EQ(1, 1); }\n");
    const std::string check = "clone/bin/kata check mine";
    const std::string edit = "echo \"// $RANDOM $RANDOM\" >>mine/game_of_life";
    // Half of the class is right, which costs the most, since only those are timed.
    const std::string fifty = R"(
        for n in $(seq 50); do mkdir -p class/$n; cp clone/game_of_life.{h,cpp} class/$n; done
        sed -i 's/itself/center/' class/*/*.cpp
        sed -i 's/neighbors == 3/neighbors >= 3/' class/*[01]/*.cpp
        sed -i 's/row >= 0 \&\& row < height()/row >= 0 \&\& row <= height()/' class/*2/*.cpp
        sed -i 's/Matrix next = /Matrix\& next = /' class/*[34]/*.cpp)";
    // The failing half is the gallery's beginners, each with one slip or two.
    const std::string marked = R"(
        for n in $(seq 60); do mkdir -p marked/$n; cp class/5/* marked/$n; done
        grep -l ^fault: clone/tools/selftest/gallery/wrong/*/expected.txt | head -n 60 |
            xargs dirname | xargs cp -r -t marked)";
    const Wait waits[] = {
        // The clock stops when grep sees the verdict, even if check has more to print.
        {"first verdict, with start", 7, 3,
         "rm -rf clone mine; git clone -q " + shell_word(checkout.string()) + " clone",
         "clone/bin/kata start mine; grep -m1 'of 61 pass' < <(" + check + ")"},
        {"after editing the .cpp", 0.8, 7,
         "cp clone/game_of_life.h mine; cp clone/game_of_life.cpp mine; " + edit + ".cpp", check},
        {"after editing the header", 1, 7, edit + ".h", check},
        {"after a wrong edit, with the trace", 3.3, 7,
         "sed -i 's/neighbors == 3/neighbors >= 3/' mine/game_of_life.cpp; " + edit + ".cpp",
         check + " | grep 'true counts'"},
        {"Exercism's build, on one core", 4.5, 3,
         "cp clone/game_of_life.cpp mine; rm -rf game-of-life; cp -r mine game-of-life",
         "cd game-of-life; taskset -pc 0 $$; cmake . -DEXERCISM_TEST_SUITE=1 "
         "-DCatch2_DIR='" CATCH2_DIR "'; make; ./game-of-life --help | grep Catch2"},
        {"reviewing fifty solutions", 70, 1, fifty + "; clone/bin/kata review --help",
         "clone/bin/kata review class | grep -x '25 of 50 solutions pass.'"},
        {"marking a class of 120", 120, 1, marked,
         "clone/bin/kata review marked --mark | grep -x '60 of 120 solutions pass.'"}};
    for (const Wait& wait : waits) {
        if (is_folder(CATCH2_DIR) || wait.timed.find("Catch2") == std::string::npos)
            measure(wait, folder);
    }
}

}  // namespace
}  // namespace kata

int main(int count, char** arguments) {
    try {
        if (count != 3) throw kata::UserError("usage: kata-benchmark CHECKOUT SCRATCH_FOLDER");
        const kata::fs::path folder = kata::fs::absolute(arguments[2]) / "kata-benchmark";
        kata::fs::remove_all(folder);
        kata::fs::create_directories(folder);
        kata::measure_all(kata::fs::absolute(arguments[1]), folder);
    } catch (const std::exception& error) {
        kata::print_to_stderr(std::string(error.what()) + "\n");
        return 2;
    }
}
