// The usual weights and prices, and the reader of the file in which a teacher changes them.

#include <regex>

#include "common/text.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// The kata's groups add up to 100. docs/teaching.md states these weights.
double usual_weight(const std::string& group) {
    if (group == "Rules" || starts_with(group, "stage ")) return 25;
    if (group == "Patterns") return 15;
    return is_one_of(group, {"Start", "Official", "Example", "Sizes"}) ? 5 : 10;
}

// Maps each name, in lower case, to its number. "yes" is 1, and "no" is 0.
using Settings = std::map<std::string, double>;

void read_setting(const std::string& line, const Words& names, Settings& settings) {
    static const std::regex form(R"re("?([^="]{1,80}?)"?\s{0,80}=\s{0,80}(\S{1,20}))re");
    static const std::regex number(R"(100(\.00?)?|\d\d?(\.\d\d?)?)");
    std::smatch parts;
    if (!std::regex_match(line, parts, form))
        throw UserError(quote(line) + " is not a name and a number, as in Edges = 12.5");
    // Scheme files of earlier releases call a slip an edit.
    const std::string name = lower_case(parts.str(1)) == "edit" ? "slip" : lower_case(parts.str(1));
    const std::string value = lower_case(parts.str(2));
    bool is_known = false;
    for (const std::string& known : names) is_known |= lower_case(known) == name;
    for (const KnownMistake& mistake : known_mistakes()) is_known |= mistake.name == name;
    if (!is_known) {
        throw UserError(quote(parts.str(1)) +
                        " is not the name of a mistake in docs/mentoring.md, and not one of " +
                        joined_by(", ", names));
    }
    const bool is_choice = name == "all or nothing";
    if (is_choice ? !is_one_of(value, {"yes", "no"}) : !std::regex_match(value, number))
        throw UserError(quote(value) + (is_choice
                                            ? " is not yes or no"
                                            : " is not a number from 0 to 100, such as 12.5"));
    if (!settings.emplace(name, is_choice ? value == "yes" : std::stod(value)).second)
        throw UserError(quote(parts.str(1)) + " is set twice");
}

Settings read_settings(const std::string& file, const Words& groups) {
    Settings settings;
    const std::string text = file.empty() ? "" : plain_text(read_file(file), shown(file));
    Lines lines(text);
    for (std::string_view whole; lines.next(whole);) {
        const std::string line(trim(whole.substr(0, whole.find('#'))));
        try {
            if (!line.empty())
                read_setting(line, Words{"slip", "plan", "all or nothing"} + groups, settings);
        } catch (const UserError& error) {
            throw UserError(lines.place(shown(file)) + error.what());
        }
    }
    return settings;
}

}  // namespace

Scheme read_scheme(const std::string& file, const Records& idle) {
    Words groups;
    for (const Record& test : idle) {
        if (groups.empty() || groups.back() != test.group()) groups.push_back(test.group());
    }
    const Settings settings = read_settings(file, groups);
    const auto setting = [&settings](const std::string& name, double usual) {
        const auto found = settings.find(lower_case(name));
        return found == settings.end() ? usual : found->second;
    };
    Scheme scheme;
    for (const std::string& group : groups) {
        const double weight = setting(group, usual_weight(group));
        if (weight > 0) scheme.weights.emplace_back(group, weight);
    }
    for (const Record& test : idle) {
        if (setting(test.group(), 1) > 0) scheme.idle.push_back(test);
    }
    if (count(scheme.idle, Record::failed) == 0)
        throw UserError(shown(file) + " leaves out every test that could earn anything");

    scheme.slip_price = setting("slip", scheme.slip_price);
    const double plan_price = setting("plan", 2 * scheme.slip_price);
    for (const KnownMistake& mistake : known_mistakes()) {
        if (settings.count(mistake.name) != 0) scheme.priced_by_teacher.insert(mistake.id);
        if (settings.count(mistake.name) == 0 && mistake.kind == KnownMistake::symptom) continue;
        scheme.prices[mistake.id] = setting(
            mistake.name, mistake.kind == KnownMistake::plan ? plan_price : scheme.slip_price);
    }
    scheme.all_or_nothing = setting("all or nothing", 0) > 0;
    return scheme;
}

}  // namespace kata
