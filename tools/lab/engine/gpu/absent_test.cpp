#include "lab/core/error.h"
#include "selftest/lab/patterns.h"

namespace life {
namespace {

TEST(WithoutOpenCl, TheGpuEngineIsRefusedAndTheOthersRun) {
    BoardOptions options = under("life:T8,8");
    EXPECT_EQ(make_board(glider(), options)->population(), 5U);
    options.engine = Engine::gpu;
    try {
        make_board(glider(), options);
        FAIL();
    } catch (const Error& error) {
        EXPECT_NE(std::string(error.what()).find("ocl-icd-opencl-dev"), std::string::npos);
    }
}

}  // namespace
}  // namespace life
