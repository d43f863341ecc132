#pragma once

// Where the tools build and run a solution.

#include "kata/plumbing.h"
#include "kata/workspace/sandbox.h"
#include "kata/workspace/test_files.h"

namespace kata {

// A "warm folder" in the cache, locked for one solution. Our own code stays compiled there, so only
// the solution's files are compiled each time. In it, solution/ is a copy of those files, build/ is
// CMake's, and scratch/ is the only part that a confined solution can write to.
class Workspace {
  public:
    Workspace(Sources sources, Trust trust, std::string standard = "17",
              int threads = processor_count());
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    const Sources& sources() const { return sources_; }
    const std::string& standard() const { return standard_; }
    const fs::path& root() const { return root_; }
    int threads() const { return threads_; }
    fs::path program(const std::string& target) const { return root_ / "build" / target; }
    bool has_sanitizers() const;

    // Replaces the solution with another one, or with a newer version.
    void hold(Sources sources);

    // Writes a file under root(). If it has this text already, it keeps its date, so make skips it.
    void place(const fs::path& name, const std::string& text) const;

    // Reads and removes a file that a program left in scratch/.
    std::string collect(const std::string& name) const;

    // Runs `cmake --build`, which goes on past errors.
    ProcessResult make(const std::string& target) const;

    // Returns what the compiler said when it last compiled these files for the target.
    std::string messages(const std::string& target, const Words& files) const;

    // A program that was built here runs in scratch/, and any other in solution/.
    Words command_for(const Words& command, const Words& settings = {}) const;
    ProcessResult run(const Words& command, ProcessLimits limits, Words settings = {}) const;

  private:
    void forget_solution() const;
    void configure() const;
    std::string without_root(std::string text) const;

    Sources sources_;
    Trust trust_;
    std::string standard_;
    int threads_;
    fs::path root_;
    int lock_ = -1;
};

}  // namespace kata
