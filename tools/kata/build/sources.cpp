#include "kata/build/sources.h"

#include "kata/installation.h"
#include "suite/text.h"

namespace kata {
namespace {

constexpr std::size_t source_limit_mb = 4;
constexpr std::size_t most_source_files = 100;

// The name in an #include line, or nothing.
std::string included_by(const std::string& line) {
    const std::string directive = trimmed(line);
    if (!starts_with(directive, "#") || !starts_with(trimmed(directive.substr(1)), "include")) {
        return "";
    }
    const std::size_t first = directive.find_first_of("\"<");
    if (first == std::string::npos) return "";
    return directive.substr(first + 1, directive.find_first_of("\">", first + 1) - first - 1);
}

void gather(Sources& sources, const fs::path& folder, const fs::path& path) {
    const fs::path name = path.lexically_normal();
    if (name.is_absolute()) sources.cacheable = false;
    if (name.is_absolute() || *name.begin() == ".." || !is_file(folder / name)) return;
    if (sources.find(name.string()) != nullptr) return;
    if (sources.files.size() == most_source_files) {
        throw Trouble(shown(folder) + ": the solution includes more than " +
                      count_of(most_source_files, "file") + " of its own");
    }
    const std::string text = decoded(read_file(folder / name, source_limit_mb));
    sources.files.push_back({name.string(), text});
    sources.whole_text += name.string() + '\0' + text + '\0';
    for (const std::string& line : split(text, '\n')) {
        const std::string included = included_by(line);
        if (included.empty()) continue;
        gather(sources, folder, name.parent_path() / included);
        gather(sources, folder, included);
    }
}

// Such as GameOfLife.hpp. The search is short, since the folder could be anything.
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

bool holds_solution(const fs::path& folder) { return is_file(folder / header_name); }

std::string what_is_missing(const fs::path& folder) {
    if (is_file(folder)) return "is a file; name the folder that holds game_of_life.h";
    if (!is_folder(folder)) return "is not a folder that exists";
    if (is_file(folder / source_name)) return "holds game_of_life.cpp but no game_of_life.h";
    const fs::path header = likely_header(folder);
    if (header.empty()) return "holds no game_of_life.h";
    return "holds no game_of_life.h; perhaps " + shown(header) + " needs that name";
}

Sources read_sources(const fs::path& folder) {
    Sources sources;
    gather(sources, folder, header_name);
    if (sources.files.empty()) throw Trouble(shown(folder) + " " + what_is_missing(folder));
    sources.header_text = sources.whole_text;
    gather(sources, folder, source_name);
    return sources;
}

Sources model_sources() {
    const std::string header = read_file(installation().data / ".meta/example.h");
    const std::string source = read_file(installation().data / ".meta/example.cpp");
    return {{{header_name, header}, {source_name, source}}, header, header + source};
}

}  // namespace kata
