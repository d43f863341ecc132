#include <regex>

#include "common/text.h"
#include "kata/review/marks/marks.h"
#include "kata/review/report/markup.h"

namespace kata {
namespace {

// Any other group, such as a teacher's, has 10. docs/teaching.md states these.
const std::map<std::string, double> usual_weights = {
    {"Start", 5}, {"Example", 5}, {"Rules", 25}, {"Patterns", 15}, {"Sizes", 5}};

void change_scheme(Scheme& scheme, const std::string& file) {
    std::map<std::string, double*> unset = {{"edit", &scheme.edit_cost}};
    Words names = {"edit"};
    for (auto& [group, weight] : scheme.weights) {
        unset[lower_case(group)] = &weight;
        names.push_back(group);
    }
    const std::string text = plain_text(read_file(file), shown(file));
    Lines lines(text);
    for (std::string_view whole; lines.next(whole);) {
        const std::string line(trim(whole.substr(0, whole.find('#'))));
        if (line.empty()) continue;
        static const std::regex setting(R"(([\w/]+)\s*=\s*(\d{1,3}(\.\d\d?)?))");
        std::smatch parts;
        if (line.size() > 200 || !std::regex_match(line, parts, setting) ||
            std::stod(parts[2]) > 100)
            throw UserError(lines.place(shown(file)) + quote(line) +
                            " is not a name and a number from 0 to 100, as in Edges = 12.5");
        auto target = unset.extract(lower_case(parts.str(1)));
        if (target.empty())
            throw UserError(lines.place(shown(file)) + quote(parts.str(1)) +
                            " is set twice, or is not one of " + joined_by(", ", names));
        *target.mapped() = std::stod(parts[2]);
    }
}

}  // namespace

std::string group_of(const Record& test) { return test.name.substr(0, test.name.find('.')); }

Scheme read_scheme(const std::string& file, const Records& idle) {
    Scheme scheme;
    for (const Record& test : idle) {
        const std::string group = group_of(test);
        const double weight = usual_weights.count(group) != 0 ? usual_weights.at(group) : 10;
        if (scheme.weights.empty() || scheme.weights.back().first != group)
            scheme.weights.emplace_back(group, weight);
    }
    if (!file.empty()) change_scheme(scheme, file);
    const std::map<std::string, double> weights(scheme.weights.begin(), scheme.weights.end());
    for (const Record& test : idle) {
        if (weights.at(group_of(test)) > 0) scheme.idle.push_back(test);
    }
    if (count(scheme.idle, Record::failed) == 0)
        throw UserError(shown(file) + " leaves out every test that could earn anything");
    return scheme;
}

}  // namespace kata
