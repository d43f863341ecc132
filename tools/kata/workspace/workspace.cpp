// Keeps a folder in the cache up to date with a solution, and builds and runs programs in it.

#include "kata/workspace/workspace.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "explain/text.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/test_files.h"

namespace kata {
namespace {

constexpr ProcessLimits compiler_limits{60, 4096};

// One user builds and another runs, so that a running solution cannot change what was built.
enum User { building_user = 64101, running_user };
Words as_user(User id, const Words& command, const fs::path& writable) {
    const char* script = R"(chown -R "$0" "$1" && shift &&
        exec setpriv --reuid "$0" --regid "$0" --clear-groups --no-new-privs "$@")";
    return Words{"sh", "-c", script, std::to_string(id), writable} + command;
}

// Messages are matched in English, and a compiler cache would want to write elsewhere.
const Words build_settings = {"LC_ALL=C", "CCACHE_DISABLE=1", "MAKEFLAGS="};

// The name changes with anything that would make CMake's findings stale.
std::string name_for(const std::string& standard) {
    const Installation& ours = installation();
    std::string key = ours.data.string();
    for (const std::string& name : Words{ours.compiler[0], "cmake", "make"}) {
        const fs::path program = find_program(name);
        if (program.empty()) {
            throw UserError(
                "cannot find " + shown(name) +
                ". Building a solution takes cmake, make, and g++ or the compiler that CXX names.");
        }
        key += fs::canonical(program).string() +
               std::to_string(fs::last_write_time(program).time_since_epoch().count());
    }
    for (const std::string& word : ours.compiler + search_paths()) key += word;
    return "c++" + standard + "-" + std::to_string(std::hash<std::string>()(key) % 100'000'000);
}

// make and CMake cannot handle a file whose name has one of these characters.
bool can_be_built(const std::string& name) {
    return name.find_first_of(";[]\\\"$#:%*?|=\n") == std::string::npos;
}

Words files_in(const fs::path& folder) {
    Words names;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_symlink() || !entry.is_directory())
            names.push_back(entry.path().lexically_relative(folder).string());
    }
    return names;
}

}  // namespace

Workspace::Workspace(Sources sources, Trust trust, std::string standard, int threads)
    : trust_(trust), standard_(std::move(standard)), threads_(threads) {
    const fs::path& cache = installation().cache;
    if (cache.empty()) throw UserError("there is nowhere to build: set HOME or XDG_CACHE_HOME");
    const std::string name = name_for(standard_);
    for (int number = 0; lock_ < 0; ++number) {
        root_ = cache / (name + "-" + std::to_string(number));
        std::error_code error;
        fs::create_directories(root_ / "solution", error);
        lock_ = open((root_ / "lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
        if (lock_ < 0)
            throw UserError(shown(cache) + ": cannot build here: " +
                            (error ? error.message() : std::strerror(errno)));
        if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            close(std::exchange(lock_, -1));
    }
    try {
        root_ = fs::canonical(root_);
        fs::permissions(root_, fs::perms(trust_ == Trust::other_users ? 0755 : 0700));
        hold(std::move(sources));
    } catch (...) {
        close(lock_);
        throw;
    }
}

Workspace::~Workspace() { close(lock_); }

void Workspace::hold(Sources sources) {
    sources_ = std::move(sources);
    fs::remove_all(root_ / "build/private");  // A teacher's tests are linked there.
    fs::remove(root_ / "build/CMakeFiles/private-tests.dir/private/tests.cpp.o");
    std::error_code locked;
    fs::remove_all(root_ / "scratch", locked);
    if (locked) kata::run({"chmod", "-R", "u+rwx", "scratch"}, root_, {}, {});
    fs::remove_all(root_ / "scratch");
    fs::create_directory(root_ / "scratch");
    std::vector<Sources::File> files = own_test_files(sources_);
    for (const Sources::File& file : sources_.files) {
        if (!holds_tests(file)) files.push_back(file);
    }
    // make would not notice a new file that hides one which was found elsewhere. So nothing is kept
    // unless this is the same folder as last time, with files of the same names.
    std::string listing = fs::absolute(sources_.folder).lexically_normal().string();
    for (const Sources::File& file : files) listing += "\n" + file.name;
    if (!is_file(root_ / "listing") || read_file(root_ / "listing") != listing) forget_solution();
    place("listing", listing);
    for (const Sources::File& file : files) {
        if (can_be_built(file.name)) place("solution/" + file.name, file.text);
    }
}

// Each object that was compiled from a solution has a log of the compiler's messages beside it.
void Workspace::forget_solution() const {
    fs::remove_all(root_ / "solution");
    fs::create_directory(root_ / "solution");
    const fs::path objects = root_ / "build/CMakeFiles";
    for (const fs::path name : is_folder(objects) ? files_in(objects) : Words()) {
        if (name.extension() != ".log" || name.stem().extension() != ".o") continue;
        fs::remove(objects / name);
        fs::remove(objects / name.parent_path() / name.stem());
    }
}

void Workspace::place(const fs::path& name, const std::string& text) const {
    const fs::path path = root_ / name;
    if (is_file(path) && !fs::is_symlink(path) && read_file(path) == text) return;
    fs::remove(path);
    fs::create_directories(path.parent_path());
    create_file(path, text);
}

std::string Workspace::collect(const std::string& name) const {
    const fs::path path = root_ / "scratch" / name;
    std::string text = is_file(path) && !fs::is_symlink(path) ? read_file(path) : "";
    fs::remove_all(path);
    return text;
}

// CMake runs no code of the solution here, and may have to download GoogleTest, so it is not
// confined.
void Workspace::configure() const {
    const Installation& ours = installation();
    fs::remove_all(root_ / "build");
    std::string compiler = find_program(ours.compiler[0]).string();
    for (std::size_t word = 1; word < ours.compiler.size(); ++word)
        compiler += ";" + ours.compiler[word];
    const ProcessResult outcome =
        kata::run({"cmake", "-G", "Unix Makefiles", "-S", ours.data / "tools/kata/programs", "-B",
                   root_ / "build", "-DCMAKE_BUILD_TYPE=", "-DCMAKE_CXX_FLAGS=",
                   "-DCMAKE_CXX_COMPILER=" + compiler, "-DCMAKE_CXX_STANDARD=" + standard_},
                  root_, build_settings, {120});
    if (!outcome.succeeded())
        throw UserError("CMake cannot set up the tests:\n" + printable_lines(outcome.output));
}

ProcessResult Workspace::make(const std::string& target) const {
    // A build that was cut short may have left half a file with a fresh date.
    if (!fs::remove(root_ / "finished")) configure();
    const auto build = [this](const std::string& goal) {
        Words command = {"cmake", "--build",    root_ / "build",          "--target",
                         goal,    "--parallel", std::to_string(threads_), "--",
                         "-k",    "-s"};
        const Words settings = build_settings + Words{"TMPDIR=" + (root_ / "build").string()};
        if (trust_ == Trust::confined)
            command = sandboxed(command, root_ / "build", settings, {root_});
        if (trust_ == Trust::other_users)
            command = as_user(building_user, command, root_ / "build");
        return kata::run(command, root_ / "solution", settings, compiler_limits);
    };
    // The Makefile has no rule for a new test file's program until CMake has run again.
    if (!contains(read_file(root_ / "build/Makefile"), "\n" + target + ":"))
        build("cmake_check_build_system");
    ProcessResult outcome = build(target);
    // A full disk is not read from the compiler's messages, since a solution can forge those.
    if (!outcome.succeeded() && fs::space(root_).available < (32U << 20U)) {
        throw UserError("there is no room to build in " + shown(root_));
    }
    if (outcome.stopped.empty() && outcome.status < 128) create_file(root_ / "finished", "");
    outcome.output = without_root(outcome.output);
    return outcome;
}

std::string Workspace::messages(const std::string& target, const Words& files) const {
    const fs::path folder = root_ / "build/CMakeFiles" / (target + ".dir");
    std::string text;
    for (const std::string& file : is_folder(folder) ? files : Words()) {
        std::string object = "/" + file + ".o.log";
        for (char& letter : object) letter = letter == ' ' ? '_' : letter;
        for (const std::string& name : files_in(folder)) {
            if (contains("/" + name, object)) text += read_file(folder / name);
        }
    }
    return without_root(text);
}

bool Workspace::has_sanitizers() const {
    return contains(read_file(root_ / "build/CMakeCache.txt"), "kata_has_sanitizers:INTERNAL=1");
}

// This makes messages name the files as their author does.
std::string Workspace::without_root(std::string text) const {
    const std::string prefix = (root_ / "solution/").string();
    for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;)
        text.erase(at, prefix.size());
    return text;
}

Words Workspace::command_for(const Words& command, const Words& settings) const {
    if (trust_ == Trust::other_users) return as_user(running_user, command, root_ / "scratch");
    return trust_ == Trust::confined ? sandboxed(command, root_ / "scratch", settings, {root_})
                                     : command;
}

ProcessResult Workspace::run(const Words& command, ProcessLimits limits, Words settings) const {
    settings.emplace_back("LC_ALL=C");
    const char* folder = starts_with(command[0], root_.string()) ? "scratch" : "solution";
    ProcessResult outcome =
        kata::run(command_for(command, settings), root_ / folder, settings, limits);
    outcome.output = without_root(outcome.output);
    return outcome;
}

}  // namespace kata
