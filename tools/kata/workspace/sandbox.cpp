// Builds the command line for bubblewrap, and finds out whether bubblewrap works here.

#include "kata/workspace/sandbox.h"

#include <cstdlib>

#include "explain/text.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

// Adds the folders that a program installed under `prefix` needs. The others stay hidden, since a
// prefix such as ~/.local may also hold private files.
void add_program_folders(const fs::path& prefix, Words& folders) {
    std::error_code absent;
    for (const fs::path& parent : {prefix, prefix / "share"}) {
        for (const auto& entry : fs::directory_iterator(parent, absent)) {
            const std::string name = entry.path().filename().string();
            const bool has_programs =
                is_one_of(name, {"bin", "include", "lib", "lib64", "libexec"}) ||
                contains(name, "-linux-");
            const bool wanted = parent == prefix ? has_programs : starts_with(name, "cmake");
            if (wanted) folders.push_back(entry.path());
        }
    }
}

Words visible_folders() {
    const fs::path& data = installation().data;
    Words folders = {"/usr",
                     "/bin",
                     "/lib",
                     "/lib64",
                     "/opt",
                     "/nix/store",
                     "/etc/alternatives",
                     "/etc/ld.so.cache",
                     data / "test",
                     data / "game_of_life_test.cpp",
                     data / "tools/kata/programs",
                     data / ".meta"};
    for (const std::string& name :
         Words{installation().compiler[0], "cmake", "make", "ld", "clang-query"}) {
        const fs::path program = find_program(name);
        for (const fs::path& path : {program, program.empty() ? program : fs::canonical(program)}) {
            if (path.empty() || starts_with(path, "/usr/") || starts_with(path, "/bin/")) continue;
            add_program_folders(path.parent_path().parent_path(), folders);
            if (path.parent_path().filename() != "bin") folders.push_back(path);
        }
    }
    for (const std::string& setting : search_paths()) {
        for (const std::string& path : split(setting.substr(setting.find('=') + 1), ':')) {
            if (!starts_with(path, "/") || starts_with(path, "/usr/")) continue;
            if (starts_with(setting, "CMAKE")) add_program_folders(path, folders);
            if (!starts_with(setting, "CMAKE")) folders.push_back(path);
        }
    }
    return folders;
}

}  // namespace

Words search_paths() {
    Words settings;
    for (const std::string name :
         {"CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH", "CMAKE_PREFIX_PATH"}) {
        if (const char* value = std::getenv(name.c_str())) settings.push_back(name + "=" + value);
    }
    return settings;
}

Words sandboxed(const Words& command, const fs::path& writable, Words settings,
                const Words& readable) {
    // GoogleTest captures output in /tmp.
    Words words = {"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
                   "ALL",   "--clearenv",    "--tmpfs",           "/tmp"};
    if (const char* path = std::getenv("PATH")) settings.push_back(std::string("PATH=") + path);
    for (const std::string& setting : settings + search_paths()) {
        const std::size_t equals = setting.find('=');
        words = words + Words{"--setenv", setting.substr(0, equals), setting.substr(equals + 1)};
    }
    static const Words visible = visible_folders();
    for (const std::string& path : visible + readable)
        words = words + Words{"--ro-bind-try", path, path};
    if (!writable.empty()) words = words + Words{"--bind", writable, writable};
    words = words + Words{"--proc", "/proc", "--dev", "/dev"};
    for (const char* path : {"/proc", "/dev", "/"}) words = words + Words{"--remount-ro", path};
    return words + Words{"--"} + command;
}

std::string obstacle_to_confinement() {
#ifndef __linux__
    return "bubblewrap needs Linux. Use a Linux container or virtual machine.";
#endif
    if (find_program("bwrap").empty()) {
        return "bubblewrap is not installed. On Debian or Ubuntu: sudo apt-get install bubblewrap";
    }
    const ProcessResult trial = run(sandboxed({"true"}, {}, {}), "/", {}, {});
    if (trial.succeeded()) return "";
    const fs::path restriction = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
    const bool apparmor = is_file(restriction) && starts_with(read_file(restriction), "1");
    return "bubblewrap does not work here (" + printable(trimmed(trial.output)) + "). " +
           (apparmor ? "AppArmor forbids it. Install apparmor-profiles, and run: sudo "
                       "apparmor_parser -r /usr/share/apparmor/extra-profiles/bwrap-userns-restrict"
                     : "It needs user namespaces. In a container, allow them or use the container "
                       "as the confinement; elsewhere, see the sysctl user.max_user_namespaces.");
}

}  // namespace kata
