// The parent's side of a test: it reads the test's messages, and decides the outcome.

#include "judge.h"

#include <cstdio>
#include <cstdlib>

#include "../explain/explain.h"
#include "encoding.h"

namespace kata {
namespace {

constexpr std::size_t games_replayed = 3;

// A solution that has been stopped this often would most likely be stopped in every other test too,
// and the verdict would take minutes. The tests that are left are not run, and so do not pass.
constexpr int most_stops = 2;
int stops = 0;

TestHistory history_in(const JobResult& result) {
    TestHistory history{{}, 0, {}, {}, result.fault};
    bool has_just_started = false;
    for (const Message& message : result.messages) {
        if (message.kind == Message::game_started) {
            if (history.games.size() == games_replayed) history.games.pop_back();
            history.games.insert(history.games.begin(), {Board(message.text), World()});
            history.comparisons = 0;
        }
        if (message.kind == Message::world_chosen && has_just_started)
            history.games[0].world = decode_all<World>(message.text)[0];
        has_just_started = message.kind == Message::game_started;
        if (message.kind == Message::matched || message.kind == Message::mismatched)
            ++history.comparisons;
        if (message.kind == Message::mismatched) {
            history.actual = Board(message.text);
            history.expected = Board(message.other);
            break;
        }
    }
    return history;
}

void add_report(Judgment& judgment, const Message& report) {
    judgment.reports.push_back(report);
    Record& record = judgment.record;
    if (record.outcome == Record::failed || report.kind == Message::property) return;
    record.outcome = report.kind == Message::skipped ? Record::skipped : Record::failed;
    record.note = printable_lines(report.text);
    if (record.outcome == Record::failed)
        record.check = {report.other.substr(report.other.find_last_of("/\\") + 1), report.line};
}

void append_to_records(const std::string& text) {
    const char* path = std::getenv("GAME_OF_LIFE_RECORDS");
    if (std::FILE* file = path != nullptr ? std::fopen(path, "ab") : nullptr) {
        std::fwrite(text.data(), 1, text.size(), file);
        std::fclose(file);
    }
}

}  // namespace

Judgment judge(const std::string& name, bool explain_failure) {
    const JobResult result =
        stops < most_stops ? isolate({Job::named, name}) : JobResult{{}, {Cause::not_run}, ""};
    stops += was_stopped(result.fault.cause) ? 1 : 0;
    Judgment judgment{{name}, {}, printable_lines(result.printed)};
    for (const Message& message : result.messages) {
        if (message.kind >= Message::check_failed) add_report(judgment, message);
    }
    Record& record = judgment.record;
    TestHistory history = history_in(result);
    if (is_unjudged(result.fault.cause) && record.outcome != Record::failed) {
        record.outcome = Record::incomplete;
        record.note.clear();
        if (!history.games.empty()) record.board = history.games[0].start;
        add_fault(record, result.fault);
    } else if (record.outcome == Record::failed || result.fault) {
        record.outcome = Record::failed;
        record.printed = judgment.printed;
        if (is_unjudged(result.fault.cause)) history.fault = {};
        if (!explain_failure) history.fault.stacks.clear();
        explain(record, history, explain_failure);
    }
    store(record);
    return judgment;
}

void begin_records() { append_to_records(""); }

void store(const Record& record) { append_to_records(as_text(record)); }

}  // namespace kata
