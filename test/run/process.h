#pragma once

// What isolate() needs from the operating system. process_posix.cpp and process_windows.cpp each
// provide all of it. There is at most one child process at a time.

#include "isolate.h"

namespace kata {

// Memory that a child shares with its parent. A fault is noted here without using the heap, which
// the solution may have ruined.
struct SharedState {
    static constexpr int most_samples = 24;
    static constexpr int most_calls = 64;

    volatile long returns;
    volatile int cells_ahead;
    volatile int samples;
    volatile double processor_seconds;  // The child updates these two every 10 ms.
    volatile int memory_mb;

    bool finished;
    Culprit culprit;
    Cause cause;
    int amount;
    char detail[800];
    void* stacks[most_samples][most_calls + 1];

    // This holds the encoded messages. Where there is no fork(), it first holds the encoded job.
    std::size_t text_size;
    char text[1U << 25U];
};

// This is null except while a job runs.
inline SharedState* shared = nullptr;

// Prepares this process, before any global variable of the solution is built. It sets `debugged`.
// If this process was started as a child, it also sets `shared`.
void prepare_process();

// Sets `shared`, and starts a child. As fork() does, it may also return in that child, with true.
bool start_child(const std::string& encoded_job);

struct ProcessEnd {
    bool has_ended = false;
    int signal = 0;
    int exit_code = 0;
};

// Waits up to this long for the child to end, and adds what it has printed to `printed`.
ProcessEnd wait_for_child(int milliseconds, std::string& printed);

// Asks the child to sample its stack, where the system allows that, and then ends it.
void stop_child();

// Frees what start_child() took, `shared` too.
void release_child();

// True in the child itself. It is false in a process that the child starts, as for a death test.
bool is_child();

// Ends a child in the usual way, so that destructors run and coverage tools write their files.
[[noreturn]] void exit_child();

// Sends standard output and standard error nowhere, or back to where they went before.
void set_muted(bool muted);

// A game lies on the stack, and may hold large arrays.
void run_on_large_stack(void (*function)());

// Makes each kind of crash call note_fault().
void catch_crashes();

// Adds the present call stack to `shared`.
void sample_stack();

// Seconds on a clock that never jumps.
double clock_seconds();

// The processor time of this process.
double processor_seconds();

// The rest is the same on every system.

// faults.cpp. In a child, note_fault() does not return.
void listen_for_faults();
void note_fault(Cause cause, const char* detail, int amount = 0);
void note_exception();
[[noreturn]] void library_check_failed(const char* condition);

// True for a command that only clears the screen or waits for a key. Beginners put these in tick(),
// where each call would start a shell, thousands of times over. So system() skips them.
bool is_for_the_screen(const char* command);

// isolate.cpp. Runs the job that this child was started for, and ends the process.
[[noreturn]] void run_child(const Job& job);
Job job_of_this_child();

}  // namespace kata
