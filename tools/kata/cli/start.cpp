// `start`: writes a new exercise folder. It writes either every file or none.

#include "explain/text.h"
#include "kata/cli/commands.h"
#include "kata/cli/console.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

void add_folder(std::vector<Sources::File>& files, const fs::path& folder, const fs::path& base) {
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            files.push_back({entry.path().lexically_relative(base), read_file(entry.path())});
    }
}

// Returns the files of .meta/tdd, and those of the usual exercise that give no test or hint away.
std::vector<Sources::File> for_tests_first(const std::vector<Sources::File>& usual) {
    const fs::path own = installation().data / ".meta/tdd";
    std::vector<Sources::File> files;
    add_folder(files, own, own);
    for (const Sources::File& file : usual) {
        const bool is_left_out = file.name == test_file_name || file.name == "HINTS.md" ||
                                 starts_with(file.name, ".exercism/");
        if (!is_left_out && !is_file(own / file.name)) files.push_back(file);
    }
    return files;
}

// No file may name this checkout, since the folder is handed out to other computers.
std::vector<Sources::File> exercise_files(bool tests_first) {
    const fs::path& data = installation().data;
    std::vector<Sources::File> files = {{"HINTS.md", read_file(data / ".docs/hints.md")}};
    for (const char* name : {test_file_name, ".clang-format"})
        files.push_back({name, read_file(data / name)});
    add_folder(files, data / ".meta/starter", data / ".meta/starter");
    add_folder(files, data / ".exercism", data);
    add_folder(files, data / "test", data);
    if (tests_first) files = for_tests_first(files);
    for (Sources::File& file : files) {
        if (file.name == "README.md")
            file.text += "\n#" + read_file(data / ".docs/instructions.md");
    }
    return files;
}

bool is_taken(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(fs::symlink_status(path, unreadable));
}

void make_folders(const fs::path& folder, std::vector<fs::path>& made) {
    if (folder.empty() || is_folder(folder)) return;
    make_folders(folder.parent_path(), made);
    std::error_code error;
    if (fs::create_directory(folder, error)) made.push_back(folder);
    if (error) throw UserError(shown(folder) + ": cannot make this folder: " + error.message());
}

}  // namespace

void write_all_or_none(const fs::path& folder, const std::vector<Sources::File>& files,
                       const std::string& advice) {
    for (const Sources::File& file : files) {
        if (!is_taken(folder / file.name)) continue;
        throw UserError(shown(folder / file.name) + " exists already, so nothing was written. " +
                        advice);
    }
    std::vector<fs::path> made;
    try {
        for (const Sources::File& file : files) {
            const fs::path path = folder / file.name;
            make_folders(path.parent_path(), made);
            create_file(path, file.text);
            made.push_back(path);
        }
    } catch (...) {
        for (std::error_code ignored; !made.empty(); made.pop_back())
            fs::remove(made.back(), ignored);
        throw;
    }
}

int start_command(const Arguments& arguments) {
    const fs::path folder = arguments.operands[0];
    write_all_or_none(folder, exercise_files(arguments.tdd), "Name a new folder.");
    const std::string task = arguments.tdd
                                 ? "Make the test in my_test.cpp pass, then write the next"
                                 : "Write the class in game_of_life.h and game_of_life.cpp";
    print("Your exercise is in " + shown(folder) +
          ".\n\n"
          "  1. Read README.md there.\n"
          "  2. " +
          task + ".\n  3. Run: " + shell_word(installation().command) + " check " +
          shell_word(folder.string()) + (arguments.tdd ? " --mine" : "") + " --watch\n");
    return 0;
}

}  // namespace kata
