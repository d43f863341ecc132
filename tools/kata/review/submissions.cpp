#include <algorithm>

#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

// Room for a workspace with users/<handle>/cpp/game-of-life in it, and a bound on link loops.
constexpr int deepest_search = 6;

std::vector<fs::path> subfolders_of(const fs::path& folder) {
    std::vector<fs::path> subfolders;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename().string();
        if (is_folder(entry.path()) && !starts_with(name, ".") && name != "__MACOSX") {
            subfolders.push_back(entry.path());
        }
    }
    std::sort(subfolders.begin(), subfolders.end());
    return subfolders;
}

std::vector<fs::path> solutions_under(const fs::path& folder, int depth) {
    if (holds_solution(folder)) return {folder};
    std::vector<fs::path> found;
    if (depth == deepest_search) return found;
    for (const fs::path& subfolder : subfolders_of(folder)) {
        for (const fs::path& solution : solutions_under(subfolder, depth + 1)) {
            found.push_back(solution);
        }
    }
    return found;
}

// A class is a folder with several solutions below it. Each of its folders gets a row, even one
// with nothing in it. The other folders of one student, such as other exercises, get none.
void add_submissions(const fs::path& folder, bool named_by_user, std::vector<fs::path>& rows) {
    const std::vector<fs::path> solutions = solutions_under(folder, 0);
    const bool among_exercises = holds_solution(folder / "game-of-life");
    if (solutions.empty() || holds_solution(folder)) {
        rows.push_back(folder);
    } else if (solutions.size() == 1 && (!named_by_user || among_exercises)) {
        rows.push_back(solutions[0]);
    } else {
        for (const fs::path& subfolder : subfolders_of(folder)) {
            add_submissions(subfolder, false, rows);
        }
    }
}

}  // namespace

std::vector<fs::path> find_submissions(const Words& operands) {
    std::vector<fs::path> rows;
    for (std::string operand : operands) {
        while (operand.size() > 1 && operand.back() == '/') operand.pop_back();
        add_submissions(operand, operands.size() == 1, rows);
    }
    return rows;
}

}  // namespace kata
