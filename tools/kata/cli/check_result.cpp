// Builds and runs what `check` reports on.

#include "kata/cli/check.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/own_score.h"
#include "kata/workspace/test_files.h"

namespace kata {

int worse_of(int exit_code, int other) { return exit_code == 1 || other == 0 ? exit_code : other; }

std::string filter_for(const std::string& test_name) {
    return test_name.empty() ? "*" : test_name + ":*." + test_name;
}

const StageResult* CheckResult::failing_stage() const {
    return !stages.empty() && stages.back().exit_code() != 0 ? &stages.back() : nullptr;
}

int CheckResult::exit_code() const {
    if (solution.program.empty()) return 1;
    return worse_of(exit_code_for(tests), stages.empty() ? 0 : stages.back().exit_code());
}

const Record* CheckResult::test_to_work_on() const {
    const Record* in_stage = failing_stage() != nullptr ? worst(failing_stage()->tests) : nullptr;
    return in_stage != nullptr ? in_stage : worst(tests);
}

int OwnTestsResult::exit_code() const {
    return built.program.empty() && !needs_earlier_release ? 1 : exit_code_for(tests);
}

CheckResult check_solution(const Workspace& workspace, const std::string& test_name) {
    CheckResult result{build(workspace)};
    if (result.solution.program.empty()) return result;
    result.has_sanitizers = workspace.has_sanitizers();
    result.tests = run_tests(workspace, result.solution.program, filter_for(test_name));
    forget_moved_lines(result.tests, workspace.sources(), installation().data / test_file_name);
    if (exit_code_for(result.tests) == 1 || (!test_name.empty() && !result.tests.empty()))
        return result;
    for (const Stage& stage : all_stages) {
        if (!stage.is_begun_in(workspace.sources()) || result.failing_stage() != nullptr) continue;
        const StageResult judged = judge_stage(workspace, stage, filter_for(test_name));
        if (judged.exit_code() != 0 || !judged.tests.empty()) result.stages.push_back(judged);
    }
    if (result.tests.empty() && result.stages.empty()) {
        throw UserError("there is no test named " + shown(test_name) +
                        ". `check --all` lists the tests, and `check --mine` runs your own.");
    }
    return result;
}

std::vector<OwnTestsResult> check_own_tests(const Workspace& workspace) {
    const Sources& sources = workspace.sources();
    const bool has_earlier_suite =
        is_folder(sources.folder / "test") && !is_file(sources.folder / "test/stage.h");
    std::vector<OwnTestsResult> results;
    for (const Sources::File& file : own_test_files(sources)) {
        if (is_untouched_example(file)) continue;
        OwnTestsResult result{file.name, build(workspace, target_for(file.name))};
        const bool came_from_us =
            file.name == test_file_name || stage_of(sources, file.name) != nullptr;
        if (!result.built.program.empty())
            result.tests = run_tests(workspace, result.built.program);
        result.needs_earlier_release =
            result.built.program.empty() && has_earlier_suite && came_from_us;
        results.push_back(result);
    }
    return results;
}

}  // namespace kata
