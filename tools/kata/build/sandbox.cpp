#include "kata/build/sandbox.h"

#include <cstdlib>

#include "kata/installation.h"
#include "suite/text.h"

namespace kata {

Words sandboxed(const Words& command, const fs::path& writable, const Words& settings) {
    const char* path = std::getenv("PATH");
    Words words = {"bwrap",
                   "--unshare-all",
                   "--die-with-parent",
                   "--new-session",
                   "--cap-drop",
                   "ALL",
                   "--clearenv",
                   "--setenv",
                   "PATH",
                   path != nullptr ? path : "/usr/bin:/bin"};
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        words.insert(words.end(),
                     {"--setenv", setting.substr(0, equals), setting.substr(equals + 1)});
    }
    for (const char* system : {"/usr", "/bin", "/lib", "/lib64", "/opt", "/nix/store",
                               "/etc/alternatives", "/etc/ld.so.cache"}) {
        words.insert(words.end(), {"--ro-bind-try", system, system});
    }
    const std::string suite = installation().suite.string();
    if (!starts_with(suite, "/usr/")) words.insert(words.end(), {"--ro-bind", suite, suite});
    words.insert(words.end(), {"--bind", writable.string(), writable.string(), "--proc", "/proc",
                               "--dev", "/dev", "--remount-ro", "/proc", "--remount-ro", "/dev",
                               "--remount-ro", "/", "--"});
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

}  // namespace kata
