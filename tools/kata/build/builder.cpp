#include "kata/build/builder.h"

#include <chrono>

#include "configuration.h"
#include "kata/build/compiler_messages.h"
#include "kata/installation.h"
#include "suite/text.h"

namespace kata {
namespace {

constexpr Limits compiler_limits{30, 2048};

struct Unit {
    std::string source;
    std::string contents;
    bool sees_solution = true;
    Words flags = {"-I.", "-Wall", "-Wextra", "-Wpedantic"};
    std::string object = {};
    Outcome outcome = {};
};

// For the reason, see cmake/probe.cmake. CXX may name an older compiler than the one that built us.
constexpr const char* rubbish_flag = "-ftrivial-auto-var-init=pattern";

bool has_rubbish_flag() {
    Words trial = installation().compiler;
    trial.insert(trial.end(), {rubbish_flag, "-fsyntax-only", "-xc++", "/dev/null"});
    static const bool accepted = run(trial, ".", {}, compiler_limits).succeeded();
    return accepted;
}

Words compiler_command(Flavor flavor) {
    Words command = installation().compiler;
    command.insert(command.end(), {"-std=c++17", "-pthread", "-fdiagnostics-color=never"});
    if (flavor == Flavor::timed) {
        command.insert(command.end(), {"-O2", "-DNDEBUG"});
        return command;
    }
    for (const std::string& mode : split(KATA_CHECKED_MODE, ' ')) command.push_back("-D" + mode);
    if (has_rubbish_flag()) command.emplace_back(rubbish_flag);
    if (flavor == Flavor::sanitized) {
        // For an empty board, a memcpy from null or an array of length 0 is too fine a point.
        command.insert(command.end(),
                       {"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                        "-fno-sanitize=nonnull-attribute,vla-bound", "-gdwarf-4", "-g1"});
    }
    return command;
}

std::string compiler_identity() {
    const std::string& name = installation().compiler[0];
    const fs::path program = find_program(name);
    if (program.empty()) {
        throw Trouble("cannot find the C++ compiler " + shown(name) + "; install g++, or set CXX");
    }
    return fs::canonical(program).string() +
           std::to_string(
               static_cast<long long>(fs::last_write_time(program).time_since_epoch().count()));
}

void prune_cache() {
    const auto stale = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code in_use;
    for (const auto& entry : fs::directory_iterator(installation().cache)) {
        const auto written = entry.last_write_time(in_use);
        if (!in_use && written < stale) fs::remove_all(entry.path(), in_use);
    }
}

void compile(const Workspace& workspace, Words command, Unit& unit) {
    std::string key = compiler_identity() + unit.source + unit.contents;
    for (const std::string& word : command) key += word;
    unit.object = std::to_string(std::hash<std::string>()(key)) + ".o";
    const fs::path object = workspace.root() / unit.object;
    const fs::path cached = installation().cache / unit.object;
    const fs::path cached_warnings = cached.string() + ".txt";
    const bool cacheable = !unit.sees_solution ||
                           (workspace.trust() == Trust::own_code && workspace.sources().cacheable);
    std::error_code absent;
    if (cacheable && is_file(cached_warnings) && fs::copy_file(cached, object, absent)) {
        unit.outcome.output = read_file(cached_warnings);
        return;
    }

    command.insert(command.end(), unit.flags.begin(), unit.flags.end());
    command.insert(command.end(), {"-c", unit.source, "-o", "../" + unit.object});
    unit.outcome = workspace.run(command, compiler_limits);
    // For the reason, see cmake/try_copies.cmake.
    if (unit.outcome.status == 1 && (contains(unit.outcome.output, "::new_copy") ||
                                     contains(unit.outcome.output, "::assign"))) {
        command.emplace_back("-DKATA_WITHOUT_COPIES");
        unit.outcome = workspace.run(command, compiler_limits);
    }
    if (cacheable && unit.outcome.succeeded()) {
        replace_file(cached, read_file(object, 256));
        replace_file(cached_warnings, unit.outcome.output);
    }
}

// An unclosed brace in the header swallows the adapter's lines, and the compiler then blames those.
void blame_header_if_broken(const Workspace& workspace, Words command, Outcome& adapter) {
    if (adapter.status != 1) return;
    command.insert(command.end(), {"-w", "-I.", "-fsyntax-only", "-include", "../probe/adapter.h",
                                   "-xc++", header_name});
    Outcome alone = workspace.run(command, compiler_limits);
    if (alone.status == 1) adapter = std::move(alone);
}

Build failed_build(const Outcome& outcome) {
    if (outcome.stopped.empty() || has_error(outcome.output)) {
        return {{}, "", sentence_for(outcome.output), first_error(outcome.output)};
    }
    return {{}, "", "The compiler " + outcome.stopped + " and was stopped.", ""};
}

}  // namespace

Build build(const Workspace& workspace, Flavor flavor) {
    prune_cache();
    const Sources& sources = workspace.sources();
    const std::string& probe = workspace.probe_text();
    std::vector<Unit> units = {{"../probe/adapter.cpp", probe + sources.header_text}};
    if (sources.find(source_name) != nullptr) units.push_back({source_name, sources.whole_text});
    if (flavor == Flavor::timed) {
        const Words as_model = {"-I..", "-I../model", "-Dgame_of_life=kata_model"};
        units.push_back({"../tool/timer.cpp", probe, false, as_model});
        units.push_back({"../model/game_of_life.cpp", probe, false, as_model});
    } else {
        units.push_back({"../probe/interpreter.cpp", probe, false, {}});
        units.push_back({"../probe/main.cpp", probe, false, {}});
    }
    Words command = compiler_command(flavor);
    in_parallel(units.size(), workspace.trust() == Trust::own_code ? processor_count() : 1,
                [&](std::size_t index) { compile(workspace, command, units[index]); });

    blame_header_if_broken(workspace, command, units[0].outcome);
    std::string warnings;
    for (const Unit& unit : units) {
        if (!unit.sees_solution && !unit.outcome.succeeded()) {
            throw Trouble("the compiler cannot build the suite's own files:\n" +
                          first_error(unit.outcome.output));
        }
        warnings += unit.outcome.output;
    }
    for (const Unit& unit : units) {
        if (!unit.outcome.succeeded()) return failed_build(unit.outcome);
        command.push_back("../" + unit.object);
    }
#ifdef __linux__
    // Older sanitizers crash at random under the address randomisation of newer kernels.
    if (flavor == Flavor::sanitized) command.emplace_back("-no-pie");
#endif
    const fs::path program =
        workspace.root() / (flavor == Flavor::timed ? "timer" : "solution-probe");
    command.insert(command.end(), {"-o", program.string()});
    const Outcome linked = workspace.run(command, compiler_limits);
    return linked.succeeded() ? Build{program, warnings, "", ""} : failed_build(linked);
}

}  // namespace kata
