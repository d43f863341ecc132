// Turns a Trace into text for a beginner.

#include <algorithm>

#include "explain/text.h"
#include "kata/trace/trace.h"

namespace kata::trace {
namespace {

constexpr std::size_t most_lines_to_look_at = 3;

// With these limits, the picture and the list of lines each fit a screen of 24 rows and 80 columns.
constexpr int most_rows = 8;
constexpr int most_columns = 7;
constexpr std::size_t most_visits = 20;

std::string in_words(Position cell) {
    return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

std::string subscript(int index) { return index < 0 ? "" : "[" + std::to_string(index) + "]"; }

std::string value_in_words(const Variable& variable) {
    if (variable.is_garbage()) return "garbage";
    const bool has_wrapped = variable.kind == Variable::unsigned_integer && variable.value < 0;
    return std::to_string(variable.value) +
           (has_wrapped ? " (wrapped around to a huge number)" : "");
}

// Gives "i = 0, j = 1", or "n = 0, 1, 2; j = 1" if a variable has several values in turn.
std::string values_in_words(const std::vector<Variable>& values, std::size_t most_each) {
    std::vector<Words> lists;  // Each has a name, and then its values.
    const char* separator = ", ";
    for (const Variable& variable : values) {
        std::string name = printable(variable.name, 40);
        if (variable.kind >= Variable::load)
            name += subscript(variable.index.row) + subscript(variable.index.column);
        auto list = std::find_if(lists.begin(), lists.end(),
                                 [&](const Words& known) { return known[0] == name; });
        if (list == lists.end()) list = lists.insert(list, Words{name});
        if (list->back() != value_in_words(variable)) list->push_back(value_in_words(variable));
        if (list->size() > 2) separator = "; ";
    }
    std::string text;
    for (const Words& list : lists) {
        text += (text.empty() ? "" : separator) + list[0] + " = " + list[1];
        for (std::size_t index = 2; index < list.size() && index <= most_each + 1; ++index)
            text += ", " + (index > most_each ? "..." : list[index]);
    }
    return text;
}

std::string reason_in_words(const Clue& clue) {
    const Variable& subject = clue.subject;
    const std::string row =
        clue.reason == reason::index_refused ? subscript(subject.index.row) : "";
    const std::pair<std::string, std::string> blanks[] = {
        {"{value}", value_in_words(subject)},
        {"{cell}", in_words(subject.cell)},
        {"{line}", std::to_string(clue.other_line != nullptr ? clue.other_line->number : 0)},
        {"{index}", std::to_string(subject.index.column)},
        {"{indexes}", subject.value == 0
                          ? "no elements"
                          : "only the indexes 0 to " + std::to_string(subject.value - 1)},
        {"{name}", "`" + printable(subject.name, 40) + row + "`"}};
    std::string text = clue.reason;
    for (const auto& [blank, words] : blanks) {
        if (contains(text, blank)) text.replace(text.find(blank), blank.size(), words);
    }
    return text;
}

std::string padded(const std::string& text, std::size_t width) {
    return text + std::string(width - std::min(width, text.size()), ' ');
}

// Three panels side by side. Brackets show the marked cell, and a large board is cropped around it.
std::string picture_of_counts(const Count& count, const Cells& cells, const Cell* marked) {
    const Position middle = marked != nullptr ? marked->position : Position{0, 0};
    const Position end = cells.back().position;
    const int top = std::max(0, std::min(middle.row - most_rows / 2, end.row + 1 - most_rows));
    const int left =
        std::max(0, std::min(middle.column - most_columns / 2, end.column + 1 - most_columns));
    std::vector<Words> rows = {
        {"", " board", " your `" + printable(count.variable.name, 16) + "`", " true counts"}};
    std::string gaps, garbage;
    for (const Cell& cell : cells) {
        const auto [row, column] = cell.position;
        if (row < top || row >= top + most_rows || column < left || column >= left + most_columns)
            continue;
        if (column == left) rows.push_back({"  row " + std::to_string(row), "", "", ""});
        std::string own = cell.count > 99 || cell.count < -9 ? "?" : std::to_string(cell.count);
        if (!cell.is_counted) own = ".";
        if (own == ".")
            gaps = "  (A dot means that your code did not get as far as a count for that cell.)\n";
        if (own == "?") garbage = "  (A question mark stands for a huge number.)\n";
        const Words entries = {"", cell.is_alive ? "1" : "0", own, std::to_string(cell.true_count)};
        for (std::size_t panel = 1; panel < entries.size(); ++panel)
            rows.back()[panel] +=
                &cell == marked ? "[" + entries[panel] + "]"
                                : (entries[panel].size() > 1 ? "" : " ") + entries[panel] + " ";
    }
    std::string text = "\n";
    for (const Words& row : rows) {
        std::string line = padded(row[0], 8);
        for (std::size_t panel = 1; panel < row.size(); ++panel)
            line += padded(row[panel], std::max(rows[0][panel].size(), rows[1][panel].size()) + 2);
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    if (end.column >= most_columns)
        text += "  (The picture begins at column " + std::to_string(left) + ".)\n";
    if (count.includes_cell)
        text += "  (Your count includes the cell itself, and your rules allow for that.)\n";
    return text + gaps + garbage + "\n";
}

std::string finding_in_words(const Count& count, const Finding& finding) {
    if (finding.cell == nullptr)
        return "The board changes its shape, so the fault is in how the new board is stored.\n";
    const Cell& cell = *finding.cell;
    const std::string start = "At " + in_words(cell.position) + ", your ";
    if (finding.part == Part::loops)
        return start +
               "code never counts the neighbors. So the fault is in a loop or a condition that "
               "leaves the cell out.\n";
    const std::string yours = start + "`" + printable(count.variable.name, 40) + "` is " +
                              value_in_words({"", cell.count});
    if (finding.part == Part::counting) {
        const auto reads_late = [](const Clue& clue) { return clue.reason == reason::overwrites; };
        const bool is_late = std::any_of(finding.clues.begin(), finding.clues.end(), reads_late);
        return yours + ", but the cell has " + count_of(cell.true_count, "live neighbor") +
               ". So the fault is in the counting" +
               (is_late ? ": it reads a cell that has already changed.\n" : ".\n");
    }
    return yours +
           (cell.count == count.wanted(cell)
                ? ", which is right. So the"
                : ". That count is wrong, but it does not explain this cell. A second") +
           " fault is in " +
           (finding.part == Part::rules ? "the rules that use the count.\n"
                                        : "how the new board is stored.\n");
}

}  // namespace

std::string describe_counts(const Trace& trace) {
    if (trace.obstacle == Trace::no_gdb)
        return "Install the package gdb to see your own counts and values here.\n";
    if (trace.obstacle == Trace::gdb_failed)
        return "Your own counts and values are not shown, since gdb could not run your code. It "
               "needs Python, and permission to debug.\n";
    const Count& count = trace.count;
    std::string text;
    const Cells* drawn = nullptr;
    const auto draw = [&](std::size_t game, const Cell* marked) {
        if (drawn == &count.games[game]) return;
        drawn = &count.games[game];
        if (game > 0) text += "\nYour code was also run on this crowded board:\n";
        text += picture_of_counts(count, *drawn, marked);
    };
    for (const Finding& finding : trace.findings) {
        if (finding.cell == nullptr && finding.part != Part::storing) continue;
        draw(finding.game, finding.cell);
        text += finding_in_words(count, finding);
    }
    for (std::size_t game = 0; game < count.games.size() && drawn == nullptr; ++game) {
        const Cells& cells = count.games[game];
        if (std::none_of(cells.begin(), cells.end(),
                         [](const Cell& cell) { return cell.is_counted; }))
            continue;
        draw(game, nullptr);
        const auto is_wrong = [&](const Cell& cell) {
            return cell.is_counted && cell.count != count.wanted(cell);
        };
        if (std::none_of(cells.begin(), cells.end(), is_wrong)) text += "These counts are right.\n";
    }
    return text;
}

std::vector<Evidence> lines_to_look_at(const Trace& trace) {
    std::vector<Evidence> lines;
    const auto add = [&lines](const Evidence& evidence, const std::string& values) {
        const auto is_same = [&](const Evidence& known) {
            return known.file == evidence.file && known.line == evidence.line;
        };
        auto line = std::find_if(lines.begin(), lines.end(), is_same);
        if (evidence.line == 0 || (line == lines.end() && lines.size() == most_lines_to_look_at))
            return;
        if (line == lines.end()) line = lines.insert(line, evidence);
        if (!values.empty() && !contains(line->reason, " Here "))
            line->reason += " Here " + values + (values.back() == '.' ? "" : ".");
    };
    // Each kind of evidence gets one line before any gets a second.
    for (std::size_t rank = 0; rank < most_lines_to_look_at; ++rank) {
        if (rank < trace.warnings.size()) add(trace.warnings[rank], "");
        if (trace.findings.empty() || trace.findings[0].part != Part::crash) add(trace.fault, "");
        for (const Finding& finding : trace.findings) {
            if (rank >= finding.clues.size()) continue;
            const Clue& clue = finding.clues[rank];
            const bool judge_knows_more = clue.reason == reason::crashes && trace.fault.line > 0;
            add({clue.line->file, clue.line->number,
                 judge_knows_more ? trace.fault.reason : reason_in_words(clue)},
                values_in_words(clue.values, 5));
        }
    }
    return lines;
}

std::string describe_visits(const Trace& trace) {
    if (trace.visits.empty()) return "";
    std::string text = "\nThe lines that ran" +
                       (trace.marked != nullptr ? " for " + in_words(trace.marked->position) : "") +
                       ", how often, and the values they set:\n";
    std::string file;
    std::size_t shown = 0;
    for (const auto& [line, visit] : trace.visits) {
        if (shown++ == most_visits)
            return text + "  (and " +
                   count_of(static_cast<long long>(trace.visits.size() - most_visits),
                            "more line") +
                   ")\n";
        if (line->file != file) text += "  " + printable(line->file) + "\n";
        file = line->file;
        const std::string times = visit.times > 1 ? std::to_string(visit.times) + "x" : "";
        const std::string values = values_in_words(visit.values, 9);
        const std::string code =
            values.empty() ? line->text : padded(printable(line->text, 38), 43) + values;
        text += printable("  " + padded(std::to_string(line->number), 4) + padded(times, 5) + code,
                          76) +
                "\n";
    }
    return text;
}

}  // namespace kata::trace
