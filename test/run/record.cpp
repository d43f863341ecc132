// Stores records as text, and answers questions about a list of them.

#include "record.h"

#include "encoding.h"

namespace kata {
namespace {

constexpr struct {
    const char* group;
    const char* step;
} step_of_each_group[] = {{"Start", "board"},    {"Official", "rules"}, {"Example", "rules"},
                          {"Rules", "rules"},    {"Edges", "edges"},    {"Shapes", "shapes"},
                          {"Patterns", "ticks"}, {"Object", "object"},  {"Thorough", "sizes"},
                          {"Sizes", "sizes"}};

}  // namespace

static void transfer(Codec& codec, Evidence& evidence) {
    codec(evidence.file, evidence.line, evidence.reason, evidence.last_line);
}

static void transfer(Codec& codec, Observation& observation) {
    codec(observation.kind, observation.directions, observation.row, observation.column);
}

static void transfer(Codec& codec, Record& test) {
    codec(test.name, test.outcome, test.note, test.check);
    codec(test.cause, test.culprit, test.detail, test.amount);
    codec(test.world, test.board, test.ticks);
    codec(test.original_ticks, test.original_rows, test.original_columns);
    codec(test.expected, test.actual, test.row, test.column, test.printed);
    codec(test.mistakes, test.missed, test.doubled, test.skipped_sides,
          test.mistakes_account_for_it);
    codec(test.observations, test.evidence);
}

bool Record::has(Mistake mistake) const {
    for (const Mistake named : mistakes) {
        if (named == mistake) return true;
    }
    return false;
}

std::string as_text(const Record& record) { return encode(record); }

Records records_in(const std::string& text) { return decode_all<Record>(text); }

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
        if (test.cause == Cause::out_of_time) return &test;
    }
    return first(tests, Record::incomplete);
}

int exit_code_for(const Records& tests) {
    return count(tests, Record::failed) > 0 ? 1 : count(tests, Record::incomplete) > 0 ? 3 : 0;
}

std::vector<std::string> all_steps() {
    std::vector<std::string> steps;
    for (const auto& [group, step] : step_of_each_group) {
        if (steps.empty() || steps.back() != step) steps.emplace_back(step);
    }
    return steps;
}

std::string step_of(const Record& test) {
    for (const auto& [group, step] : step_of_each_group) {
        if (test.group() == group) return step;
    }
    return "";
}

}  // namespace kata
