#include "kata/review/advice/advice.h"

#include <algorithm>
#include <cstdio>

#include "explain/text.h"
#include "kata/review/report/markup.h"
#include "kata/workspace/compiler_messages.h"

namespace kata {
namespace {

constexpr std::size_t most_points = 3;

std::string pattern_of(const Rule& rule) {
    const std::string* pattern = std::get_if<std::string>(&rule.finder);
    return pattern == nullptr ? "" : *pattern;
}

// One match for all rules, and only below the student's own declarations. A match for each rule
// would walk the standard library fifty times. A main() of the solution's own is never run.
std::string query() {
    std::string each;
    for (std::size_t index = 0; index < rules().size(); ++index) {
        const std::string finder = pattern_of(rules()[index]);
        if (finder.empty() || finder[0] == '-' || finder[0] == '^') continue;
        const std::string bound = finder + ".bind(\"rule" + std::to_string(index) + "\")";
        each += (each.empty() ? "" : ", ") + ("forEachDescendant(" + bound + ")");
        if (contains(finder.substr(0, finder.find('(') + 1), "Decl(")) each += ", " + bound;
    }
    std::string text = std::string("set output diag\nset bind-root false") + matcher_vocabulary +
                       "match decl(Outermost, unless(isImplicit()), "
                       "unless(namedDecl(hasName(\"solution_main\"))), eachOf(" +
                       each + "))\n";
    // An indented line goes on from the one before.
    for (std::size_t at = 0; (at = text.find("\n ", at)) != std::string::npos;) text[at] = ' ';
    return text;
}

Words query_command(const Compiled& solution) {
    Words command = {clang_query()};
    for (const std::string& line : split(query(), '\n')) command.push_back("-c=" + line);
    for (const std::string& file : solution.files) {
        if (fs::path(file).extension() == ".cpp") command.push_back("./" + file);
    }
    if (starts_with(command.back(), "-c=")) command.push_back(std::string("./") + header_name);
    // Every version knows C++23 as 2b. A header may lean on the includes of the file that includes
    // it, and g++ only warns of some things that clang refuses. No quoted code may pass for a
    // match.
    const std::string standard = solution.standard == "23" ? "2b" : solution.standard;
    command.insert(command.end(), {"--", "-xc++", "-std=c++" + standard, "-I.", "--include=cstddef",
                                   "--include=vector", "-Dmain=solution_main", "-Wno-everything",
                                   "-fno-caret-diagnostics"});
    return command;
}

// Adds to each rule's spots. Returns why it could not, or nothing.
std::string match_syntax(const Compiled& solution, std::vector<Spots>& spots) {
    const ProcessResult outcome = solution.run(query_command(solution));
    if (!outcome.stopped.empty()) return "it " + outcome.stopped;
    // A tree with errors has gaps, and a rule that looks for the lack of something would be fooled.
    const std::vector<CompilerError> errors = errors_in(outcome.output, {});
    if (!errors.empty()) return printable(between(errors[0].words, "", "\n"));
    // A matcher that this version cannot build is dropped without a word, and all others with it.
    if (!contains(outcome.output, " matches.") && !contains(outcome.output, " match."))
        return "it does not understand the rules";
    const Words lines = split(outcome.output + "\n\n", '\n');
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const std::string path = between(lines[index], "", ":");
        Spot spot{own_file(path, solution.sources)};
        std::size_t rule = spots.size();
        std::sscanf(&lines[index][path.size()], ":%9d:%9d: note: \"rule%3zu", &spot.line,
                    &spot.column, &rule);
        if (rule < spots.size() && !contains(lines[index + 1], "note: expanded from"))
            spots[rule].insert(spot);
    }
    return "";
}

// Each rule's spots, as far as they can be found without a syntax tree.
std::vector<Spots> match_text(const Compiled& solution) {
    Files files;
    for (const std::string& name : solution.files) files.push_back(*solution.sources.find(name));
    std::vector<Spots> spots;
    for (const Rule& rule : rules()) {
        Measure* const* measure = std::get_if<Measure*>(&rule.finder);
        spots.push_back(measure == nullptr ? Spots() : (*measure)(files));
        if (starts_with(pattern_of(rule), "^")) spots.back() = lines_like(pattern_of(rule), files);
    }
    for (const Warning& warning : warnings_in(solution.warnings, solution.sources)) {
        const auto rule = std::find_if(rules().begin(), rules().end(), [&warning](const Rule& one) {
            return starts_with(pattern_of(one), "-W") && starts_with(warning.tag, pattern_of(one));
        });
        if (rule != rules().end())
            spots[rule - rules().begin()].insert(
                {warning.file, warning.line, warning.column, warning.text});
    }
    return spots;
}

std::optional<Suggestion> remark_from(const Rule& rule, const Spots& spots,
                                      const Sources& sources) {
    if (spots.size() < rule.fewest_spots) return std::nullopt;
    for (const Spot& spot : spots) {
        const Sources::File* file = sources.find(spot.file);
        const Words lines = split(file == nullptr ? "" : file->text, '\n');
        if (spot.line < 1 || spot.line > static_cast<int>(lines.size())) continue;
        std::string words = rule.words;
        if (contains(words, "{}"))
            words.replace(words.find("{}"), 2, markdown_text(printable(spot.text)));
        return Suggestion{&rule, spot, words, printable(trimmed(lines[spot.line - 1]), 160)};
    }
    return std::nullopt;
}

std::vector<Suggestion> best_points(std::vector<Suggestion> suggestions, bool is_slow) {
    const auto rank = [is_slow](const Suggestion& suggestion) {
        return suggestion.rule->kind == Rule::polish            ? 2
               : is_slow && suggestion.rule->kind == Rule::slow ? 0
                                                                : 1;
    };
    std::stable_sort(
        suggestions.begin(), suggestions.end(),
        [&rank](const Suggestion& a, const Suggestion& b) { return rank(a) < rank(b); });
    std::vector<Suggestion> points;
    for (const Suggestion& suggestion : suggestions) {
        if (points.size() == most_points ||
            (points.empty() && suggestion.rule->kind == Rule::polish))
            break;
        const bool repeats =
            std::any_of(points.begin(), points.end(), [&suggestion](const Suggestion& point) {
                return std::string(point.rule->name) == suggestion.rule->name;
            });
        if (!repeats) points.push_back(suggestion);
    }
    return points;
}

}  // namespace

std::string clang_query() {
    // Versions before 16 cannot read the range adaptors of libstdc++ 12.
    for (int version = 30; version >= 16; --version) {
        std::string name = "clang-query-" + std::to_string(version);
        if (!find_program(name).empty()) return name;
    }
    return find_program("clang-query").empty() ? "" : "clang-query";
}

Advice advice_for(const Compiled& solution, Symptom symptom) {
    Advice advice;
    advice.symptom = symptom;
    std::vector<Spots> spots = match_text(solution);
    if (!clang_query().empty()) advice.lacking = match_syntax(solution, spots);
    std::vector<Suggestion>& suggestions = advice.all;
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const Rule& rule = rules()[index];
        const std::optional<Suggestion> suggestion =
            remark_from(rule, spots[index], solution.sources);
        if (!suggestion || (rule.kind == Rule::copying && symptom != Symptom::copying)) continue;
        if (rule.kind == Rule::sign) {
            if (advice.approach.empty()) advice.approach = rule.name;
        } else if (rule.kind != Rule::praise) {
            suggestions.push_back(*suggestion);
        } else if (!advice.praise) {
            // Praise for a line that is also faulted would ring hollow.
            const bool faulted =
                std::any_of(suggestions.begin(), suggestions.end(), [&](const Suggestion& one) {
                    return one.rule->kind != Rule::polish &&
                           one.spot.file == suggestion->spot.file &&
                           one.spot.line == suggestion->spot.line;
                });
            if (!faulted) advice.praise = suggestion;
        }
    }
    advice.points = best_points(suggestions, symptom == Symptom::slow);
    return advice;
}

}  // namespace kata
