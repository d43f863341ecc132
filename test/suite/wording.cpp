#include "wording.h"

#include "picture.h"
#include "rules.h"
#include "text.h"

namespace kata {
namespace {

std::string picture_of_game(const Failure& failure) {
    const Board before = after_ticks(failure.start, failure.ticks - 1);
    const std::string tick = "tick " + std::to_string(failure.ticks);
    std::string text;
    if (failure.reply.fault) {
        text = sentence_for(failure.reply.fault) + "\n" +
               picture_of(failure.ticks > 1 ? "before " + tick : "the board", before);
    } else if (failure.ticks == 0) {
        text = "Before any tick, matrix() should give back the board the game was built from.\n" +
               comparison(before, before, failure.reply.board, false);
    } else {
        text = "The board is wrong after " + tick + ".\n" +
               comparison(before, after_ticks(before, 1), failure.reply.board, true);
    }
    return failure.ticks > 1 ? text + picture_of("the game began as", failure.start) : text;
}

}  // namespace

std::string picture_for(const Finding& finding) {
    const Failure& failure = finding.failure;
    if (finding.setting == Finding::in_test) {
        if (failure.reply.fault) return sentence_for(failure.reply.fault) + "\n";
        return "The test found a board that it did not expect.\n" +
               comparison(Board(), finding.expected, failure.reply.board, false);
    }
    std::string origin;
    if (finding.setting == Finding::after_others) {
        origin = "This board went wrong after other games had been played, but not by itself.\n";
    }
    if (finding.test_tick > 0) {
        origin += "The game went wrong at tick " + std::to_string(finding.test_tick) +
                  ". A new game gets that step wrong too.\n";
    }
    if (finding.test_board.cells() > 0) {
        origin += "The test's board has " + shape_in_words(finding.test_board) +
                  ". This simpler one fails too.\n";
    }
    return origin + picture_of_game(failure);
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
        text += "  | " + printable(lines[index], 4000) + "\n";
    }
    return text;
}

std::string hints_for(const Diagnosis& diagnosis) {
    std::string text;
    for (const Mistake mistake : diagnosis.mistakes) {
        text += "likely mistake: " + nudge(mistake) + "\n";
    }
    for (const std::string& fact : diagnosis.observations) text += "observed: " + fact + "\n";
    return text;
}

std::string describe(const Finding& finding) {
    return picture_for(finding) + quoted_prints(finding.failure.printed) +
           hints_for(finding.diagnosis);
}

std::string describe(const Record& record) {
    if (record.finding) return describe(*record.finding);
    return record.note.empty() ? "" : record.note + "\n";
}

}  // namespace kata
