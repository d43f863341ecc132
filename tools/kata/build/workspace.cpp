#include "kata/build/workspace.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "kata/build/sandbox.h"
#include "kata/installation.h"
#include "suite/text.h"

namespace kata {
namespace {

fs::path new_scratch_folder() {
    const fs::path& cache = installation().cache;
    if (cache.empty()) throw Trouble("there is nowhere to build: set HOME or XDG_CACHE_HOME");
    std::error_code error;
    fs::create_directories(cache, error);
    std::string name = (cache / "work-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw Trouble(shown(cache) +
                      ": cannot build here: " + (error ? error.message() : std::strerror(errno)));
    }
    return fs::canonical(name);
}

void discard(const fs::path& folder) {
    std::error_code left_for_later;
    fs::remove_all(folder, left_for_later);
}

}  // namespace

Workspace::Workspace(Sources sources, Trust trust)
    : sources_(std::move(sources)), trust_(trust), root_(new_scratch_folder()) {
    try {
        fill();
    } catch (...) {
        discard(root_);
        throw;
    }
}

Workspace::~Workspace() { discard(root_); }

void Workspace::fill() {
    const auto place = [this](const fs::path& name, const std::string& text) {
        fs::create_directories((root_ / name).parent_path());
        create_file(root_ / name, text);
        return text;
    };
    for (const Sources::File& file : sources_.files) place("solution/" + file.name, file.text);
    for (const Sources::File& file : model_sources().files) {
        probe_text_ += place("model/" + file.name, file.text);
    }
    const fs::path test = installation().data / "test";
    probe_text_ += place("tool/timer.cpp", read_file(test / "../tools/kata/review/timer.cpp"));
    for (const auto& entry : fs::directory_iterator(test / "probe")) {
        probe_text_ += place("probe" / entry.path().filename(), read_file(entry.path()));
    }
}

Outcome Workspace::run(const Words& command, Limits limits, Words settings) const {
    // Messages are matched in English.
    settings.insert(settings.end(), {"LC_ALL=C", "TMPDIR=" + root_.string()});
    return kata::run(trust_ == Trust::confined ? sandboxed(command, root_, settings) : command,
                     root_ / "solution", settings, limits);
}

std::string obstacle_to_confinement() {
    if (find_program("bwrap").empty()) return "bubblewrap is not installed";
    Words trial = installation().compiler;
    trial.emplace_back("--version");
    const Outcome outcome = Workspace(model_sources(), Trust::confined).run(trial, {});
    if (outcome.succeeded()) return "";
    return "bubblewrap does not work here (" +
           printable(outcome.output.substr(0, outcome.output.find('\n'))) + ")";
}

}  // namespace kata
