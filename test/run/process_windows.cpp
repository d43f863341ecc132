// Child processes on Windows. A child is this program started anew, inside a job object that limits
// its time and memory. An environment variable tells it where the shared memory is.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <crtdbg.h>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "process.h"
#include "time_limit.h"

namespace kata {
namespace {

constexpr const char* memory_variable = "GAME_OF_LIFE_SHARED_MEMORY";

bool started_as_child = false;
HANDLE memory = nullptr;
HANDLE output = nullptr;
HANDLE job_object = nullptr;
HANDLE child = nullptr;

void require(bool succeeded) {
    if (succeeded) return;
    std::fprintf(stderr, "The tests cannot start a process: Windows error %lu\n", GetLastError());
    std::_Exit(2);
}

void map_shared_state() {
    shared = static_cast<SharedState*>(MapViewOfFile(memory, FILE_MAP_ALL_ACCESS, 0, 0, 0));
    require(shared != nullptr);
}

// The parent stops a child first, and can then say why. These wider limits hold if it cannot, as
// when one allocation asks for all the memory that there is.
void create_job_object() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
        JOB_OBJECT_LIMIT_PROCESS_TIME | JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart =
        static_cast<LONGLONG>(2 * seconds_for_a_test * 1e7);
    limits.ProcessMemoryLimit = SIZE_T{2} * TimeLimit::most_memory_mb << 20U;
    job_object = CreateJobObjectW(nullptr, nullptr);
    require(job_object != nullptr &&
            SetInformationJobObject(job_object, JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits));
}

// Returns false if nothing came. The carriage returns of Windows' line ends are dropped.
bool read_output(std::string& printed) {
    char buffer[1U << 16U];
    DWORD size = 0;
    if (!PeekNamedPipe(output, nullptr, 0, nullptr, &size, nullptr) || size == 0) return false;
    if (!ReadFile(output, buffer, sizeof buffer, &size, nullptr)) return false;
    for (DWORD at = 0; at < size; ++at) {
        if (buffer[at] != '\r') printed += buffer[at];
    }
    return true;
}

// A child reports its own usage, as on POSIX, since Wine cannot tell a parent about it. It also
// flushes its output, so that what it printed before an endless loop is not lost.
DWORD WINAPI report_usage(void* /*unused*/) {
    for (;; Sleep(10)) {
        PROCESS_MEMORY_COUNTERS counters = {};
        K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
        shared->memory_mb = static_cast<int>(counters.PeakWorkingSetSize >> 20U);
        shared->processor_seconds = processor_seconds();
        std::fflush(stdout);
    }
}

// A process that crashes ends with a code that says why. The top two bits of such a code are set.
int signal_for(DWORD exit_code) {
    if (exit_code == EXCEPTION_ACCESS_VIOLATION || exit_code == EXCEPTION_STACK_OVERFLOW)
        return SIGSEGV;
    if (exit_code == EXCEPTION_INT_DIVIDE_BY_ZERO) return SIGFPE;
    if (exit_code == EXCEPTION_ILLEGAL_INSTRUCTION) return SIGILL;
    return exit_code >> 28U == 0xC ? SIGABRT : 0;
}

// Windows and Microsoft's C library would each open a dialog box for a crash, and wait for a click.
void forbid_dialog_boxes() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
#ifdef _MSC_VER
    _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
#ifdef _DEBUG
    _CrtSetReportHook([](int kind, char* message, int* /*result*/) -> int {
        if (kind != _CRT_WARN) library_check_failed(message);
        return FALSE;
    });
#endif
#endif
}

}  // namespace

void prepare_process() {
    debugged = IsDebuggerPresent() != 0;
    if (!debugged) forbid_dialog_boxes();
    char number[32];
    if (GetEnvironmentVariableA(memory_variable, number, sizeof number) == 0) return;

    // A process that this child starts, as for a death test, must not take itself for the child.
    SetEnvironmentVariableA(memory_variable, nullptr);
    started_as_child = true;
    memory = ULongToHandle(std::strtoul(number, nullptr, 10));
    map_shared_state();
    CreateThread(nullptr, 1U << 16U, report_usage, nullptr, STACK_SIZE_PARAM_IS_A_RESERVATION,
                 nullptr);
}

bool start_child(const std::string& encoded_job) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
    memory = CreateFileMappingW(INVALID_HANDLE_VALUE, &inherited, PAGE_READWRITE, 0,
                                sizeof(SharedState), nullptr);
    require(memory != nullptr && encoded_job.size() <= sizeof shared->text);
    map_shared_state();
    std::memcpy(shared->text, encoded_job.data(), encoded_job.size());
    shared->text_size = encoded_job.size();
    shared->cells_ahead = no_board;

    STARTUPINFOW streams = {};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    &inherited, OPEN_EXISTING, 0, nullptr);
    require(CreatePipe(&output, &streams.hStdOutput, &inherited, 1U << 20U));
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, 0);
    streams.hStdError = streams.hStdOutput;

    // The child is suspended until it is in the job object, so that no code runs without limits.
    static wchar_t program[1U << 15U];
    PROCESS_INFORMATION started = {};
    create_job_object();
    SetEnvironmentVariableA(memory_variable, std::to_string(HandleToULong(memory)).c_str());
    require(GetModuleFileNameW(nullptr, program, sizeof program / sizeof *program) != 0 &&
            CreateProcessW(program, nullptr, nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                           nullptr, &streams, &started) &&
            AssignProcessToJobObject(job_object, started.hProcess));
    SetEnvironmentVariableA(memory_variable, nullptr);
    child = started.hProcess;
    ResumeThread(started.hThread);
    for (HANDLE handle : {started.hThread, streams.hStdInput, streams.hStdOutput})
        CloseHandle(handle);
    return false;
}

ProcessEnd wait_for_child(int milliseconds, std::string& printed) {
    const bool has_ended =
        WaitForSingleObject(child, read_output(printed) ? 0 : milliseconds) == WAIT_OBJECT_0;
    if (!has_ended) return {};

    // The number of reads is limited, since a process that the child left behind may print on.
    for (int reads = 0; reads < 20 && read_output(printed);) ++reads;
    DWORD exit_code = 0;
    GetExitCodeProcess(child, &exit_code);
    return {true, signal_for(exit_code), static_cast<int>(exit_code)};
}

void stop_child() { TerminateJobObject(job_object, 1); }

void release_child() {
    UnmapViewOfFile(shared);
    shared = nullptr;
    for (HANDLE handle : {memory, output, child, job_object}) CloseHandle(handle);
}

bool is_child() { return started_as_child; }

void exit_child() { std::exit(0); }

void set_muted(bool muted) {
    static const int usual[] = {_dup(1), _dup(2)};
    static const int null_device = _open("NUL", _O_WRONLY);
    std::fflush(nullptr);
    _dup2(muted ? null_device : usual[0], 1);
    _dup2(muted ? null_device : usual[1], 2);
}

// kata.cmake has asked the linker for a large stack.
void run_on_large_stack(void (*function)()) { function(); }

void catch_crashes() {
    for (const int crash : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
        std::signal(crash, [](int signal) {
            note_fault(Cause::signal, "", signal);

            // The usual exit code of abort() is 3, which would mean "incomplete".
            std::_Exit(1);
        });
    }
}

// Without the sanitizers' symbolizer, a stack could not be turned into lines.
void sample_stack() {}

double clock_seconds() { return static_cast<double>(GetTickCount64()) / 1000; }

double processor_seconds() {
    FILETIME created = {}, ended = {}, kernel = {}, user = {};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    double seconds = 0;
    for (const FILETIME& time : {kernel, user})
        seconds += (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
    return seconds;
}

}  // namespace kata

// This replaces the C library's function. Microsoft's compiler does not allow that.
#ifndef _MSC_VER
extern "C" int system(const char* command) {
    if (command == nullptr) return 1;
    const std::wstring wide(command, command + std::strlen(command));
    return kata::is_for_the_screen(command) ? 0 : _wsystem(wide.c_str());
}
#endif
