#pragma once

// The one way in which a solution is run. isolate() gives a job to a child process, and returns
// what the job reported, what it printed and how it ended.

#include "record.h"

namespace kata {

// A job is data, so that a system without fork() can hand it to a new process.
struct Job {
    enum Kind {
        start_up,     // Only builds the global variables.
        named,        // The program's run_named_job() knows what `name` means. Often it is a test.
        last_boards,  // Plays each board for `ticks` ticks, and reports the last generation.
        first_wrong,  // Plays one board, and reports each generation up to a wrong one.
        experiment,   // Runs the experiment `name` of explain/experiments.cpp on one board.
    };

    Kind kind = named;
    std::string name = {};
    Boards boards = {};
    int ticks = 0;
    World world = {};
};

// A job reports as it goes, in case it does not live to the end.
struct Message {
    enum Kind {
        game_started,  // `text` is the board.
        world_chosen,  // `text` is the encoded World of the game that has just started.
        matched,       // A comparison found the expected board.
        mismatched,    // `text` is the board that came back, and `other` the expected one.
        board,         // `text` is a generation.
        check_failed,  // `text` has the framework's words, and `other` is the file.
        skipped,       // The same.
        property,      // `text` is the value, and `other` the key.
    };

    Kind kind = board;
    std::string text = {};
    std::string other = {};
    int line = 0;
};

// The members mean the same as in a Record.
struct Fault {
    Cause cause = Cause::none;
    Culprit culprit = Culprit::solution;
    std::string detail = {};
    int amount = 0;

    // Each stack has the innermost call first. A job that was stopped has many samples.
    std::vector<std::vector<void*>> stacks = {};

    explicit operator bool() const { return cause != Cause::none; }
};

struct JobResult {
    std::vector<Message> messages;
    Fault fault;
    std::string printed;
};

// The rule of time, which the instructions state. These are seconds of processor time.
inline constexpr double seconds_for_a_test = 10;

JobResult isolate(const Job& job, double seconds = seconds_for_a_test);

// If this is false, as under a debugger, isolate() simply calls the job.
inline bool isolating = false;
inline bool debugged = false;

// What this program and its jobs have used so far, and the most that they may use together. Only
// Exercism's runner and the score of a student's tests set such a limit.
double seconds_spent();
inline double seconds_for_the_run = 1e9;

// A job calls these three.
void send_to_parent(const Message& message);
void note_culprit(Culprit culprit);

// Says that the solution has returned, and that it works on a board of this size next.
void note_progress(int cells_ahead);
inline constexpr int no_board = -1;

// jobs.cpp does the work of a job, in whichever process calls it.
void run_job(const Job& job);

// Each kind of test program defines these two. main() calls the first.
int run_program(int count, char** arguments);
void run_named_job(const Job& job);

}  // namespace kata
