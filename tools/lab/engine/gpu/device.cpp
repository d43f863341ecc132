#include "lab/engine/gpu/detail/device.h"

#include <algorithm>
#include <tuple>

#include "kernels_source.h"
#include "lab/core/error.h"
#include "lab/core/memory.h"
#include "lab/engine/board.h"
#include "lab/engine/detail/planes.h"

namespace life {
namespace gpu {
namespace {

using std::to_string;

bool is_gpu(const cl::Device& device) {
    return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0;
}

// A GPU before anything else, and one with its own memory before one that shares the host's.
auto merit(const cl::Device& device) {
    return std::tuple(is_gpu(device), device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() == CL_FALSE,
                      device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
}

cl::Device best_device() {
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);  // With no driver this fails, and the list stays empty.
    cl::Device best;
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device& device : devices) {
            if (device.getInfo<CL_DEVICE_AVAILABLE>() == CL_FALSE ||
                device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_FALSE) {
                continue;
            }
            if (best() == nullptr || merit(device) > merit(best)) best = device;
        }
    }
    if (best() != nullptr) return best;
    throw Error(std::string("the gpu engine found no OpenCL ") +
                (platforms.empty() ? "driver" : "device that its drivers can use") +
                "; install your GPU's driver, or pocl-opencl-icd to try it on the CPU");
}

}  // namespace

void check(cl_int status, const char* action) {
    if (status == CL_SUCCESS) return;
    const std::string failure = std::string("the gpu engine could not ") + action +
                                " (OpenCL error " + to_string(status) + ")";
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_OUT_OF_HOST_MEMORY) {
        throw MemoryError("out of memory: " + failure);
    }
    throw Error(failure);
}

Device& Device::chosen() {
    // Never destroyed: at exit the driver may be gone first.
    static Device& device = *new Device;
    return device;
}

Device::Device() : device_(best_device()) {
    cl_int status = CL_SUCCESS;
    context_ = cl::Context(device_, nullptr, nullptr, nullptr, &status);
    check(status, "open the device");
    description_ = device_.getInfo<CL_DEVICE_NAME>() + (is_gpu(device_) ? "" : " (not a GPU)");
}

const Program& Device::program_for(const Rule& rule) {
    const std::lock_guard<std::mutex> lock(compiling_);
    if (const auto known = programs_.find(rule.text()); known != programs_.end()) {
        return known->second;
    }
    // An item's cells take about 32 registers, which leaves room for several groups on a core.
    const int planes = detail::plane_count(rule);
    const int rows = planes == 1 ? 32 : planes == 2 ? 16 : planes <= 4 ? 8 : 4;
    constexpr std::uint64_t drivers_share = 1024;
    const auto local_bytes = device_.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() - drivers_share;
    const int bands = std::min<std::uint64_t>(
        {8, device_.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() / Program::lanes,
         local_bytes / (sizeof(cl_uint) * Program::lanes * rows)});
    if (bands == 0)
        throw Error("the gpu engine needs work-groups of 32, which " + description_ + " lacks");
    Program program{bands, rows, std::clamp(bands * rows / 8, 1, 16), {context_, kernels_source}};

    std::string options = "-cl-std=CL1.2 -w";
    for (const auto& [name, value] : {std::pair<std::string, int>{"BIRTH", rule.birth()},
                                      {"SURVIVAL", rule.survival()},
                                      {"STATES", rule.states()},
                                      {"PLANES", planes},
                                      {"LANES", Program::lanes},
                                      {"BANDS", bands},
                                      {"ROWS", rows},
                                      {"HALO", program.halo}}) {
        options += " -D" + name + "=" + to_string(value);
    }
    if (program.kernels.build({device_}, options.c_str()) != CL_SUCCESS) {
        throw Error("the driver of " + description_ + " could not compile the gpu engine: " +
                    program.kernels.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_).substr(0, 500));
    }
    return programs_.emplace(rule.text(), std::move(program)).first->second;
}

void Device::require_room(std::uint64_t bytes) const {
    const std::uint64_t room = std::min(device_.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
                                        device_.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>() / 2);
    if (bytes > room) {
        throw MemoryError("the board is too large for the device: it takes " +
                          to_string(((bytes - 1) >> 20) + 1) + " MB, and " + description_ +
                          " has room for " + to_string(room >> 20) + " MB");
    }
    if (device_.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != CL_FALSE) require_memory(2 * bytes);
}

}  // namespace gpu

std::string gpu_device() { return gpu::Device::chosen().description(); }

}  // namespace life
