// How a program with a solution in it starts and ends.

// prelude.h has renamed main(), so that a solution may have one of its own.
#undef main

#include <cstdio>
#include <cstdlib>

#include "../explain/explain.h"
#include "judge.h"
#include "process.h"

namespace kata {
namespace {

int argument_count = 0;
char** argument_values = nullptr;

// A child that is a new process finds its job before main(), and does it afterward.
const Job* pending_job = nullptr;

void run_and_exit() {
    if (!isolating) listen_for_faults();
    const int status = run_program(argument_count, argument_values);
    std::fflush(nullptr);

    // The jobs have already run the solution's destructors, where a crash could be explained.
    if (isolating) std::_Exit(status);
    std::exit(status);
}

// A solution's global variables are built before main(), and that can fail too. So a child process
// builds them first.
void try_global_variables() {
    JobResult result = isolate({Job::start_up});
    if (is_child()) return;
    if (result.fault) {
        Record record{"Start.before_main", Record::failed};
        result.fault.culprit = Culprit::global_variable;
        record.printed = printable_lines(result.printed);
        add_fault(record, result.fault);
        store(record);
        std::fputs((describe(record) + look_at(record)).c_str(), stderr);
        std::_Exit(1);
    }
    // What they print must neither pass for the name of a test, nor control the terminal.
    std::fputs(printable_lines(result.printed).c_str(), stderr);
    set_muted(true);
}

}  // namespace

void start_up() {
    prepare_process();
    if (is_child()) {
        isolating = true;
        pending_job = new Job(job_of_this_child());
        listen_for_faults();
        if (pending_job->kind != Job::start_up) set_muted(true);
        return;
    }
    begin_records();

    // A debugger would stay with the parent, and never see the solution.
#ifndef KATA_IN_PROCESS
    isolating = !debugged;
#endif
    if (isolating) try_global_variables();
}

}  // namespace kata

int main(int count, char** arguments) {
    using namespace kata;
    if (is_child() && (pending_job == nullptr || pending_job->kind == Job::start_up)) {
        std::fflush(nullptr);
        shared->finished = true;
        std::_Exit(0);
    }
    if (isolating) set_muted(false);
    if (is_child()) run_child(*pending_job);
    argument_count = count;
    argument_values = arguments;
    run_on_large_stack(run_and_exit);

    // Only a solution that ends its thread comes here.
    return 1;
}
