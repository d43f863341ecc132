// The stages that follow the kata: their models, their wrong solutions, `next` and `review`.

#include "kata/workspace/stages.h"
#include "in_folder.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

class Stages : public InFolder {
  protected:
    Stages() { locate_installation("", BUILD_DIR "/tools/kata/game-of-life-kata"); }

    void write_model(const Stage& stage) const {
        for (const char* file : {header_name, source_name}) write(file, stage.our_text_of(file));
    }
};

class EachStage : public Stages, public ::testing::WithParamInterface<int> {
  protected:
    const Stage& stage_ = all_stages[GetParam()];
};
INSTANTIATE_TEST_SUITE_P(, EachStage, ::testing::Range(0, 3),
                         [](const auto& info) { return all_stages[info.param].name; });

TEST_P(EachStage, passes_its_model_and_gives_the_model_before_it_one_sentence) {
    write_model(stage_);
    write(stage_.page, "");
    write(stage_.test_file(), "// This is emptied, so only our copy can judge.\n");
    Workspace workspace(read_sources(folder()), Trust::unconfined);
    const StageResult model = judge_stage(workspace, stage_);
    EXPECT_GE(count(model.tests, Record::passed), 13) << model.built.first_error;
    EXPECT_EQ(model.exit_code(), 0) << short_verdict(model.tests);

    if (GetParam() > 0) write_model(all_stages[GetParam() - 1]);
    workspace.hold(GetParam() > 0 ? read_sources(folder()) : reference_sources());
    const StageResult earlier = judge_stage(workspace, stage_);
    EXPECT_EQ(count(earlier.tests, Record::failed), earlier.tests.size());
    const std::string words = describe(earlier.tests.at(0));
    EXPECT_TRUE(starts_with(words, "This stage needs ")) << words;
    EXPECT_EQ(split(words, '\n').size(), 1U);
}

TEST_P(EachStage, has_hints_for_each_group_of_tests) {
    const std::string page = stage_.our_text_of(stage_.page);
    for (const std::string& line : after_label(stage_.our_text_of(stage_.test_file()), "TEST("))
        EXPECT_TRUE(says(page, "\n## " + split(line, ',')[0] + ": "));
}

TEST_F(Stages, next_overwrites_nothing_and_waits_for_a_pass) {
    write_model(all_stages[0]);
    write(source_name, replaced(read_file(folder() / source_name), "(row + height()) %", "row %"));
    write("CMakeLists.txt", "include(test/cmake/suite.cmake)\n");  // As an earlier release's.
    write("wrap_test.cpp", "// Mine.\n");
    EXPECT_TRUE(says(output_of("kata next .", 2), "wrap_test.cpp exists already"));
    EXPECT_EQ(output_of("cat wrap_test.cpp; rm wrap_test.cpp; ls"),
              "// Mine.\nCMakeLists.txt\ngame_of_life.cpp\ngame_of_life.h\n");

    EXPECT_TRUE(says(output_of("kata next ."), "Plain CMake cannot run wrap_test.cpp"));
    EXPECT_TRUE(is_file(folder() / "STAGE_WRAP.md"));
    EXPECT_TRUE(says(output_of("kata next .", 1), "Nothing was added"));
    EXPECT_FALSE(is_file(folder() / "rules_test.cpp"));
    EXPECT_TRUE(says(output_of("kata hint ."), "Hint 1 of 4 for seams: "));
    const std::string output = output_of("kata check .", 1);
    EXPECT_TRUE(says(output, "Stage: wrap\n\n3 of 13 pass."));
    EXPECT_TRUE(says(output, "likely mistake: an index is not wrapped"));
    EXPECT_FALSE(contains(output, "is right"));
    EXPECT_TRUE(says(output, "look at: game_of_life.cpp:"));
    EXPECT_FALSE(contains(output, "Your own tests"));
}

TEST_F(Stages, a_review_has_a_last_column_for_each_that_is_begun) {
    Review staged;
    staged.verdict = Review::pass;
    staged.sources.files = {{"wrap_test.cpp", "STAGE_WRAP.md"},
                            {"rules_test.cpp", "STAGE_RULES.md"}};
    staged.stages = {{all_stages[0], {"wrap-test"}, {{"Seams.a"}, {"Seams.b", Record::failed}}},
                     {all_stages[1], {}}};
    const Words rows = split(csv_summary({staged, Review()}, {}), '\n');
    EXPECT_TRUE(says(rows[0] + "\n", ",\"stage wrap\",\"stage rules\"\n"));
    EXPECT_TRUE(says(rows[1] + "\n", ",\"1 of 2\",\"does not build\"\n"));
    EXPECT_TRUE(says(rows[2] + "\n", ",,\n"));
    EXPECT_TRUE(says(markdown_report(staged, "x"), "The first test to fail is `Seams.b`"));
    EXPECT_FALSE(contains(csv_summary({Review()}, {}), "stage"));
}

}  // namespace
}  // namespace kata
