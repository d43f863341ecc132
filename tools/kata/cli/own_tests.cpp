#include <algorithm>

#include "explain/text.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/trace/evidence.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/own_score.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

Words names_of_tests(const std::string& text) {
    const std::vector<Token> tokens = tokens_of(text);
    Words names;
    for (std::size_t at = 0; at + 4 < tokens.size(); ++at) {
        if (contains(" TEST TEST_F TEST_P TYPED_TEST ", " " + tokens[at].text + " ")) {
            names.push_back("*" + tokens[at + 2].text + "*." + tokens[at + 4].text + "*");
        }
    }
    return names;
}

// A filter for the tests that a student has added to our file.
std::string added_tests(const Sources& sources) {
    const Sources::File* file = sources.find(test_file_name);
    if (file == nullptr) return "";
    const Words ours = names_of_tests(read_file(installation().data / test_file_name));
    std::string filter;
    for (const std::string& name : names_of_tests(file->text)) {
        if (std::count(ours.begin(), ours.end(), name) == 0) filter += name + ":";
    }
    return filter;
}

Words own_test_files(const Sources& sources) {
    Words names;
    for (const Sources::File& file : sources.files) {
        const bool is_ours = file.name == test_file_name || stage_of(sources, file.name) != nullptr;
        if (is_test_file(file.name) && !is_ours && !contains(file.name, "/"))
            names.push_back(file.name);
    }
    return names;
}

std::string heading_of(const std::string& file) {
    return colored(Color::bold, "Your own tests (" + shown(file) + ")") + "\n\n";
}

// A failure outweighs a test that ran out of time.
int worse_of(int exit_code, int other) { return exit_code == 1 || other == 0 ? exit_code : other; }

int say_score(const Workspace& workspace) {
    progress("Trying your tests on wrong solutions");
    const OwnScore score = score_own_tests(workspace);
    progress("");
    for (const std::string& line : sentences_for(score)) say("\n" + line + "\n");
    if (score.obstacle.empty() && score.question.empty())
        print("\nTo have the kata's tests judge your class:\n  " + command_for("check", workspace) +
              "\n");
    return score.wrong_tests.empty() ? 0 : 1;
}

}  // namespace

int say_results(const Records& tests, bool suite_passes) {
    const int exit_code = exit_code_for(tests);
    const Record* failure = first(tests, Record::failed);
    std::string text = short_verdict(tests);
    if (failure != nullptr && failure->lead.line > 0)
        text += "look at: " + failure->lead.text() + "\n";
    if (failure != nullptr && suite_passes && failure->cause == Cause::none) {
        text +=
            "\nYour class passes all of the kata's tests, so suspect this test first. Does what it "
            "expects follow the rules?\n";
    }
    say_verdict(text, exit_code);
    return exit_code;
}

int check_mine(const Workspace& workspace, const Arguments& arguments) {
    const Words files = own_test_files(workspace.sources());
    if (files.empty())
        throw UserError("there are no tests of your own here. Write them in my_test.cpp.");
    int worst = 0;
    int reported = 0;
    for (const std::string& file : files) {
        const Build built = build(workspace, without_class + target_for(file));
        const Records tests = built.program.empty()
                                  ? Records()
                                  : run_tests(workspace, built.program, filter_for(arguments));
        if (arguments.test && tests.empty() && !built.program.empty()) continue;
        print((reported++ > 0 ? "\n" : "") + heading_of(file));
        if (built.program.empty()) {
            say_why_not_built(built);
            return 1;
        }
        if (arguments.all) print(by_group(tests));
        worst = worse_of(worst, say_results(tests, false));
    }
    if (reported == 0) {
        throw UserError("you have no test named " + shown(arguments.test.value_or("")) +
                        "; check --mine --all lists them");
    }
    if (worst != 0 || arguments.test) return worst;
    if (workspace.sources().find(own_tests_name) != nullptr) return say_score(workspace);
    say("\nTests in my_test.cpp would also be scored, by the mistakes that they catch.\n");
    return 0;
}

int check_own_tests(Workspace& workspace, bool suite_passes) {
    int worst = 0;
    const auto run_file = [&](const std::string& title, const std::string& file,
                              const std::string& filter) {
        print("\n" + heading_of(title));
        const fs::path program = build_or_explain(workspace, target_for(file)).program;
        const int exit_code =
            program.empty() ? 1 : say_results(run_tests(workspace, program, filter), suite_passes);
        worst = worse_of(worst, exit_code);
    };
    const Sources sources = workspace.sources();
    for (const std::string& file : own_test_files(sources)) {
        if (!is_untouched_example(*sources.find(file))) run_file(file, file, "*");
    }
    const std::string added = added_tests(sources);
    if (added.empty()) return worst;
    if (is_file(sources.folder / "test/cmake/suite.cmake") ||
        is_folder(sources.folder / "test/suite")) {
        say("\nYour game_of_life_test.cpp has tests of your own, which stand on an earlier test/ "
            "folder. ctest runs them, and check does not.\n");
        return worst;
    }
    // The kata's own tests always come from our copy of the file, so theirs goes by another name.
    const std::string copy = "added_to_game_of_life_test.cpp";
    workspace.place("solution/" + copy,
                    "#line 1 \"" + (workspace.root() / "solution" / test_file_name).string() +
                        "\"\n" + sources.find(test_file_name)->text);
    run_file(test_file_name, copy, added);
    return worst;
}

}  // namespace kata
