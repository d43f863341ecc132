// Walks the input, unpacks its archives, and notes which C++ files declare the class or define
// tick(). A file that cannot be read gets a `problem`, and does not stop the walk.

#include "kata/review/intake/input.h"

#include <algorithm>

#include "explain/text.h"
#include "kata/review/intake/names.h"
#include "kata/workspace/tokens.h"

namespace kata {
namespace {

constexpr int deepest_folder = 40;

// These folders belong to this project, in one release or another. Each is recognized by its own
// name and by the name of a folder inside it.
constexpr const char* our_folders[][2] = {
    {"test", "probe"}, {"test", "explain"}, {"tools", "kata"}, {"lab", "engine"}};

bool is_nobodys_work(const fs::path& path) {
    const std::string name = path.filename();
    const auto holds = [&path](const fs::path& part) { return is_file(path / part); };
    for (const auto& [folder, part] : our_folders) {
        if (name == folder && is_folder(path / part)) return true;
    }
    return name[0] == '.' ||
           is_one_of(name, {"__MACOSX", "Thumbs.db", "desktop.ini", "CMakeFiles"}) ||
           (holds("CMakeCache.txt") && !holds("CMakeLists.txt") && !holds(header_name));
}

void read_code(Node& file) {
    file.text = decoded(read_file(file.real, Allowance::largest_file_mb), shown(file.real));
    if (!contains(file.text, "GameOfLife") || contains(file.name, "_test.cpp")) return;
    // The extra tokens let the loop look three ahead.
    const std::vector<Token> tokens = tokens_of(file.text + "\n;;;");
    for (std::size_t at = 1; at + 3 < tokens.size(); ++at) {
        file.defines_tick |= file.declares_class && tokens[at].function == "tick";
        if (tokens[at].text != "GameOfLife") continue;
        const std::string& before = tokens[at - 1].text;
        const std::string& after = tokens[at + 1].text;
        file.declares_class |= (before == "class" || before == "struct") &&
                               (after == "{" || after == ":" || after == "final");
        file.declares_class |= before == "using" && after == "=" && is_header_file(file.name);
        file.defines_tick |= after + tokens[at + 2].text + tokens[at + 3].text == "::tick(";
    }
}

// A link to a file in the same folder is treated as an #include of it, so that it does not count as
// a second solution. No other link is followed.
void note_link(Node& link) {
    const fs::path target = fs::read_symlink(link.real);
    if (is_code_file(link.name) && !target.has_parent_path() && is_file(link.real)) {
        link.text = "#include \"" + target.string() + "\"\n";
    } else if (is_folder(link.real) || is_archive(link.name) ||
               link.name.stem() == "game_of_life") {
        link.problem = "is a link, which is followed only if you name it";
    }
}

// Reads one node, and knows how deep in folders and archives that node lies.
struct Reader {
    Trust trust;
    int folders = 0;
    int archives = 0;
    Allowance* shared = nullptr;

    void list(Node& folder) const {
        if (folders == deepest_folder) throw UserError("lies too deep to be searched");
        for (const auto& entry : fs::directory_iterator(folder.real)) {
            stop_if_interrupted();
            if (is_nobodys_work(entry)) continue;
            const fs::path name = entry.path().filename();
            Node& child = folder.children.emplace_back(Node{name, folder.path / name, entry});
            if (entry.is_symlink()) note_link(child);
            if (!entry.is_symlink()) Reader{trust, folders + 1, archives, shared}.read(child);
        }
        std::sort(folder.children.begin(), folder.children.end(),
                  [](const Node& a, const Node& b) { return a.name < b.name; });
    }

    // The outermost archive may be the class's, so each one in it has an allowance of its own.
    void open(Node& archive) const {
        if (archives == Allowance::deepest) {
            throw UserError("is over the limit of " + count_of(archives, "archive") +
                            " within one another");
        }
        Allowance own;
        Allowance& allowance = shared != nullptr ? *shared : own;
        archive.unpacked = unpack(archive.real, trust, allowance);
        archive.real = *archive.unpacked;
        Reader{trust, folders, archives + 1, archives > 0 ? &allowance : nullptr}.list(archive);
    }

    void read(Node& node) const {
        try {
            const bool is_plain = is_file(node.real);
            node.is_folder = is_plain ? is_archive(node.name) : !fs::is_other(node.real);
            if (node.is_folder) return is_plain ? open(node) : list(node);
            if (is_plain && is_code_file(node.name)) read_code(node);
            if (archives == 0 || node.name.extension() != refusal_extension) return;
            node.name.replace_extension();
            node.path.replace_extension();
            node.problem = printable(read_file(node.real));
        } catch (const fs::filesystem_error& error) {
            node.problem = "cannot be read: " + error.code().message();
        } catch (const UserError& error) {
            const std::string cause = error.what();
            const std::string path = shown(node.real);
            node.problem =
                starts_with(cause, path) ? "is unreadable" + cause.substr(path.size()) : cause;
        }
    }
};

}  // namespace

bool Node::has_work() const {
    return is_header() || defines_tick || !problem.empty() ||
           std::any_of(children.begin(), children.end(), std::mem_fn(&Node::has_work));
}

Node read_input(const fs::path& operand, Trust trust) {
    const fs::path name = (fs::absolute(operand) / "").lexically_normal().parent_path().filename();
    Node node{name, operand.has_filename() ? operand : operand.parent_path(), operand};
    Reader{trust}.read(node);
    return node;
}

void add_files(const Node& node, const fs::path& name, Nodes& files) {
    if (!node.is_folder || !node.problem.empty())
        files.emplace_back(node).name = name.empty() ? node.name : name;
    for (const Node& child : node.children) add_files(child, name / child.name, files);
}

}  // namespace kata
