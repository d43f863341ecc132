#include <algorithm>
#include <map>
#include <tuple>

#include "explain/text.h"
#include "kata/review/intake/submissions.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// A solution. One file is both if it stands alone, as does a source file whose header is absent.
struct Pair {
    const Node* header;
    const Node* source;
};
using Pairs = std::vector<Pair>;

constexpr const char* reference = "the reference solution";

// What of ours it equals, comments and layout aside, or nothing.
std::string ours_among(const Pair& solution) {
    static const auto known = [] {
        const fs::path meta = installation().data / ".meta";
        Words stems = {meta / "starter/game_of_life", meta / "example"};
        for (const auto& entry : fs::directory_iterator(meta / "earlier")) {
            if (entry.is_directory()) stems.push_back(entry.path() / "game_of_life");
        }
        std::map<std::uint32_t, const char*> names;
        for (const std::string& stem : stems) {
            const bool is_starter = contains(stem.substr(meta.string().size()), "starter");
            for (const char* first : {".h", ".cpp"})
                names[fingerprint_of(read_file(stem + first) + read_file(stem + ".cpp"))] =
                    is_starter ? "the untouched starter" : reference;
        }
        return names;
    }();
    const auto it =
        known.find(fingerprint_of(solution.header->text + "\n" + solution.source->text));
    return it == known.end() ? "" : it->second;
}

fs::path shared_folder(const Node& one, const Node& other) {
    fs::path folder = one.name.parent_path();
    while (!folder.empty() && !starts_with(other.name, folder / "")) folder = folder.parent_path();
    return folder;
}

bool includes(const Node& file, const Node& other) {
    const std::string name = other.name.filename().string() + "\"";
    return contains(file.text, "\"" + name) || contains(file.text, "/" + name);
}

// Whether `file` starts no solution, since it is only a part of the one that `other` starts.
bool is_part_of(const Node& file, const Node& other) {
    if (&file == &other || shared_folder(file, other) != other.name.parent_path()) return false;
    if (other.is_header() && !other.declares_class && includes(other, file)) return true;
    if (file.declares_class || file.name.parent_path() != other.name.parent_path()) return false;
    if (other.declares_class) return includes(other, file) && !file.is_header();
    return other.name.filename() == source_name && !other.defines_tick && file.defines_tick &&
           !contains(file.text, "::GameOfLife");
}

// The nearest, and among those the one with the source's name or in its #include.
const Node* header_for(const Node& source, const std::vector<const Node*>& starts) {
    std::multimap<std::tuple<std::size_t, bool, bool, bool>, const Node*, std::greater<>> ranked;
    for (const Node* header : starts) {
        const bool is_beside = header->name.parent_path() == source.name.parent_path();
        const bool is_twin = is_beside && header->name.stem() == source.name.stem();
        if (!is_header_file(header->name) ||
            (!is_twin && (header->defines_tick || source.declares_class)))
            continue;
        const std::size_t nearness = shared_folder(*header, source).string().size();
        ranked.insert({{nearness, is_beside, is_twin, includes(source, *header)}, header});
    }
    if (ranked.empty()) return &source;
    if (ranked.count(ranked.begin()->first) == 1) return ranked.begin()->second;
    throw UserError(shown(source.name) + " cannot be paired: nothing says whether its header is " +
                    shown(ranked.begin()->second->name) + " or " +
                    shown(std::next(ranked.begin())->second->name));
}

bool is_among(const Pairs& solutions, const Node* file) {
    return std::any_of(solutions.begin(), solutions.end(), [file](const Pair& solution) {
        return solution.header == file || solution.source == file;
    });
}

Pairs solutions_among(const Nodes& files) {
    std::vector<const Node*> starts;
    for (const Node& file : files) {
        if (!file.problem.empty()) throw UserError(shown(file.name) + " " + file.problem);
        const bool may_start = file.is_header() || file.name.filename() == source_name ||
                               (file.defines_tick && is_source_file(file.name));
        const auto has_it = [&file](const Node& other) { return is_part_of(file, other); };
        if (may_start && std::none_of(files.begin(), files.end(), has_it)) starts.push_back(&file);
    }
    Pairs solutions;
    for (const Node* file : starts) {
        if (is_source_file(file->name)) solutions.push_back({header_for(*file, starts), file});
    }
    for (const Node* file : starts) {
        if (!is_among(solutions, file)) solutions.push_back({file, file});
    }
    return solutions;
}

// Under the two names that a build needs. An include path of the student's own is made up for by
// giving each header's name at the top too.
void lay_out(const Pair& solution, const Pairs& all, const Nodes& files, Submission& row) {
    const auto [header, source] = solution;
    const auto name_of = [&row](const Node* file) {
        return file->name.lexically_relative(row.root);
    };
    row.main_files = {name_of(header), name_of(source)};
    const fs::path folder = (header->real.parent_path() / ".").lexically_normal();
    if (header->real.filename() == header_name &&
        (source == header ? !is_file(folder / source_name)
                          : source->real == header->real.parent_path() / source_name)) {
        row.sources = read_sources(folder, true);
        return;
    }
    std::vector<std::pair<std::string, fs::path>> aliases = {{header_name, name_of(header)}};
    if (source != header) aliases.emplace_back(source_name, name_of(source));
    row.sources.folder = "/dev/null";  // These files may lie among other students'.
    for (const Node& file : files) {
        const fs::path name = name_of(&file);
        const bool is_helper = is_code_file(name) && *name.begin() != ".." && !is_among(all, &file);
        if (&file != header && &file != source && !is_helper) continue;
        row.sources.files.push_back({name, file.text});
        if (is_header_file(name)) aliases.emplace_back(name.filename(), name);
        if (is_helper && is_source_file(name) && name.extension() != ".cpp")
            aliases.emplace_back(name.string() + ".cpp", name);
    }
    for (const auto& [alias, name] : aliases) {
        if (row.sources.find(alias) != nullptr) continue;
        row.sources.files.push_back({alias, "#include \"" + name.string() + "\"\n"});
        row.added_files.push_back(alias);
    }
}

std::string what_is_absent(const Nodes& files) {
    std::string names;
    for (std::size_t index = 0; index < files.size() && index < 10; ++index)
        names += (index == 0 ? " It holds " : ", ") + shown(files[index].name);
    return "The header game_of_life.h is absent: no file here declares the class GameOfLife." +
           (names.empty() ? " It is empty." : names + (files.size() > 10 ? " and more." : "."));
}

// A copy of the reference solution is the student's, unless it came with a fork of the project.
Pairs own_among(const Pairs& all, Submission& row) {
    Pairs own;
    for (const Pair& solution : all) {
        const std::string ours = ours_among(solution);
        const fs::path folder = solution.header->real.parent_path() / ".";
        const bool is_fork =
            is_file(folder / "README.md") && !fs::equivalent(folder, installation().data);
        const bool is_judged = ours.empty() || (ours == reference && all.size() == 1 && !is_fork);
        if (is_judged) own.push_back(solution);
        if (!ours.empty())
            row.notes.push_back(shown(solution.source->name) + " equals " + ours +
                                (is_judged ? "." : ", and was passed over."));
    }
    if (!all.empty() && (own.empty() || !ours_among(own[0]).empty()))
        row.flags.push_back("only " + ours_among(all[0]));
    return own;
}

}  // namespace

Submissions solutions_in(const Nodes& files, Submission row) try {
    const Pairs all = solutions_among(files);
    const Pairs own = own_among(all, row);
    if (own.empty()) {
        row.state = all.empty() ? Submission::absent : Submission::untouched;
        row.sentence = all.empty() ? what_is_absent(files) : "All here came with the exercise.";
        return {row};
    }
    Submissions rows;
    for (const Pair& solution : own) {
        Submission next = row;
        next.root = shared_folder(*solution.header, *solution.source);
        const fs::path& file = solution.source->name;
        const fs::path place = file.stem() == "game_of_life" ? next.root : file;
        if (own.size() > 1 && !place.empty()) next.name += "/" + shown(place);
        lay_out(solution, all, files, next);
        if (solution.header->is_header()) next.state = Submission::found;
        if (next.state == Submission::absent) next.sentence = what_is_absent({*solution.source});
        const auto is_same = [&](const Submission& other) {  // Else it may be a classmate's copy.
            return row.system != System::none && other.sources.files == next.sources.files;
        };
        if (std::none_of(rows.begin(), rows.end(), is_same)) rows.push_back(next);
    }
    return rows;
} catch (const UserError& error) {
    row.state = Submission::unreadable;
    row.sentence = printable(error.what(), 600) + ".";
    return {row};
}

}  // namespace kata
