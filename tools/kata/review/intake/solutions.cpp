// Finds the solutions among one student's files, whatever their names and folders, and tells them
// from spare copies and from what came with the exercise.

#include <algorithm>
#include <map>
#include <tuple>

#include "explain/text.h"
#include "kata/review/intake/submissions.h"
#include "kata/workspace/installation.h"
#include "kata/workspace/own_score.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

// A solution's two main files. If it has only one of them, both pointers point to that one.
struct Solution {
    const Node* header;
    const Node* source;
};
using Solutions = std::vector<Solution>;

constexpr const char* reference = "the reference solution";

// Says whether the solution equals the starter or the reference solution of any release, comments
// and layout aside. Returns nothing if it equals neither.
std::string original_of(const Solution& solution) {
    static const auto known = [] {
        const fs::path meta = installation().data / ".meta";
        Words stems = {meta / "starter/game_of_life", meta / "example"};
        for (const auto& entry : fs::directory_iterator(meta / "earlier")) {
            if (holds_solution(entry.path())) stems.push_back(entry.path() / "game_of_life");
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
    while (!folder.empty() && !starts_with(other.name.string(), (folder / "").string()))
        folder = folder.parent_path();
    return folder;
}

bool includes(const Node& file, const Node& other) {
    const std::string name = other.name.filename().string() + "\"";
    return contains(file.text, "\"" + name) || contains(file.text, "/" + name);
}

// True if `file` is only a part of the solution that `other` belongs to.
bool is_part_of(const Node& file, const Node& other) {
    if (&file == &other || shared_folder(file, other) != other.name.parent_path()) return false;
    if (other.is_header() && !other.declares_class && includes(other, file)) return true;
    if (file.declares_class || file.name.parent_path() != other.name.parent_path()) return false;
    if (other.declares_class) return includes(other, file) && !file.is_header();
    return other.name.filename() == source_name && !other.defines_tick && file.defines_tick &&
           !contains(file.text, "::GameOfLife");
}

// Returns the nearest header. Among equally near ones, it prefers one that is named like the source
// file or included by it.
const Node* header_for(const Node& source, const std::vector<const Node*>& main_files) {
    std::multimap<std::tuple<std::size_t, bool, bool, bool>, const Node*, std::greater<>> ranked;
    for (const Node* header : main_files) {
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

bool is_among(const Solutions& solutions, const Node* file) {
    return std::any_of(solutions.begin(), solutions.end(), [file](const Solution& solution) {
        return solution.header == file || solution.source == file;
    });
}

Solutions solutions_among(const Nodes& files) {
    std::vector<const Node*> main_files;
    for (const Node& file : files) {
        if (!file.problem.empty()) throw UserError(shown(file.name) + " " + file.problem);
        const bool may_be_main = file.is_header() || file.name.filename() == source_name ||
                                 (file.defines_tick && is_source_file(file.name));
        const auto has_it = [&file](const Node& other) { return is_part_of(file, other); };
        if (may_be_main && std::none_of(files.begin(), files.end(), has_it))
            main_files.push_back(&file);
    }
    Solutions solutions;
    for (const Node* file : main_files) {
        if (is_source_file(file->name)) solutions.push_back({header_for(*file, main_files), file});
    }
    for (const Node* file : main_files) {
        if (!is_among(solutions, file)) solutions.push_back({file, file});
    }
    return solutions;
}

// Gathers the solution's sources. A build needs game_of_life.h and game_of_life.cpp, so files of
// those names are added that include the student's. Each header also gets such a file in the top
// folder, which stands in for the student's own include path.
void lay_out(const Solution& solution, const Solutions& all, const Nodes& files, Submission& row) {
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

std::string names_of(const Nodes& files) {
    std::string names;
    for (std::size_t index = 0; index < files.size() && index < 10; ++index)
        names += (index == 0 ? "" : ", ") + shown(files[index].name);
    return names + (files.size() > 10 ? " and more." : ".");
}

std::string what_is_absent(const Nodes& files) {
    return "The header game_of_life.h is absent: no file here declares the class GameOfLife." +
           (files.empty() ? " It is empty." : " It holds " + names_of(files));
}

// `check` judges game_of_life.h and game_of_life.cpp, and passes over a copy beside them, such as
// "game_of_life (1).cpp" or old.cpp. Canvas's game_of_life-1.cpp is different: it is a later
// upload.
bool is_spare_copy(const Solution& copy, const Solution& usual) {
    const std::string name = copy.source->name.filename();
    return copy.source != usual.source && usual.header->name.filename() == header_name &&
           usual.source->name.stem() == "game_of_life" &&
           copy.source->name.parent_path() == usual.source->name.parent_path() &&
           (copy.header == usual.header || starts_with(name, "game_of_life ") ||
            starts_with(name, "game_of_life(")) &&
           fs::path(without_canvas_suffix(name)).stem() != "game_of_life";
}

// Returns the solutions that are to be judged, and notes the others in the row. A copy of the
// reference solution is judged, unless it came with a fork of the project.
Solutions own_among(const Solutions& all, Submission& row) {
    Solutions written;
    for (const Solution& solution : all) {
        const std::string original = original_of(solution);
        const fs::path folder = solution.header->real.parent_path() / ".";
        const bool is_fork =
            is_file(folder / "README.md") && !fs::equivalent(folder, installation().data);
        const auto is_its_copy = [&](const Solution& other) {
            return &other == &solution ||
                   (is_spare_copy(other, solution) && original_of(other) == original);
        };
        const bool is_alone = std::all_of(all.begin(), all.end(), is_its_copy);
        const bool is_judged = original.empty() || (original == reference && is_alone && !is_fork);
        if (is_judged) written.push_back(solution);
        if (!original.empty())
            row.notes.push_back(shown(solution.source->name) + " equals " + original +
                                (is_judged ? "." : ", and was not judged."));
    }
    Solutions own;
    for (const Solution& solution : written) {
        const auto outranks = [&](const Solution& other) { return is_spare_copy(solution, other); };
        if (std::none_of(written.begin(), written.end(), outranks)) {
            own.push_back(solution);
        } else {
            row.notes.push_back(shown(solution.source->name) +
                                " is a spare copy, and was not judged.");
            row.flags.push_back("passed over " + shown(solution.source->name));
        }
    }
    if (!all.empty() && (own.empty() || !original_of(own[0]).empty()))
        row.flags.push_back("only " + original_of(all[0]));
    return own;
}

// A file that equals the starter can still hold an attempt that is commented out. Its text then
// has several more semicolons than its code has.
bool has_code_in_comments(const Node& file) {
    auto in_comments = std::count(file.text.begin(), file.text.end(), ';');
    for (const Token& token : tokens_of(file.text)) in_comments -= token.text == ";" ? 1 : 0;
    return in_comments > 1;
}

// For a student whose solutions all came with the exercise: returns the files that did not. The
// student's work may be in one of those, such as solution.txt or a photograph.
Nodes other_work_among(const Nodes& files, const Solutions& all) {
    Nodes others;
    for (const Node& file : files) {
        bool is_ours = is_among(all, &file) && !has_code_in_comments(file);
        for (const Solution& solution : is_among(all, &file) ? Solutions() : all) {
            const fs::path name = file.name.lexically_relative(solution.header->name.parent_path());
            is_ours |= is_one_of(name, {"README.md", "HINTS.md", "HELP.md"}) ||
                       (*name.begin() != ".." && is_file(installation().data / name));
            is_ours |= name == own_tests_name && is_untouched_example({name, file.text});
        }
        if (!is_ours) others.push_back(file);
    }
    return others;
}

}  // namespace

Submissions solutions_in(const Nodes& files, Submission row) try {
    const Solutions all = solutions_among(files);
    const Solutions own = own_among(all, row);
    if (own.empty()) {
        const Nodes others = other_work_among(files, all);
        row.state = all.empty() || !others.empty() ? Submission::absent : Submission::untouched;
        row.sentence = all.empty()      ? what_is_absent(files)
                       : others.empty() ? "These are the files of the exercise, unchanged."
                                        : "The class GameOfLife is as it came with the exercise, "
                                          "but there may be work in " +
                                              names_of(others);
        return {row};
    }
    Submissions rows;
    for (const Solution& solution : own) {
        Submission next = row;
        next.root = shared_folder(*solution.header, *solution.source);
        const fs::path& file = solution.source->name;
        const fs::path place = file.stem() == "game_of_life" ? next.root : file;
        if (own.size() > 1 && !place.empty()) next.name += "/" + shown(place);
        lay_out(solution, all, files, next);
        if (solution.header->is_header()) next.state = Submission::found;
        if (next.state == Submission::absent) next.sentence = what_is_absent({*solution.source});
        // Without a course system's names, an equal solution may be a classmate's copy.
        const auto is_same = [&](const Submission& other) {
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
