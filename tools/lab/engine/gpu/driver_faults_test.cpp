// The faults that real drivers are known for, laid over whichever driver is installed. The OpenCL
// functions defined here take the place of the loader's, and pass each call on to it.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>

#include <cstring>

#include "lab/core/error.h"
#include "selftest/lab/patterns.h"

namespace {

// Every platform is listed twice, and a count says how many devices have the fault.
struct Faults {
    int too_old = 0;
    int cannot_build = 0;
    int fills_with_rubbish = 0;
    std::size_t largest_group = SIZE_MAX;
    std::size_t largest_fill = SIZE_MAX;
    cl_ulong largest_buffer = CL_ULONG_MAX;
    bool doubled = false;
} faults;

int contexts_made = 0;

#define REAL(name) reinterpret_cast<decltype(&(name))>(dlsym(RTLD_NEXT, #name))

}  // namespace

cl_int clGetPlatformIDs(cl_uint num_entries, cl_platform_id* platforms, cl_uint* num_platforms) {
    cl_uint count = 0;
    const cl_int status = REAL(clGetPlatformIDs)(num_entries, platforms, &count);
    if (faults.doubled && platforms != nullptr) std::copy_n(platforms, count, platforms + count);
    if (num_platforms != nullptr) *num_platforms = faults.doubled ? 2 * count : count;
    return status;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, size_t param_value_size,
                       void* param_value, size_t* param_value_size_ret) {
    const cl_int status = REAL(clGetDeviceInfo)(device, param_name, param_value_size, param_value,
                                                param_value_size_ret);
    if (param_name == CL_DEVICE_VERSION && param_value != nullptr && faults.too_old > 0) {
        --faults.too_old;
        std::copy_n("OpenCL 1.1", 10, static_cast<char*>(param_value));
    }
    if (param_name == CL_DEVICE_MAX_MEM_ALLOC_SIZE && param_value != nullptr) {
        auto& bytes = *static_cast<cl_ulong*>(param_value);
        bytes = std::min(bytes, faults.largest_buffer);
    }
    return status;
}

cl_context clCreateContext(const cl_context_properties* properties, cl_uint num_devices,
                           const cl_device_id* devices,
                           void(CL_CALLBACK* pfn_notify)(const char*, const void*, size_t, void*),
                           void* user_data, cl_int* errcode_ret) {
    ++contexts_made;
    return REAL(clCreateContext)(properties, num_devices, devices, pfn_notify, user_data,
                                 errcode_ret);
}

cl_int clBuildProgram(cl_program program, cl_uint num_devices, const cl_device_id* device_list,
                      const char* options, void(CL_CALLBACK* pfn_notify)(cl_program, void*),
                      void* user_data) {
    if (contexts_made <= faults.cannot_build) return CL_BUILD_PROGRAM_FAILURE;
    return REAL(clBuildProgram)(program, num_devices, device_list, options, pfn_notify, user_data);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device,
                                cl_kernel_work_group_info param_name, size_t param_value_size,
                                void* param_value, size_t* param_value_size_ret) {
    const cl_int status = REAL(clGetKernelWorkGroupInfo)(
        kernel, device, param_name, param_value_size, param_value, param_value_size_ret);
    if (param_name == CL_KERNEL_WORK_GROUP_SIZE) {
        auto& items = *static_cast<std::size_t*>(param_value);
        items = std::min(items, faults.largest_group);
    }
    return status;
}

cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
                              const size_t* global_work_offset, const size_t* global_work_size,
                              const size_t* local_work_size, cl_uint num_events_in_wait_list,
                              const cl_event* event_wait_list, cl_event* event) {
    if (*local_work_size > faults.largest_group) return CL_INVALID_WORK_GROUP_SIZE;
    return REAL(clEnqueueNDRangeKernel)(command_queue, kernel, work_dim, global_work_offset,
                                        global_work_size, local_work_size, num_events_in_wait_list,
                                        event_wait_list, event);
}

cl_int clEnqueueFillBuffer(cl_command_queue command_queue, cl_mem buffer, const void* pattern,
                           size_t pattern_size, size_t offset, size_t size,
                           cl_uint num_events_in_wait_list, const cl_event* event_wait_list,
                           cl_event* event) {
    if (size > faults.largest_fill) return CL_OUT_OF_RESOURCES;
    constexpr cl_uint rubbish = 0x00030000;
    if (contexts_made <= faults.fills_with_rubbish) pattern = &rubbish;
    return REAL(clEnqueueFillBuffer)(command_queue, buffer, pattern, pattern_size, offset, size,
                                     num_events_in_wait_list, event_wait_list, event);
}

namespace life {
namespace {

// A process chooses its device once, so each case runs in a new one.
class DriverFault : public testing::Test {
  protected:
    void SetUp() override {
        GTEST_FLAG_SET(death_test_style, "threadsafe");
        cl_uint platforms = 0;
        clGetPlatformIDs(0, nullptr, &platforms);
        if (platforms == 0) GTEST_SKIP() << "there is no OpenCL driver";
    }

    // Prints the outcome on standard error.
    [[noreturn]] static void run_with(Faults wanted,
                                      const Topology& board = Topology::wrap(99, 300)) {
        faults = wanted;
        faults.doubled = true;
        try {
            const Pattern cells =
                Soup{99, 300, 0.4, 1}.pattern().translated(0, board.height() - 300);
            const auto actual = make_board(cells, {Rule(), board, 0, 0, Engine::gpu});
            const int generations = board.height() == 300 ? 33 : 0;
            const auto expected = make_reference_board(cells, {Rule(), board});
            for (Board* twin : {actual.get(), expected.get()}) twin->advance(generations);
            const bool same = actual->snapshot() == expected->snapshot();
            std::cerr << (same ? "right" : "wrong") << " cells from context " << contexts_made;
        } catch (const Error& error) {
            std::cerr << error.what();
        }
        std::_Exit(0);
    }

    const testing::ExitedWithCode ends{0};
};

TEST_F(DriverFault, AnUnfitDeviceIsPassedOver) {
    EXPECT_EXIT(run_with({1}), ends, "right cells from context 1");
    EXPECT_EXIT(run_with({0, 1}), ends, "right cells from context 2");
    EXPECT_EXIT(run_with({0, 0, 1}), ends, "right cells from context 2");
}

TEST_F(DriverFault, WithNoFitDeviceEachCauseIsGiven) {
    EXPECT_EXIT(run_with({1, 99}), ends, "none of .*OpenCL 1.1.*below 1.2; .*could not compile");
    EXPECT_EXIT(run_with({0, 0, 99}), ends, "none of .*wrong cells for a known board");
}

TEST_F(DriverFault, AKernelMayAllowSmallerGroupsThanItsDevice) {
    EXPECT_EXIT(run_with({0, 0, 0, 100}), ends, "right cells from context 1");
}

TEST_F(DriverFault, ALargeBoardIsClearedInPieces) {
    EXPECT_EXIT(run_with({0, 0, 0, SIZE_MAX, 256 << 20}, Topology::wrap(1 << 16, 33'000)), ends,
                "right cells from context 1");
}

TEST_F(DriverFault, ABoardThatDoesNotFitIsRefusedWithBothSizes) {
    EXPECT_EXIT(run_with({0, 0, 0, SIZE_MAX, SIZE_MAX, 1 << 20}, Topology::wrap(4096, 4096)), ends,
                "too large for the device: it takes 2 MB, and .* has room for 1 MB");
}

}  // namespace
}  // namespace life
