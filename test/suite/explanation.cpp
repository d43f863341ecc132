#include "explanation.h"

#include <cstdlib>

#include "diagnosis.h"
#include "picture.h"
#include "rules.h"
#include "text.h"

namespace kata {
namespace {

bool worth_explaining() {
    static int failures = 0;
    return ++failures == 1 || std::getenv("GAME_OF_LIFE_FIRST_ONLY") == nullptr;
}

std::string hint_line(Mistake mistake) {
    return mistake == Mistake::none ? "" : "likely mistake: " + nudge(mistake) + "\n";
}

Verdict explain_single_game(const Failure& found) {
    Failure failure = last_tick_alone(found);
    std::string origin;
    if (failure.ticks != found.ticks) {
        origin = "The test went wrong at tick " + std::to_string(found.ticks) +
                 ". A new game gets that step wrong too.\n";
    }
    const Board unshrunk = failure.start;
    if (!fits_in_picture(failure.start)) failure = shrunk(failure);
    std::string hint = hint_for(failure);
    if (std::getenv("GAME_OF_LIFE_SMALLEST") != nullptr) {
        failure = smallest(failure);
    } else if (failure.start != unshrunk) {
        origin +=
            "The test's board has " + shape_in_words(unshrunk) + ". This simpler one fails too.\n";
    }
    return {false, origin + describe(failure) + hint};
}

}  // namespace

Verdict explain(const Failure& failure) {
    if (!worth_explaining()) return {false, describe(failure)};
    const Fault::Kind fault = failure.reply.fault.kind;
    // A second run would have a shorter time limit, and so could not be compared with the first.
    if (fault == Fault::hang || fault == Fault::memory) {
        return {false, describe(failure) + hint_for(failure)};
    }
    if (const auto alone = find_failure(failure.start, failure.ticks)) {
        return explain_single_game(*alone);
    }
    return {false, "This board went wrong after other games had been played, but not by itself.\n" +
                       describe(failure) + hint_line(diagnose_object())};
}

Verdict explain_story(const Failure& failure, const Board& expected, const std::string& story) {
    std::string text = "The test did this:\n" + story;
    if (failure.reply.fault) {
        text += failure.reply.fault.sentence + "\n" + picture_of("board", failure.start);
    } else {
        text += "The last line gave the wrong board.\n" +
                comparison(failure.start, expected, failure.reply.board, false);
    }
    text += printed_excerpt(failure.printed);
    if (!worth_explaining() || failure.reply.fault.kind == Fault::hang) return {false, text};
    if (const auto alone = find_failure(failure.start, failure.ticks)) {
        return explain_single_game(*alone);
    }
    return {false, text + hint_line(diagnose_object())};
}

std::string describe(const Failure& failure) {
    const Board before = after_ticks(failure.start, failure.ticks - 1);
    const std::string tick = "tick " + std::to_string(failure.ticks);
    std::string text;
    if (failure.reply.fault) {
        text = failure.reply.fault.sentence + "\n" +
               picture_of(failure.ticks > 1 ? "before " + tick : "the board", before);
    } else if (failure.ticks == 0) {
        text = "Before any tick, matrix() should give back the board the game was built from.\n" +
               comparison(before, before, failure.reply.board, false);
    } else {
        text = "The board is wrong after " + tick + ".\n" +
               comparison(before, after_ticks(before, 1), failure.reply.board, true);
    }
    if (failure.ticks > 1) text += picture_of("the game began as", failure.start);
    return text + printed_excerpt(failure.printed);
}

std::string hint_for(const Failure& failure) { return hint_line(diagnose(failure)); }

}  // namespace kata
