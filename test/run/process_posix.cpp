// Child processes on Linux, macOS and other POSIX systems. A child is a fork of this process.

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "../explain/text.h"
#include "process.h"

// A solution may have a global variable named `read` or `open`, and the linker would send a plain
// call to that variable. So a function with such an everyday name is looked up in the C library.
#define FROM_LIBC(function) reinterpret_cast<decltype(&::function)>(dlsym(RTLD_NEXT, #function))

#ifdef KATA_SANITIZED
extern "C" void __sanitizer_set_report_fd(long descriptor);
#endif

namespace kata {
namespace {

pid_t child = 0;
pid_t parent = 0;
int output_pipe[2];

int null_device() {
    static const int descriptor = FROM_LIBC(open)("/dev/null", O_RDWR);
    return descriptor;
}

void copy_usage(const rusage& usage) {
    shared->processor_seconds =
        static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
        static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
#ifdef __APPLE__
    shared->memory_mb = static_cast<int>(usage.ru_maxrss >> 20U);
#else
    shared->memory_mb = static_cast<int>(usage.ru_maxrss >> 10U);
#endif
}

// POSIX has no call that gives the usage of a running child, so the child reports its own.
void report_usage(int /*signal*/) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    copy_usage(usage);
}

void handle(int signal, void (*handler)(int)) {
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

void set_up_child() {
    child = getpid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(null_device(), STDIN_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(output_pipe[1], stream);
    FROM_LIBC(close)(output_pipe[0]);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const rlimit no_core_files{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_files);
#ifdef KATA_SANITIZED
    // The start of a sanitizer's report would pass for something that the solution printed.
    __sanitizer_set_report_fd(FROM_LIBC(open)("/dev/null", O_WRONLY));
#endif
    handle(SIGURG, [](int) { sample_stack(); });
    handle(SIGPROF, [](int signal) {
        // If the parent was killed, nobody else would stop an endless loop.
        if (getppid() != parent) std::_Exit(1);
        report_usage(signal);
    });
    const itimerval every_10_ms{{0, 10'000}, {0, 10'000}};
    setitimer(ITIMER_PROF, &every_10_ms, nullptr);
}

// Returns false if nothing came.
bool read_output(int milliseconds, std::string& printed) {
    static const auto poll_in_libc = FROM_LIBC(poll);
    static const auto read_in_libc = FROM_LIBC(read);
    pollfd watched{output_pipe[0], POLLIN, 0};
    if (poll_in_libc(&watched, 1, milliseconds) <= 0) return false;
    char buffer[1U << 16U];
    const ssize_t size = read_in_libc(output_pipe[0], buffer, sizeof buffer);
    if (size > 0) printed.append(buffer, size);

    // The child has closed its end, so poll() no longer waits. It is usually about to exit.
    if (size <= 0 && milliseconds > 0) usleep(50);
    return size > 0;
}

double seconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

void prepare_process() {
#ifdef __APPLE__
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
    kinfo_proc process{};
    std::size_t size = sizeof process;
    debugged = sysctl(question, 4, &process, &size, nullptr, 0) == 0 &&
               (process.kp_proc.p_flag & P_TRACED) != 0;
#else
    if (std::FILE* status = std::fopen("/proc/self/status", "r")) {
        for (char line[200]; std::fgets(line, sizeof line, status) != nullptr;) {
            if (starts_with(line, "TracerPid:"))
                debugged = std::strtol(line + 10, nullptr, 10) != 0;
        }
        std::fclose(status);
    }
#endif
}

bool start_child(const std::string& /*encoded_job*/) {
    void* memory =
        mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    parent = getpid();
    child = memory != MAP_FAILED && FROM_LIBC(pipe)(output_pipe) == 0 ? FROM_LIBC(fork)() : -1;
    if (child < 0) {
        std::perror("The tests cannot start a process");
        std::_Exit(2);
    }
    shared = static_cast<SharedState*>(memory);
    const bool in_child = child == 0;
    if (in_child) shared->cells_ahead = no_board;
    if (in_child) set_up_child();
    FROM_LIBC(close)(output_pipe[1]);
    return in_child;
}

ProcessEnd wait_for_child(int milliseconds, std::string& printed) {
    read_output(milliseconds, printed);
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, WNOHANG, &usage) != child) return {};
    copy_usage(usage);

    // The number of reads is limited, since a process that the child left behind may print on.
    for (int reads = 0; reads < 4 && read_output(0, printed);) ++reads;
    return {true, WIFSIGNALED(status) ? WTERMSIG(status) : 0, WEXITSTATUS(status)};
}

// The calls that all the samples share show which loop never ends. The pauses differ in length, so
// that the samples do not always land on the same line of the loop.
void stop_child() {
    const auto send = FROM_LIBC(kill);
    const double deadline = clock_seconds() + 0.3;
    for (int asked = 0;
         shared->samples < SharedState::most_samples && clock_seconds() < deadline;) {
        std::string ignored;
        read_output(0, ignored);
        usleep(100 + 37 * asked);
        if (shared->samples >= asked && send(child, SIGURG) == 0) ++asked;
    }
    send(child, SIGKILL);
}

void release_child() {
    FROM_LIBC(close)(output_pipe[0]);
    munmap(shared, sizeof(SharedState));
    shared = nullptr;
}

bool is_child() { return child == getpid(); }

void exit_child() {
    FROM_LIBC(exit)(0);
    std::_Exit(0);
}

void set_muted(bool muted) {
    static const int usual[] = {FROM_LIBC(dup)(STDOUT_FILENO), FROM_LIBC(dup)(STDERR_FILENO)};
    std::fflush(nullptr);
    dup2(muted ? null_device() : usual[0], STDOUT_FILENO);
    dup2(muted ? null_device() : usual[1], STDERR_FILENO);
}

void run_on_large_stack(void (*function)()) {
    pthread_attr_t large;
    pthread_attr_init(&large);
    pthread_attr_setstacksize(&large, 256U << 20U);
    const auto call = [](void* pointer) -> void* {
        (*static_cast<void (**)()>(pointer))();
        return nullptr;
    };
    pthread_t thread{};
    if (pthread_create(&thread, &large, call, static_cast<void*>(&function)) != 0)
        return function();
    pthread_join(thread, nullptr);
}

void catch_crashes() {
    // A handler needs a stack of its own when recursion has used up the real one.
    static char spare_stack[1U << 17U];
    stack_t stack{};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    for (const int crash : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
        handle(crash, [](int signal) {
            note_fault(Cause::signal, "", signal);
            handle(signal, SIG_DFL);
            pthread_kill(pthread_self(), signal);
        });
    }
}

void sample_stack() {
    if (shared->samples == SharedState::most_samples) return;
    const auto add_call = [](_Unwind_Context* frame, void* depth) {
        // The symbolizer expects a return address, which lies just after the instruction.
        int is_exact = 0;
        const auto address = _Unwind_GetIPInfo(frame, &is_exact);
        int& calls = *static_cast<int*>(depth);
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        shared->stacks[shared->samples][calls++] = reinterpret_cast<void*>(address + is_exact);
        return calls < SharedState::most_calls ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    int depth = 0;
    _Unwind_Backtrace(add_call, &depth);
    shared->samples = shared->samples + 1;
}

double clock_seconds() { return seconds_on(CLOCK_MONOTONIC); }

double processor_seconds() { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }

}  // namespace kata

// This replaces the C library's function. It is weak, since a solution may use the name.
extern "C" __attribute__((weak)) int system(const char* command) {
    return kata::is_for_the_screen(command) ? 0 : FROM_LIBC(system)(command);
}
