// `--engine gpu` as users meet it. engine/gpu/gpu_test.cpp compares the cells.

#include "selftest/lab/terminal.h"

namespace life {
namespace {

// PoCL and its compiler free little of what they allocate.
const std::string no_leak_check = "export ASAN_OPTIONS=detect_leaks=0; ";

class GpuCommand : public TerminalTest {
  protected:
    void SetUp() override {
        TerminalTest::SetUp();
        const Result trial = shell(no_leak_check + "echo 1 | life run -n 0 --engine gpu");
        const auto says = [&](const char* part) {
            return trial.err.find(part) != std::string::npos;
        };
        if (says("no OpenCL")) GTEST_SKIP() << trial.err;
        ASSERT_TRUE(says("life: device ")) << trial.err;
    }
};

TEST_F(GpuCommand, GivesWhatTheDirectEngineGives) {
    for (const std::string command : {"run -n 50", "stats -n 20", "stats -n 99 --every 40",
                                      "render -n 3 -o a.gif", "identify"}) {
        const auto output = [&](const std::string& engine) {
            return output_of(no_leak_check + "life " + command +
                             " --random --seed 1 --size 35x9 --engine " + engine +
                             " && if [ -e a.gif ]; then cat a.gif; rm a.gif; fi");
        };
        EXPECT_EQ(output("gpu"), output("direct")) << command;
    }
    EXPECT_EQ(shell("life run --random").err.find("device"), std::string::npos);
}

TEST_F(GpuCommand, RefusesWithTheCauseAndNoOutput) {
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {"mkdir -p none; OCL_ICD_FILENAMES= OCL_ICD_VENDORS=none life stats --random",
              "no OpenCL driver"},
             {"life run glider -o a.rle", "only boards with a size"},
             {"life run glider --rule life:T0,9", "only boards with a size"},
             {"life stats --random --rule wireworld", "not WireWorld"},
             {"life run --random --rule LifeHistory", "not LifeHistory"},
             {"life render --random --rule B2-a/S12 -o a.png", "not B2-a/S12"}}) {
        const Result result = shell(no_leak_check + command + " --engine gpu");
        EXPECT_EQ(result.status, 2) << command;
        EXPECT_NE(result.err.find(cause), std::string::npos) << result.err;
        EXPECT_EQ(result.out + file_names(), "none ") << command;
    }
}

TEST_F(GpuCommand, PlaysEditsAndStepsBack) {
    start(no_leak_check + "exec life play glider --size 9x9 --paused --engine gpu");
    ASSERT_TRUE(shows("generation 0  population 5 "));
    type("nnb");
    ASSERT_TRUE(shows("generation 1  population 5 "));
    type("ct");
    ASSERT_TRUE(shows("generation 0  population 1 "));
    type("\x03");
    EXPECT_EQ(exit_code(), 128 + SIGINT);
    expect_restored();
}

}  // namespace
}  // namespace life
