// Runs the tests that only a mark needs: the teacher's own, and those that show what a solution
// that does nothing would earn.

#include <algorithm>

#include "explain/wording.h"
#include "kata/review/marks/marks.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// Links and runs one of the teacher's compiled files. It enters the workspace only after the
// solution is compiled, so that no #include can reach it, and hold() removes it again.
Records run_object(Workspace& workspace, const std::string& object) {
    workspace.make("game-of-life");
    workspace.place("build/private/tests.o", object);
    const ProcessResult linked = workspace.make("private-program");
    if (!linked.succeeded()) throw UserError(printable_lines(linked.output));
    const fs::path program = workspace.program("private/private-program");
    Records tests = run_tests(workspace, program, "*", explain_every_group);
    workspace.hold(workspace.sources());
    return tests;
}

// A stage's tests count as one group, such as "stage wrap".
Records with_stage(Records tests, const StageResult& result) {
    const std::string group = "stage " + result.stage.name;
    if (result.built.program.empty()) throw UserError("the tests of " + group + " did not run");
    for (const Record& test : result.tests) tests.emplace_back(test).name = group + "." + test.name;
    return tests;
}

}  // namespace

bool Marker::counts(const Stage& stage) const {
    return std::find(stages_.begin(), stages_.end(), stage.name) != stages_.end();
}

// Runs the tests on two solutions that do nothing useful, to learn which tests earn no points.
Marker::Marker(const ReviewOptions& options) : stages_(options.stages) {
    Workspace workspace(reference_sources(), options.trust, options.standard, options.threads);
    for (const std::string& file : options.tests) add_teachers_file(workspace, file);
    const std::string code = read_file(installation().data / "tools/kata/programs/idle.h");
    Records idle = run_all(workspace, code);
    const Records cleared = records_for(idle, run_all(workspace, "#define KATA_CLEARS\n" + code));
    for (std::size_t at = 0; at < idle.size(); ++at) {
        if (cleared[at].outcome == Record::passed) idle[at] = cleared[at];
    }
    scheme_ = read_scheme(options.scheme, idle);
}

void Marker::add_teachers_file(Workspace& reference, const std::string& file) {
    reference.make("game-of-life");
    reference.place("build/private/tests.cpp", decoded(read_file(file), shown(file)));
    const ProcessResult made = reference.make("private-tests");
    if (!made.succeeded())
        throw UserError(shown(file) + " does not compile:\n" + printable_lines(made.output));
    objects_.push_back(
        read_file(reference.program("CMakeFiles/private-tests.dir/private/tests.cpp.o")));
    const Records tests = run_object(reference, objects_.back());
    if (count(tests, Record::passed) == 0 || exit_code_for(tests) != 0)
        throw UserError(shown(file) +
                        " needs tests that the reference solution passes: " + short_verdict(tests));
    const Records earlier = teachers_tests_;
    for (const Record& test : tests) {
        bool is_taken = !step_of(test).empty();
        for (const Record& other : earlier) is_taken |= other.group() == test.group();
        if (is_taken) throw UserError(shown(file) + ": another group is named " + test.group());
        if (test.outcome == Record::passed) teachers_tests_.push_back(test);
    }
}

// Only the outcomes and the mistakes are kept, since any text or board could give a test away.
Records Marker::with_teachers_tests(Workspace& workspace, Records tests) const try {
    Records ran;
    for (const std::string& object : objects_) {
        for (const Record& test : run_object(workspace, object)) ran.push_back(test);
    }
    for (const Record& test : records_for(teachers_tests_, ran)) {
        Record& kept =
            tests.emplace_back(Record{test.name, test.outcome, "This test is your teacher's.\n"});
        kept.mistakes = test.mistakes;
        kept.missed = test.missed;
        kept.doubled = test.doubled;
        kept.skipped_sides = test.skipped_sides;
        kept.mistakes_account_for_it = test.mistakes_account_for_it;
    }
    return tests;
} catch (const UserError&) {
    throw UserError("the teacher's tests cannot be run with this solution");
}

Records Marker::run_all(Workspace& workspace, const std::string& header) const {
    workspace.hold({"/dev/null", {{header_name, header}}});
    const fs::path program = build(workspace).program;
    if (program.empty()) throw UserError("the tests cannot be built on this machine");
    Records tests = with_teachers_tests(workspace, run_tests(workspace, program));
    for (const Stage& stage : all_stages) {
        if (counts(stage)) tests = with_stage(tests, judge_stage(workspace, stage));
    }
    return tests;
}

Mark Marker::mark(Workspace& workspace, Review& review) const try {
    review.tests = with_teachers_tests(workspace, review.tests);
    for (const Record& test : records_for(teachers_tests_, review.tests)) {
        if (test.outcome == Record::incomplete && review.verdict == Review::pass)
            review.verdict = Review::incomplete;
        if (test.outcome != Record::failed) continue;
        review.notes.push_back("Your teacher's test " + test.name + " fails.");
        if (review.verdict != Review::fail) review.advice = {};
        review.verdict = Review::fail;
    }
    Records tests = review.tests;
    for (const StageResult& result : review.stages) {
        if (counts(result.stage)) tests = with_stage(tests, result);
    }
    return mark_for(scheme_, tests);
} catch (const UserError& error) {
    return {{}, "Flagged: " + printable(error.what()) + ".", {}};
}

}  // namespace kata
