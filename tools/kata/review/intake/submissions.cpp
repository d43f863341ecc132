// Finds the students in the input. Files are taken as one student's only if a course system's
// naming, or their common folder, shows that they are.

#include "kata/review/intake/submissions.h"

#include <algorithm>
#include <map>
#include <regex>
#include <set>
#include <utility>

#include "explain/text.h"

namespace kata {
namespace {

// Holds one student's uploads by their attempt, with the latest attempt first.
using Uploads = std::multimap<std::string, std::pair<Upload, Node>, std::greater<>>;

template <class Test>
auto count_in(const Nodes& nodes, Test test) {
    return std::count_if(nodes.begin(), nodes.end(),
                         [&](const Node& node) { return std::invoke(test, node); });
}

bool holds(const Nodes& nodes, const fs::path& name) {
    return count_in(nodes, [&name](const Node& node) { return node.name == name; }) > 0;
}

std::optional<Upload> upload_in(const Node& folder, const Node& node) {
    Words beside;
    for (const Node& other : folder.children) beside.push_back(other.name);
    auto upload =
        upload_named(node.is_folder && !is_archive(node.name) ? node.name / "" : node.name, beside);
    const bool needs_proof = upload && upload->system == System::gradescope;
    return needs_proof && !holds(folder.children, "submission_metadata.yml") ? std::nullopt
                                                                             : upload;
}

bool holds_uploads(const Node& folder) {
    const auto counts = [&folder](const Node& node) {
        return node.has_work() == folder.has_work() &&
               (upload_in(folder, node) || holds_uploads(node));
    };
    return count_in(folder.children, counts) > 0;
}

// Google Classroom puts the whole class into one folder, as life.h, life(1).h and so on. One such
// copy is only a student's spare, if the folder lies within a class or is an exercise folder.
bool is_from_classroom(const Node& folder, bool is_in_class) {
    std::set<fs::path> names;
    int copies = 0;
    for (const Node& node : folder.children) {
        if (node.is_header() &&
            !names.insert(node.path.parent_path() / without_copy_number(node.name)).second)
            ++copies;
    }
    return holds(folder.children, test_file_name) ? false : copies > (is_in_class ? 1 : 0);
}

// True if the folder is one student's, and not a class or a section. In one student's folder, a
// header and a source file may lie in different subfolders, and a subfolder with no code is not a
// student who handed in nothing.
bool is_one_project(const Node& folder, bool is_in_class) {
    static const std::regex part("src|source|include|inc|cpp|(my.?)?(game.?of.?)?life",
                                 std::regex::icase);
    if (holds_uploads(folder) || is_from_classroom(folder, is_in_class)) return false;
    const Nodes& nodes = folder.children;
    const auto others = count_in(nodes, [](const Node& node) {
        return node.is_folder && node.has_work() &&
               !(std::regex_match(node.name.string(), part) && is_one_project(node, true));
    });
    if (holds(nodes, header_name)) return others <= 1 || holds(nodes, "game_of_life_test.cpp");
    return others == 0 && count_in(nodes, &Node::is_header) <= 1;
}

// Canvas adds -1 to a name that the student has used before, but part-1.h may be the real name.
std::string own_name(const Upload& upload, const Uploads& all) {
    const std::string plain = without_canvas_suffix(upload.original);
    for (const auto& [attempt, other] : all) {
        const bool clashes =
            &other.first != &upload && without_canvas_suffix(other.first.original) == plain;
        if (clashes || contains(other.second.text, upload.original)) return upload.original;
    }
    return upload.system == System::canvas ? plain : upload.original;
}

// Returns the files under the student's own names. Attempts are taken from the latest back, until
// a solution is whole.
Nodes files_of(const Uploads& uploads, Submission& row) {
    Nodes files;
    Nodes later;
    for (const auto& [attempt, each] : uploads) {
        auto [upload, node] = each;
        // A report opens most easily if it is returned in the place of a text file.
        const bool is_better = row.feedback_name.empty() || is_archive(row.feedback_name);
        if (is_better && !upload.feedback_name.empty()) row.feedback_name = upload.feedback_name;
        if (!upload.late.empty()) row.late = upload.late;
        if (std::exchange(row.attempt, attempt) != attempt) later = files;
        if (upload.original.empty() && !attempt.empty()) continue;  // This is a receipt.
        if (!upload.original.empty()) node.name = own_name(each.first, uploads);
        if (holds(later, node.name) ||
            (count_in(later, &Node::is_header) > 0 && count_in(later, &Node::defines_tick) > 0)) {
            row.notes.push_back(shown(node.name) + " of " + attempt +
                                " is superseded by a later attempt.");
        } else {
            add_files(node, upload.original.empty() ? "" : node.name, files);
        }
    }
    if (!row.late.empty()) row.notes.emplace_back("Canvas marks this as late.");
    return files;
}

// True for a gradebook, a course system's index, or the file that this run's report is going into.
bool is_metadata(const Node& file) {
    std::error_code absent;
    return file.name.extension() == ".csv" || file.name.extension() == ".yml" ||
           fs::equivalent(file.real, "/dev/stdout", absent);
}

// Decides whose each file and folder is.
struct StudentFinder {
    ClassList class_list;

    void add(const Nodes& files, const Submission& row) {
        for (Submission& next : solutions_in(files, row))
            class_list.submissions.push_back(std::move(next));
    }

    // `title` is empty for the class's own folder.
    void place_folder(const Node& folder, const fs::path& title) {
        if (!is_one_project(folder, !title.empty())) return place_children(folder, title);
        Nodes files;
        add_files(folder, "", files);
        add(files, {{System::none, folder.path},
                    shown(folder.path),
                    shown(title.empty() ? folder.name : title)});
    }

    void place_children(const Node& folder, const fs::path& title) {
        const std::size_t first = class_list.submissions.size();
        std::map<fs::path, Uploads> uploads;
        std::map<fs::path, Nodes> loose;
        const bool is_classroom = is_from_classroom(folder, !title.empty());
        for (const Node& node : folder.children) {
            const bool is_code = is_code_file(node.name);
            if (const auto upload = upload_in(folder, node)) {
                uploads[node.path.parent_path() / upload->owner].insert(
                    {upload->attempt, {*upload, node}});
            } else if (node.is_folder) {
                const bool only_wraps = title.empty() && folder.children.size() == 1;
                place_folder(node, only_wraps ? "" : title / node.name);
            } else if (is_classroom && is_code && !(node.declares_class && node.defines_tick)) {
                class_list.unplaced.push_back(
                    shown(node.path) +
                    " cannot be paired: as in a folder from Google Classroom, "
                    "nothing says whose each file is.");
            } else {
                loose[node.path.parent_path() / (is_code ? node.name.stem() : node.name)].push_back(
                    node);
            }
        }
        for (const auto& [path, own] : uploads) {
            Submission row{own.begin()->second.first, shown(path), shown(path.filename())};
            row.student = shown(row.student);
            add(files_of(own, row), row);
        }
        const bool has_many = count_in(folder.children, &Node::has_work) > 1;
        for (const auto& [path, files] : loose) {
            if (count_in(files, &Node::has_work) > 0) {
                add(files, {{System::none, path}, shown(path), shown(title / path.filename())});
            } else if ((title.empty() || has_many || !uploads.empty()) && !is_metadata(files[0])) {
                class_list.unplaced.push_back(shown(files[0].path) +
                                              " is not in any student's folder or upload.");
            }
        }
        // These rows may be one student's versions or a section of the class, so the table says so.
        if (title.empty() || !has_many || holds_uploads(folder)) return;
        for (auto row = class_list.submissions.begin() + first; row != class_list.submissions.end();
             ++row)
            row->flags.push_back("one of several in " + shown(folder.name));
    }
};

}  // namespace

ClassList find_submissions(const Words& operands, Trust trust) {
    Node all;
    for (const std::string& operand : operands) all.children.push_back(read_input(operand, trust));
    // A class's own archive may look like an upload, as cs_101_2026_fall.zip does.
    const bool is_class =
        operands.size() == 1 && all.children[0].unpacked && !is_one_project(all.children[0], false);
    StudentFinder finder;
    finder.place_children(is_class ? all.children[0] : all, "");

    if (finder.class_list.submissions.empty() && finder.class_list.unplaced.empty())
        throw UserError(shown(operands[0]) + " holds nobody's work");

    std::map<std::pair<System, std::string>, int> counts;
    for (const Submission& row : finder.class_list.submissions) ++counts[{row.system, row.owner}];
    for (Submission& row : finder.class_list.submissions) {
        const int count = counts[{row.system, row.owner}];
        row.is_one_of_several = count > 1;
        if (count == 1) continue;
        row.flags.push_back("one of a student's " + count_of(count, "solution"));
        row.notes.push_back("This is one of " + count_of(count, "solution") + " handed in.");
    }
    return std::move(finder.class_list);
}

}  // namespace kata
