// Reads a solution's files from its folder, and says what is missing if there is no solution.

#include "kata/workspace/sources.h"

#include <algorithm>

#include "explain/text.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

constexpr std::size_t source_limit_mb = 4;
constexpr std::size_t most_spare_files = 100;

bool is_code(const fs::path& name) {
    return is_one_of(name.extension().string(), {".h", ".hpp", ".hh", ".cpp"}) &&
           !starts_with(name.string(), ".");
}

// Returns where each included file could be: beside the file that includes it, or beside the
// header.
Words candidates_for_includes(const Sources::File& file) {
    Words names;
    for (const std::string& line : split(file.text, '\n')) {
        const std::string words =
            starts_with(trimmed(line), "#") ? trimmed(trimmed(line).substr(1)) : "";
        if (!starts_with(words, "include") && !starts_with(words, "define")) continue;
        const fs::path name =
            contains(words, "<") ? between(words, "<", ">") : between(words, "\"", "\"");
        if (starts_with(name, "test/")) continue;  // Our own test/ is always used.
        names.push_back((fs::path(file.name).parent_path() / name).lexically_normal());
        names.push_back(name.lexically_normal());
    }
    return names;
}

// Looks for a misnamed header, such as GameOfLife.hpp. It gives up soon, since the folder may be
// huge.
fs::path likely_header(const fs::path& folder) {
    std::error_code unreadable;
    fs::recursive_directory_iterator entry(folder, unreadable);
    for (int left = 200; left > 0 && entry != fs::end(entry); --left, entry.increment(unreadable)) {
        const std::string name = entry->path().filename().string();
        const bool is_header = starts_with(entry->path().extension().string(), ".h");
        if (is_header && name != header_name &&
            (contains(name, "life") || contains(name, "Life"))) {
            return entry->path().lexically_relative(folder);
        }
    }
    return {};
}

}  // namespace

const Sources::File* Sources::find(const std::string& name) const {
    for (const File& file : files) {
        if (file.name == name) return &file;
    }
    return nullptr;
}

Words Sources::with_includes(Words names) const {
    for (std::size_t next = 0; next < names.size(); ++next) {
        for (const std::string& name : candidates_for_includes(*find(names[next]))) {
            if (find(name) != nullptr && std::count(names.begin(), names.end(), name) == 0)
                names.push_back(name);
        }
    }
    return names;
}

bool is_test_file(const std::string& name) { return contains(name + "\n", "_test.cpp\n"); }

bool holds_solution(const fs::path& folder) { return is_file(folder / header_name); }

std::string what_is_missing(const fs::path& folder) {
    if (is_file(folder)) return "is a file; name the folder that holds game_of_life.h";
    std::error_code error;
    const fs::directory_iterator listing(folder, error);
    if (error == std::errc::no_such_file_or_directory) return "is not a folder that exists";
    if (error) return "cannot be read: " + error.message();
    if (is_file(folder / source_name)) return "holds game_of_life.cpp but no game_of_life.h";
    const fs::path header = likely_header(folder);
    if (header.empty()) return "holds no game_of_life.h";
    return "holds no game_of_life.h; perhaps " + shown(header) + " needs that name";
}

std::optional<Sources::File> Sources::read(const fs::path& name) const {
    const fs::path normal = name.lexically_normal();
    if (normal.empty() || normal.is_absolute() || *normal.begin() == ".." ||
        !is_file(folder / normal))
        return {};
    const fs::path path = folder / normal;
    if (stay_inside &&
        *fs::canonical(path).lexically_relative(fs::canonical(folder)).begin() == "..") {
        throw UserError(shown(path) +
                        " is a link that leads out of the submission, and was not read");
    }
    return File{normal.string(), decoded(read_file(path, source_limit_mb), shown(path))};
}

Sources read_sources(const fs::path& folder, bool stay_inside) {
    Sources sources{folder, {}, stay_inside};
    for (const char* name : {header_name, source_name}) {
        if (auto file = sources.read(name)) sources.files.push_back(*file);
        if (sources.files.empty()) throw UserError(shown(folder) + " " + what_is_missing(folder));
    }
    Words names;
    std::error_code unlisted;
    for (const auto& entry : fs::directory_iterator(folder, unlisted)) {
        const std::string name = entry.path().filename().string();
        if (is_code(name) && sources.find(name) == nullptr) names.push_back(name);
    }
    // In a crowded folder only the shortest names are read, since a spare copy has a longer one.
    std::sort(names.begin(), names.end(), [](const std::string& one, const std::string& other) {
        return std::pair(one.size(), one) < std::pair(other.size(), other);
    });
    names.resize(std::min(names.size(), most_spare_files));
    for (const std::string& name : names) {
        try {
            if (auto file = sources.read(name)) sources.files.push_back(*file);
        } catch (const UserError&) {
            continue;  // If it is included, it is tried again, and then that is an error.
        }
    }
    for (std::size_t next = 0; next < sources.files.size(); ++next) {
        for (const std::string& name : candidates_for_includes(sources.files[next])) {
            if (auto file = sources.find(name) == nullptr ? sources.read(name) : std::nullopt)
                sources.files.push_back(*file);
        }
        if (sources.files.size() > 2 * most_spare_files) {
            throw UserError(shown(folder) + ": the solution has more than " +
                            count_of(2 * most_spare_files, "file") + " of its own");
        }
    }
    return sources;
}

Sources reference_sources() {
    const fs::path folder = installation().data / ".meta";
    return {folder,
            {{header_name, read_file(folder / "example.h")},
             {source_name, read_file(folder / "example.cpp")}}};
}

}  // namespace kata
