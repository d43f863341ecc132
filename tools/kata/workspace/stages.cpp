// Finds the stages that a student has begun, and judges them.

#include "kata/workspace/stages.h"

#include "explain/text.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/results.h"

namespace kata {

fs::path Stage::our_path_of(const std::string& file) const {
    return installation().data / ".meta/stages" / name / file;
}

std::string Stage::our_text_of(const std::string& file) const {
    return read_file(our_path_of(file));
}

// Our test file names its page, which tells it from a student's own rules_test.cpp.
bool Stage::is_begun_in(const Sources& sources) const {
    const Sources::File* file = sources.find(test_file());
    return file != nullptr && (contains(file->text, page) || is_file(sources.folder / page));
}

const Stage* stage_of(const Sources& sources, const std::string& file) {
    for (const Stage& stage : all_stages) {
        if (file == stage.test_file() && stage.is_begun_in(sources)) return &stage;
    }
    return nullptr;
}

StageResult judge_stage(const Workspace& workspace, const Stage& stage, const std::string& filter,
                        const Words& settings) {
    StageResult result{stage, build(workspace, stage.target())};
    if (result.built.program.empty()) return result;
    result.tests = run_tests(workspace, result.built.program, filter, settings);
    forget_moved_lines(result.tests, workspace.sources(), stage.our_path_of(stage.test_file()));
    return result;
}

}  // namespace kata
