// Runs each rule's finder on a solution, and picks the few points that a review gives.

#include "kata/review/advice/advice.h"

#include <algorithm>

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

// Builds one query for all the rules, which looks only inside the student's own declarations. A
// query for each rule would walk the standard library fifty times. The solution's own main() is
// left out, since it is never run.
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
    // clang-query takes one command a line, so an indented line is joined to the one before it.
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
    // Every version of clang knows C++23 as "2b". The two includes are for a header that relies on
    // those of the test file. Warnings are off because clang treats some as errors where g++ does
    // not. The student's lines are not echoed, so that none of them can be mistaken for a match.
    const std::string standard = solution.standard == "23" ? "2b" : solution.standard;
    command.insert(command.end(), {"--", "-xc++", "-std=c++" + standard, "-I.", "--include=cstddef",
                                   "--include=vector", "-Dmain=solution_main", "-Wno-everything",
                                   "-fno-caret-diagnostics"});
    return command;
}

// Adds the places that clang-query finds to each rule's spots. Returns the reason if that fails.
std::string match_syntax(const Compiled& solution, std::vector<Spots>& spots) {
    const ProcessResult outcome = solution.run(query_command(solution));
    if (!outcome.stopped.empty()) return "it " + outcome.stopped;
    // A tree with errors has gaps, and a rule that looks for the lack of something would be fooled.
    const std::vector<CompilerError> errors = errors_in(outcome.output, {});
    if (!errors.empty()) return printable(between(errors[0].words, "", "\n"));
    // If clang-query cannot build one of the matchers, it silently drops the whole query.
    if (!contains(outcome.output, " matches.") && !contains(outcome.output, " match."))
        return "it does not understand the rules";
    const Words lines = split(outcome.output + "\n\n", '\n');
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        const Warning place = place_in(lines[index], solution.sources);
        const std::string rule = between(lines[index], ": note: \"rule", "\" binds here");
        if (place.line == 0 || contains(lines[index + 1], "note: expanded from")) continue;
        for (std::size_t number = 0; number < spots.size(); ++number) {
            if (rule == std::to_string(number))
                spots[number].insert({place.file, place.line, place.column});
        }
    }
    return "";
}

// Returns each rule's spots, as far as they can be found without a syntax tree.
std::vector<Spots> match_text(const Compiled& solution, const Files& files) {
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

std::optional<Suggestion> suggestion_from(const Rule& rule, const Spots& spots,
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
    const auto is_weighty = [](const Suggestion& one) { return one.rule->kind != Rule::polish; };
    const auto is_cause = [](const Suggestion& one) { return one.rule->kind == Rule::slow; };
    std::stable_partition(suggestions.begin(), suggestions.end(), is_weighty);
    if (is_slow) std::stable_partition(suggestions.begin(), suggestions.end(), is_cause);
    std::vector<Suggestion> points;
    std::set<std::string> names;
    for (const Suggestion& suggestion : suggestions) {
        if (points.size() == most_points || !is_weighty(suggestions[0])) break;
        if (names.insert(suggestion.rule->name).second) points.push_back(suggestion);
    }
    return points;
}

struct KnownApproach {
    const char* folder;
    const char* title;
    const char* idea;

    // An approach is not suggested if any line matches this, since the solution may already use it.
    // The pattern is loose on purpose: the rules that name an approach miss many ways to write it.
    const char* hint_of_use;
};

// The approaches are suggested in this order. Nearly any solution may have a neighbor loop.
const KnownApproach known_approaches[] = {
    {"neighbor-loop", "Neighbor Loop", "", "."},
    {"padded-border", "Padded Border", "a ring of dead cells makes the edge checks unnecessary",
     "\\+=? *2|2u? *[+*]|pad|border|frame|margin|halo|ghost|(insert|emplace)\\(.*begin"},
    {"row-sums", "Running Row Sums", "each sum of three cells is made once and used for three rows",
     "-=|sum|prefix|total.*\\[.*\\] *=|tripl|window|running"},
    {"bit-parallel", "Bit-Parallel", "64 cells are packed into one number and counted at once",
     "\\^|<<|bit|uint|long long"},
    {"live-set", "Set of Live Cells", "only the live cells are stored", "set *<|map *<|pair *<"},
};

std::string approach_words(const std::string& own, const Files& files) {
    std::string named;
    std::string next;
    for (const auto& [folder, title, idea, hint_of_use] : known_approaches) {
        if (own == folder) {
            named = std::string(" This is the ") + title + " approach.";
        } else if (next.empty() && lines_like(hint_of_use, files).empty()) {
            next = std::string(" An approach to try next is ") + title + ", where " + idea + ".";
        }
    }
    return named + next;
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
    Files files;
    for (const std::string& name : solution.files) files.push_back(*solution.sources.find(name));
    std::vector<Spots> spots = match_text(solution, files);
    if (!clang_query().empty()) advice.lacking = match_syntax(solution, spots);
    std::vector<Suggestion>& suggestions = advice.all;
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const Rule& rule = rules()[index];
        const std::optional<Suggestion> suggestion =
            suggestion_from(rule, spots[index], solution.sources);
        if (!suggestion || (rule.kind == Rule::copying && symptom != Symptom::copying)) continue;
        if (rule.kind == Rule::approach) {
            if (advice.approach.empty()) advice.approach = rule.name;
        } else if (rule.kind != Rule::praise) {
            suggestions.push_back(*suggestion);
        } else if (!advice.praise) {
            // A line that gets advice is not also praised.
            const bool gets_advice =
                std::any_of(suggestions.begin(), suggestions.end(), [&](const Suggestion& one) {
                    return one.rule->kind != Rule::polish &&
                           one.spot.file == suggestion->spot.file &&
                           one.spot.line == suggestion->spot.line;
                });
            if (!gets_advice) advice.praise = suggestion;
        }
    }
    advice.points = best_points(suggestions, symptom == Symptom::slow);
    advice.approach_words = approach_words(advice.approach, files);
    return advice;
}

}  // namespace kata
