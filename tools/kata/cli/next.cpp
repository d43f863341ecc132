// `next`: after a pass, adds the page and the tests of the next stage to the folder.

#include "explain/text.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {

int next_command(const Arguments& arguments) {
    const fs::path folder = chosen_folder(arguments.operands);
    const Workspace workspace(read_sources(folder), trust_for(arguments), arguments.standard);
    const std::string check = command_for("check", workspace);
    if (const int exit_code = check_solution(workspace).exit_code(); exit_code != 0) {
        say("Nothing was added, since your class does not pass its present tests. To see why, "
            "run: " +
            check + "\n");
        return exit_code;
    }
    // The folder's own test/ must be able to build the file that it is given.
    const bool is_current = is_file(folder / "test/stage.h");
    const auto boards = workspace.sources().read("test/boards/board.h");
    const bool is_from_0c37bd6 = !is_current && boards && contains(boards->text, "World");
    for (const Stage& stage : all_stages) {
        if (stage.is_begun_in(workspace.sources())) continue;
        const std::string file = stage.test_file();
        const fs::path tests = is_from_0c37bd6
                                   ? installation().data / ".meta/earlier/stages-0c37bd6" / file
                                   : stage.our_path_of(file);
        write_all_or_none(folder,
                          {{file, read_file(tests)}, {stage.page, stage.our_text_of(stage.page)}},
                          "Rename it first.");
        print("The requirements have changed, and " + file + " has the new tests.\n\n  1. Read " +
              shown(folder / stage.page) +
              ".\n  2. Change your class, and keep the earlier tests green.\n  3. Run: " + check +
              " --watch\n");
        if (is_file(folder / "CMakeLists.txt") && !is_current && !is_from_0c37bd6) {
            say("\nPlain CMake cannot run " + file +
                " here, since this folder is from an earlier release. Use `check`, or start a new "
                "folder and copy your class and the stages' files into it.\n");
        }
        return 0;
    }
    say("Every stage passes, and this was the last one.\n");
    return 0;
}

}  // namespace kata
