#include "lab/benchmarks/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "lab/core/error.h"

namespace life::benchmarks {

double run_process(const Command& command) {
    std::vector<char*> arguments;
    std::string text;
    for (const auto& word : command) {
        arguments.push_back(const_cast<char*>(word.c_str()));
        text += (text.empty() ? "" : " ") + word;
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw Error("cannot start " + command[0] + ": " + std::strerror(error));

    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) throw Error("failed: " + text);
    return static_cast<double>(usage.ru_maxrss) * 1024;
}

}  // namespace life::benchmarks
