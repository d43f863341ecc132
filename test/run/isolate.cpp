// Watches a child process until it ends or must be stopped, and collects its result.

#include "isolate.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "../explain/text.h"
#include "encoding.h"
#include "process.h"
#include "time_limit.h"

namespace kata {

static void transfer(Codec& codec, Job& job) {
    codec(job.kind, job.name, job.boards, job.ticks, job.world);
}

static void transfer(Codec& codec, Message& message) {
    codec(message.kind, message.text, message.other, message.line);
}

namespace {

constexpr int milliseconds_between_checks = 10;

double seconds_of_children = 0;

void shorten_flood(std::string& printed) {
    constexpr std::size_t head = 1U << 16U;
    constexpr std::size_t tail = 1U << 10U;
    if (printed.size() <= head + 2 * tail) return;
    printed.replace(head, printed.size() - head - tail,
                    "\n[more than 64 kB was printed; the middle is left out]\n");
}

void read_shared_state(JobResult& result) {
    result.messages = decode_all<Message>({shared->text, shared->text_size});
    Fault& fault = result.fault;
    if (!was_stopped(fault.cause) && shared->cause != Cause::none)
        fault = {shared->cause, {}, shared->detail, shared->amount};
    fault.culprit = shared->culprit;
    for (int sample = 0; sample < shared->samples; ++sample) {
        std::vector<void*>& stack = fault.stacks.emplace_back();
        for (void** call = shared->stacks[sample]; *call != nullptr; ++call) stack.push_back(*call);
    }
}

JobResult watch_child(double seconds) {
    JobResult result;
    Fault& fault = result.fault;
    TimeLimit limit(seconds);
    Usage usage;
    ProcessEnd end;
    for (double checked_at = clock_seconds();;) {
        end = wait_for_child(milliseconds_between_checks, result.printed);
        shorten_flood(result.printed);

        // After a longer gap it was this process that was held up, as when a laptop sleeps.
        const double gap = clock_seconds() - checked_at;
        const double longest_gap = 2 * milliseconds_between_checks / 1000.0;
        checked_at += gap;
        usage = {shared->processor_seconds,
                 usage.clock_seconds + (gap < longest_gap ? gap : longest_gap), shared->memory_mb,
                 shared->returns, shared->cells_ahead};
        if (end.has_ended) break;
        fault.cause = limit.check(usage);
        fault.amount =
            fault.cause == Cause::memory ? usage.memory_mb : static_cast<int>(usage.seconds());
        if (!fault) continue;

        // Stopping a child can wake it from a wait, and what it does after that does not count.
        const std::size_t text_size = shared->text_size;
        const Culprit culprit = shared->culprit;
        stop_child();
        while (!wait_for_child(milliseconds_between_checks, result.printed).has_ended) continue;
        shared->text_size = text_size;
        shared->culprit = culprit;
        break;
    }
    seconds_of_children += usage.seconds();
    if (!fault && end.signal != 0) fault = {Cause::signal, {}, "", end.signal};
    if (!fault && (!shared->finished || end.exit_code != 0))
        fault = {Cause::exit, {}, "", end.exit_code};
    read_shared_state(result);
    release_child();
    return result;
}

JobResult call_in_this_process(const Job& job) {
    shared = static_cast<SharedState*>(std::calloc(1, sizeof(SharedState)));
    try {
        run_job(job);
    } catch (...) {
        note_exception();
    }
    JobResult result;
    read_shared_state(result);
    std::free(shared);
    shared = nullptr;
    return result;
}

}  // namespace

JobResult isolate(const Job& job, double seconds) {
    const double left = seconds_for_the_run - seconds_spent();
    if (left <= 0) return {{}, {Cause::not_run}, ""};
    if (!isolating) return call_in_this_process(job);
    std::fflush(nullptr);
    if (!start_child(encode(job))) return watch_child(seconds < left ? seconds : left);
    listen_for_faults();

    // This job is to go on to main(), which ends the child.
    if (job.kind == Job::start_up) return {};
    run_child(job);
}

void run_child(const Job& job) {
    // A forked child has the test framework's calls on its stack, and must never return into them.
    struct EndIfUnwound {
        ~EndIfUnwound() { std::_Exit(1); }
    } const guard;
#ifdef _WIN32
    try {
        run_job(job);
    } catch (...) {
        note_exception();
    }
#else
    // Nothing catches an exception here, so that the stack still shows where it was thrown.
    run_job(job);
#endif
    shared->finished = true;
    exit_child();
}

Job job_of_this_child() {
    const std::vector<Job> jobs = decode_all<Job>({shared->text, shared->text_size});
    shared->text_size = 0;
    return jobs.empty() ? Job{Job::start_up} : jobs[0];
}

bool is_for_the_screen(const char* command) {
    return command != nullptr && is_one_of(command, {"cls", "CLS", "clear", "pause", "PAUSE"});
}

double seconds_spent() { return seconds_of_children + processor_seconds(); }

void send_to_parent(const Message& message) {
    const std::string text = encode(message);
    if (shared == nullptr || shared->text_size + text.size() > sizeof shared->text) return;
    std::memcpy(shared->text + shared->text_size, text.data(), text.size());
    shared->text_size += text.size();
}

void note_culprit(Culprit culprit) {
    if (shared != nullptr) shared->culprit = culprit;
}

void note_progress(int cells_ahead) {
    if (shared == nullptr) return;
    shared->cells_ahead = cells_ahead;
    shared->returns = shared->returns + 1;
}

}  // namespace kata
