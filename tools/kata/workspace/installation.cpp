// Finds the tool's data, its cache and the compiler, from where the program is and the environment.

#include "kata/workspace/installation.h"

#include <cstdlib>

#include "configuration.h"
#include "explain/text.h"

namespace kata {
namespace {

Installation located;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

fs::path users_cache() {
    const fs::path chosen = variable("XDG_CACHE_HOME");
    if (chosen.is_absolute()) return chosen / "game-of-life";
    const fs::path home = variable("HOME");
    return home.empty() ? fs::path() : home / ".cache/game-of-life";
}

Words chosen_compiler() {
    const std::string chosen = trimmed(variable("CXX"));
    if (chosen.empty()) return {is_file(KATA_COMPILER) ? KATA_COMPILER : "c++"};
    if (is_file(chosen)) return {fs::absolute(chosen).string()};
    Words words;
    for (const std::string& word : split(chosen, ' ')) {
        if (!word.empty()) words.push_back(word);
    }
    return words;
}

}  // namespace

void locate_installation(const std::string& program_name, const fs::path& tool) {
    located.tool = fs::canonical(fs::exists(tool) ? tool : find_program(program_name));
    const fs::path folder = located.tool.parent_path();
    const bool in_build_folder = is_file(folder / "configuration.h");
    located.data =
        in_build_folder ? KATA_SOURCE_DIR : (folder / KATA_INSTALLED_DATA).lexically_normal();
    located.cache = in_build_folder ? folder / "cache" : users_cache();
    const std::string player = variable("GAME_OF_LIFE_PLAYER");
    located.player = player.empty() ? folder / "life" : fs::path(player);
    located.compiler = chosen_compiler();
    const std::string script = variable("GAME_OF_LIFE_COMMAND");
    located.command = script.empty() ? "game-of-life-kata" : script;
}

const Installation& installation() { return located; }

}  // namespace kata
