// `check --mine`: runs only the student's own tests, and then scores them.

#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/own_score.h"

namespace kata {
namespace {

int say_score(const Workspace& workspace, bool list_all) {
    progress("Trying your tests on wrong solutions");
    const OwnScore score = score_own_tests(workspace);
    progress("");
    for (const std::string& line : sentences_for(score, list_all)) say("\n" + line + "\n");
    if (score.obstacle.empty() && score.escaped.empty())
        print("\nNow let the kata's own tests check your class:\n  " +
              command_for("check", workspace) + "\n");
    return score.wrong_tests.empty() ? 0 : 1;
}

}  // namespace

int check_mine(const Workspace& workspace, const Arguments& arguments) {
    const Sources& sources = workspace.sources();
    int worst = 0;
    int reported = 0;
    bool has_files = false;
    for (const Sources::File& file : own_test_files(sources)) {
        // The kata's own test files need the whole class. Plain `check` runs tests added to them.
        if (file.name == test_file_name || stage_of(sources, file.name) != nullptr) continue;
        has_files = true;
        OwnTestsResult result{file.name, build(workspace, without_class + target_for(file.name))};
        const bool is_built = !result.built.program.empty();
        if (is_built)
            result.tests = run_tests(workspace, result.built.program, filter_for(arguments.test));
        if (!arguments.test.empty() && result.tests.empty() && is_built) continue;
        say((reported++ > 0 ? "\n" : "") + report_on(result, arguments.all, false));
        if (!is_built) return 1;
        worst = worse_of(worst, result.exit_code());
    }
    if (!has_files)
        throw UserError("there are no tests of your own here. Write them in my_test.cpp.");
    if (reported == 0) {
        throw UserError("you have no test named " + shown(arguments.test) +
                        "; check --mine --all lists them");
    }
    if (worst != 0 || !arguments.test.empty()) return worst;
    if (workspace.sources().find(own_tests_name) != nullptr)
        return say_score(workspace, arguments.all);
    say("\nPut tests in my_test.cpp to find out how many known mistakes they catch.\n");
    return 0;
}

}  // namespace kata
