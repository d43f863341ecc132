// Builds and tests one solution. A right one is also timed, checked for leaks and given advice.

#include <algorithm>
#include <sstream>

#include "explain/wording.h"
#include "kata/review/review.h"
#include "kata/trace/trace.h"

namespace kata {
namespace {

std::optional<Speed> measure_speed(const Workspace& workspace) {
    if (!workspace.make("timer").succeeded()) return std::nullopt;
    const std::string small = std::to_string(Speed::small_side);
    const std::string large = std::to_string(Speed::large_side);
    const ProcessResult outcome =
        workspace.run({workspace.program("timer"), small, large}, {10, 2048});
    double times[2][2] = {};
    for (const int size : {0, 1}) {
        const std::string opening = "\nside " + (size == 0 ? small : large) + " takes ";
        std::string against;
        std::istringstream(between(outcome.output, opening, "\n")) >> times[size][0] >> against >>
            times[size][1];
        if (times[size][0] <= 0 || times[size][1] <= 0) return std::nullopt;
    }
    return Speed{times[1][0] / times[1][1], times[1][0] / times[0][0]};
}

Evidence hottest_line(const Workspace& workspace) {
    if (!workspace.make("one-game").succeeded()) return {};
    workspace.run({workspace.program("one-game"), "hottest"}, {20},
                  {"GAME_OF_LIFE_RECORDS=../scratch/hottest"});
    const Records records = records_in(workspace.collect("hottest"));
    return records.empty() ? Evidence() : place_of_fault(workspace.sources(), records[0]);
}

std::string place_of(const Evidence& evidence) {
    return evidence.line == 0
               ? ""
               : printable(evidence.file) + ", line " + std::to_string(evidence.line);
}

// Looking for a leak takes another build, so it is done only for code that allocates memory itself.
std::vector<Finding> leaks(const Workspace& workspace, const Build& solution) {
    bool allocates = false;
    for (const std::string& file : solution.files) {
        for (const Token& token : tokens_of(workspace.sources().find(file)->text)) {
            allocates = allocates || is_one_of(token.text, {"new", "malloc", "calloc", "realloc",
                                                            "make_shared", "release"});
        }
    }
    if (!allocates || !workspace.make("one-game").succeeded()) return {};
    const ProcessResult outcome =
        workspace.run({workspace.program("one-game"), "0110/1100/0100/0000/", "2"}, {10},
                      {"ASAN_OPTIONS=detect_leaks=1:abort_on_error=0:malloc_context_size=30:fast_"
                       "unwind_on_malloc=0:stack_trace_format=@%l@%s"});
    for (const std::string& line : split(between(outcome.output, " leak of ", "\n\n"), '\n')) {
        Evidence frame{line.substr(line.rfind('@') + 1)};
        std::istringstream(between(line, "@", "@")) >> frame.line;
        if (workspace.sources().find(frame.file) == nullptr) continue;
        return {{place_of(frame),
                 "memory allocated here is never freed. That gives no wrong board, so the verdict "
                 "stands"}};
    }
    return {};
}

std::vector<Finding> sanitizer_findings(const Workspace& workspace, const Record& test) {
    const char* finding = test.cause == Cause::bad_index ? "an index is out of range"
                          : test.cause == Cause::overread
                              ? "memory outside an array or vector is used"
                          : test.cause == Cause::stale_memory ? "memory is used after it is gone"
                          : test.cause == Cause::undefined    ? "the behavior is undefined"
                          : test.cause == Cause::signal       ? "the program crashes"
                                                              : nullptr;
    if (finding == nullptr) return {};
    return {{place_of(place_of_fault(workspace.sources(), test)), finding}};
}

// Such a solution gets every board right, so its author is ready for advice.
bool fails_only_on_copying(const Records& tests) {
    return std::all_of(tests.begin(), tests.end(), [](const Record& test) {
        return test.outcome != Record::failed || contains(test.name, "goes_its_own_way");
    });
}

Advice advice_on(const Workspace& workspace, const Build& solution, Symptom symptom) {
    const auto run = [&workspace](const Words& line) { return workspace.run(line, {30, 4096}); };
    return advice_for(
        {workspace.sources(), solution.files, solution.warnings, workspace.standard(), run},
        symptom);
}

}  // namespace

void check_machine(ReviewOptions& options) {
    if (options.unconfined) {
        options.trust = Trust::unconfined;
        options.caveats.emplace_back(
            "This run is not confined: the solutions can reach your files and the network.");
    } else if (const std::string obstacle = obstacle_to_confinement(); !obstacle.empty()) {
        throw UserError(
            "nothing was run, since solutions cannot be confined: " + obstacle +
            "\nTo run them with your files and network all the same, add --unconfined.");
    }
    // The reference solution goes first, so that no student is blamed for what this machine lacks.
    const Workspace workspace(reference_sources(), options.trust, options.standard);
    const Build reference = build(workspace);
    const Records tests = reference.program.empty()
                              ? Records()
                              : run_tests(workspace, reference.program, "Example.*");
    if (count(tests, Record::passed) != 1) {
        throw UserError(
            "no solution can be judged here, since the reference solution does not pass:\n" +
            reference.first_error + short_verdict(tests));
    }
    options.has_sanitizers = workspace.has_sanitizers();
    if (!options.has_sanitizers) options.caveats.push_back(trimmed(without_sanitizers));
    if (clang_query().empty()) {
        options.caveats.emplace_back(
            "clang-query (in the package clang-tools) is not installed. So the advice comes only "
            "from compiler warnings and directives, and no approach or cause of slowness is "
            "named.");
    }
}

Words examine(Workspace& workspace, const ReviewOptions& options, Review& review) {
    const Build solution = build(workspace);
    if (solution.program.empty()) {
        review.verdict = Review::does_not_compile;
        review.sentence = solution.sentence;
        review.first_error = solution.first_error;
        return {};
    }
    if (!solution.caution.empty()) review.notes.push_back(solution.caution);
    review.tests =
        run_tests(workspace, solution.program, "*", options.mark ? explain_every_group : Words());
    if (const Record* failure = first(review.tests, Record::failed)) {
        review.verdict = Review::fail;
        const trace::Trace trace = trace::trace_of(workspace, solution, *failure, options.where);
        review.evidence = trace::lines_to_look_at(trace);
        review.trace = trace::describe_counts(trace) + trace::describe_visits(trace);
        review.findings = sanitizer_findings(workspace, *failure);
        // For any other failure, advice on style can wait until the solution is right.
        if (fails_only_on_copying(review.tests))
            review.advice = advice_on(workspace, solution, Symptom::copying);
        return solution.files;
    }
    const Record* late = worst(review.tests);
    review.verdict = late != nullptr ? Review::incomplete : Review::pass;
    review.findings = leaks(workspace, solution);
    review.speed = measure_speed(workspace);
    const bool is_slow = late != nullptr || !review.speed || is_far_slower(*review.speed);
    review.advice = advice_on(workspace, solution, is_slow ? Symptom::slow : Symptom::none);
    if (is_slow) {
        const Evidence hottest =
            late != nullptr ? place_of_fault(workspace.sources(), *late) : hottest_line(workspace);
        if (hottest.line > 0) review.evidence = {hottest};
    }
    return solution.files;
}

}  // namespace kata
