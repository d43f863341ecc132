#include "record.h"

#include <cstdlib>
#include <type_traits>

#include "../explain/text.h"

namespace kata {
namespace {

template <class Visit>
void each_field(Record& test, const Visit& visit) {
    [&visit](auto&... fields) { (visit(fields), ...); }(
        test.name, test.outcome, test.check, test.note, test.cause, test.lead.file, test.lead.line,
        test.lead.reason, test.lead.last_line, test.board, test.ticks, test.picture, test.printed,
        test.mistakes, test.observed);
}

template <class Field>
constexpr bool is_text = std::is_same_v<Field, std::string&>;

struct Milestone {
    const char* name;
    const char* groups;
};
constexpr Milestone milestones[] = {
    {"board", " Start "},         {"rules", " Official Example Rules "},
    {"edges", " Edges "},         {"shapes", " Shapes "},
    {"ticks", " Patterns "},      {"object", " Object "},
    {"sizes", " Thorough Sizes "}};

std::string line_of_steps(const Records& tests, const std::string& current) {
    std::string line = "Steps:";
    for (const Milestone& step : milestones) {
        bool done = true;
        for (const Record& test : tests)
            done = done && (test.outcome != Record::failed || step_of(test) != step.name);
        line += (step.name == current ? " [>] "
                 : done               ? " [x] "
                                      : " [ ] ") +
                std::string(step.name);
    }
    return line + "\n";
}

std::string quoted_prints(const std::string& printed) {
    constexpr std::size_t first_lines = 490;
    constexpr std::size_t last_lines = 10;
    const std::vector<std::string> lines = split(printed, '\n');
    std::string text = lines.empty() ? "" : "It printed:\n";
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index == first_lines && lines.size() > first_lines + last_lines) {
            text += "  (more than 500 lines were printed; the middle is left out)\n";
            index = lines.size() - last_lines;
        }
        text += "  | " + lines[index] + "\n";
    }
    return text;
}

}  // namespace

std::string Evidence::text() const {
    return printable(file) + ":" + std::to_string(line) + ": " + reason;
}

// Each field ends in a zero byte, which printable text never holds.
std::string as_text(Record record) {
    std::string text;
    each_field(record, [&text](auto& field) {
        if constexpr (is_text<decltype(field)>) text += field.c_str();
        if constexpr (!is_text<decltype(field)>) text += std::to_string(static_cast<int>(field));
        text += '\0';
    });
    return text;
}

Records records_in(const std::string& text) {
    const std::vector<std::string> fields = split(text, '\0');
    Records records;
    for (std::size_t next = 0; next < fields.size();) {
        each_field(records.emplace_back(), [&](auto& field) {
            using Field = std::decay_t<decltype(field)>;
            const std::string value = next < fields.size() ? fields[next++] : "";
            if constexpr (is_text<Field&>) field = value;
            if constexpr (!is_text<Field&>) field = static_cast<Field>(std::atoi(value.c_str()));
        });
    }
    return records;
}

int count(const Records& tests, Record::Outcome outcome) {
    int found = 0;
    for (const Record& test : tests) found += test.outcome == outcome ? 1 : 0;
    return found;
}

const Record* first(const Records& tests, Record::Outcome outcome) {
    for (const Record& test : tests) {
        if (test.outcome == outcome) return &test;
    }
    return nullptr;
}

const Record* worst(const Records& tests) {
    if (const Record* failure = first(tests, Record::failed)) return failure;
    for (const Record& test : tests) {
        if (test.lead.line > 0) return &test;
    }
    return first(tests, Record::incomplete);
}

int exit_code_for(const Records& tests) {
    return count(tests, Record::failed) > 0 ? 1 : count(tests, Record::incomplete) > 0 ? 3 : 0;
}

std::string describe(const Record& test) {
    std::string text =
        (test.picture.empty() ? test.note : test.picture) + quoted_prints(test.printed);
    for (const std::string& line : split(test.mistakes, '\n'))
        text += "likely mistake: " + line + "\n";
    return text + (test.observed.empty() ? "" : "observed: " + test.observed + "\n");
}

std::string score_of(const Records& tests) {
    const int skipped = count(tests, Record::skipped);
    const int late = count(tests, Record::incomplete);
    return std::to_string(count(tests, Record::passed)) + " of " + std::to_string(tests.size()) +
           " pass" + (late > 0 ? ", " + std::to_string(late) + " ran out of time" : "") +
           (skipped > 0 ? ", " + std::to_string(skipped) + " skipped." : ".");
}

std::string step_of(const Record& test) {
    if (contains(test.name, "a_board_with_no_rows")) return "shapes";  // It is official, so early.
    const std::string group = " " + test.name.substr(0, test.name.find('.')) + " ";
    for (const Milestone& step : milestones) {
        if (contains(step.groups, group)) return step.name;
    }
    return "";
}

std::string short_verdict(const Records& tests) {
    // A student's own tests may have a group named Start too.
    const bool whole =
        tests.size() > 1 && tests[0].name == "Start.matrix_gives_back_the_starting_board";
    if (const Record* test = first(tests, Record::failed)) {
        const bool has_step = whole && !step_of(*test).empty();
        return score_of(tests) + "\n" + (has_step ? line_of_steps(tests, step_of(*test)) : "") +
               (tests.size() > 1 ? "\nFirst failure: " : "\nFailure: ") + test->name +
               (test->check.empty() ? "" : " (" + test->check + ")") + "\n\n" + describe(*test);
    }
    std::string text = score_of(tests);
    if (exit_code_for(tests) != 0) {
        text += " The verdict is incomplete: nothing failed, but not all was tried.";
    } else if (whole) {
        text += " Your Game of Life is right.";
    }
    text += "\n";
    for (const Record& test : tests) {
        if (test.outcome == Record::passed) continue;
        text += (test.outcome == Record::skipped ? "skipped: " : "out of time: ") + test.name +
                ": " + test.note;
    }
    return text;
}

}  // namespace kata
