#include "lab/benchmarks/process.h"

#include <sys/resource.h>
#include <sys/wait.h>

#include "common/process.h"
#include "lab/core/error.h"

namespace life::benchmarks {

// Not common::run, whose watch over the child would be timed too.
double run_process(const Command& command) {
    const pid_t child = common::start_process(command, [] { return common::redirect(-1, -1, -1); });
    std::string text;
    for (const auto& word : command) text += " " + word;
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) throw Error("failed:" + text);
    return static_cast<double>(usage.ru_maxrss) * 1024;
}

}  // namespace life::benchmarks
