#pragma once

#include "kata/build/sources.h"
#include "kata/plumbing.h"

namespace kata {

enum class Trust { own_code, someone_elses, confined };

// A folder in the cache where one solution is built and run, removed afterwards. Commands run in
// its solution/ folder, so that messages name the files as their author does.
class Workspace {
  public:
    Workspace(Sources sources, Trust trust);
    ~Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    const Sources& sources() const { return sources_; }
    Trust trust() const { return trust_; }
    const fs::path& root() const { return root_; }

    // What the files that surround the solution compile from.
    const std::string& probe_text() const { return probe_text_; }

    Outcome run(const Words& command, Limits limits, Words settings = {}) const;

  private:
    void fill();

    Sources sources_;
    Trust trust_;
    fs::path root_;
    std::string probe_text_;
};

// Why a workspace cannot be confined here, or nothing if it can.
std::string obstacle_to_confinement();

}  // namespace kata
