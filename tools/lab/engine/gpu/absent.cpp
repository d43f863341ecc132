// Stands in for this folder where OpenCL was not found.

#include "lab/core/error.h"
#include "lab/engine/detail/boards.h"

namespace life {

std::string gpu_device() {
    throw Error(
        "the gpu engine was left out of this build, which found no OpenCL; install it "
        "(Debian: ocl-icd-opencl-dev) and build again");
}

std::unique_ptr<Board> detail::empty_gpu_board(const BoardOptions& /*options*/) {
    gpu_device();
    return nullptr;
}

}  // namespace life
