#pragma once

// The stages that follow the kata. Each has a page, a test file and a model in .meta/stages.

#include "kata/workspace/builder.h"
#include "run/record.h"

namespace kata {

struct Stage {
    std::string name;
    std::string page;

    std::string test_file() const { return name + "_test.cpp"; }
    std::string target() const { return "stage-" + name; }
    fs::path our_path_of(const std::string& file) const;
    std::string our_text_of(const std::string& file) const;
    bool is_begun_in(const Sources& sources) const;
};
inline const std::vector<Stage> all_stages = {
    {"wrap", "STAGE_WRAP.md"}, {"rules", "STAGE_RULES.md"}, {"endless", "STAGE_ENDLESS.md"}};

// Returns the stage that this test file belongs to, or null if that stage is not begun.
const Stage* stage_of(const Sources& sources, const std::string& file);

struct StageResult {
    Stage stage;
    Build built;
    Records tests = {};

    int exit_code() const { return built.program.empty() ? 1 : exit_code_for(tests); }
};

// The student need not have the stage's files. The last two arguments are those of run_tests().
StageResult judge_stage(const Workspace& workspace, const Stage& stage,
                        const std::string& filter = "*", const Words& settings = {});

}  // namespace kata
