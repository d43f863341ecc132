#include <algorithm>

#include "lab/player/detail/paint.h"
#include "lab/player/detail/player.h"

namespace life::player {
namespace {

constexpr int sparkline_width = 32;
constexpr std::size_t max_notice_lines = 5;

constexpr const char32_t* help[] = {
    U"space    pause or run         arrows   move the cursor",
    U"n        step                 Enter    toggle a cell; so does a click",
    U"b        step back            p        stamp a built-in pattern",
    U"+ -      faster, slower       u U      undo an edit, redo",
    U"h j k l  pan                  r        new soup",
    U"o i      zoom out, in         c        clear",
    U"f        fit                  s        save",
    U"?        this list            q        quit",
};

void draw_help(Screen& screen, int rows) {
    constexpr int width = 73;
    constexpr int height = std::size(help) + 2;
    const int left = std::max((screen.columns() - width) / 2, -2);
    const int top = std::max((rows - height) / 2, -1);
    for (int row = 0; row < height; ++row) {
        screen.write(left, top + row, std::u32string(width, U' '));
        if (row > 0 && row < height - 1) screen.write(left + 2, top + row, help[row - 1]);
    }
}

}  // namespace

Screen Player::draw(const Display& display) {
    auto lines = lines_of(notice(), display.columns);
    if (lines.size() > max_notice_lines) lines.resize(max_notice_lines);
    view_.columns = std::max(display.columns, 2);
    view_.rows = std::max(display.rows - 1 - static_cast<int>(lines.size()), 1);
    const bool resized = display.columns != display_.columns || display.rows != display_.rows;
    if (resized && fitted_) fit();
    display_ = display;
    if (!view_.cells().contains(cursor_.x, cursor_.y)) cursor_ = on_surface(view_.center);

    Screen screen(view_.columns, std::max(display.rows, 1));
    const Painter paint{screen, display, view_};
    const Pattern* reported = referee_ && referee_->cells() ? &*referee_->cells() : nullptr;
    paint.edges(board().topology());
    const int grain = std::max(view_.zoom - 3, 0);  // Half a braille dot.
    paint.cells(reported != nullptr ? *reported : board().overview(view_.cells(), grain),
                board().rule());
    if (cursor_shown_) paint.cursor(cursor_, board().get(cursor_.x, cursor_.y) != 0);
    if (referee_) {
        for (const WrongCell& cell : referee_->wrong_cells()) paint.mark(cell);
    }
    if (mode_ == Mode::help) draw_help(screen, view_.rows);

    auto bar = lines_of(status(display.columns), INT16_MAX).front();
    const int room = display.columns - static_cast<int>(bar.size());
    bar.resize(display.columns, U' ');
    bar.resize(display.columns - std::clamp(room, 0, sparkline_width + 1));
    screen.write(0, view_.rows, std::u32string(display.columns, U' '));
    screen.write(0, view_.rows, bar, {0, Ink::plain, Ink::plain, true});
    screen.write(static_cast<int>(bar.size()) + 1, view_.rows,
                 sparkline(timeline_.trail(), std::min(room - 1, sparkline_width), display.unicode),
                 {0, Ink::alive});
    int row = view_.rows;
    for (auto& line : lines) {
        line.resize(display.columns, U' ');
        screen.write(0, ++row, line);
    }
    return screen;
}

std::string Player::status(int width) const {
    const Timeline::Moment& now = timeline_.trail().back();
    const Pattern* reported = referee_ && referee_->cells() ? &*referee_->cells() : nullptr;
    const auto population = reported ? reported->population() : now.population;
    std::string state = paused_ ? "  paused" : "";
    if (referee_ && !referee_->problem().empty()) {
        state += reported ? "  WRONG" : "  FAULT";
    } else if (population == 0 && !board().rule().fills_empty_space()) {
        state += "  died";
    } else if (now.period != 0) {
        state +=
            now.period == 1 ? "  repeats: still" : "  repeats every " + std::to_string(now.period);
    }
    const auto speed = (stride_ > 1 ? std::to_string(stride_) + " per " : "") +
                       std::to_string(delay_.count()) + " ms";
    const auto line = [&](const std::string& generation_label, const char* population_label) {
        return generation_label + std::to_string(board().generation()) + population_label +
               std::to_string(population) + "  " + board().rule().text() + "  " + speed + state +
               " ";
    };
    const auto full = line(" generation ", "  population ");
    return static_cast<int>(full.size()) + 4 <= width ? full : line(" gen ", "  pop ");
}

std::string Player::notice() const {
    switch (mode_) {
        case Mode::help:
            return "Press any key to go back.";
        case Mode::stamp:
            return "Stamp (Tab: next name, Esc: cancel): " + typed_ + "_";
        case Mode::save:
            return "Save as (.rle .mc .cells .json .csv; Esc: cancel): " + typed_ + "_";
        case Mode::overwrite:
            return typed_ + " exists. Overwrite it? (y/n)";
        case Mode::quit:
            return "Your edits are not saved. q again quits; any other key goes back.";
        case Mode::normal:
            break;
    }
    if (!message_.empty()) return message_;
    if (referee_ && !referee_->problem().empty()) {
        const bool marked = !referee_->wrong_cells().empty();
        return referee_->problem() +
               (marked ? ". X should be dead, O alive. Keys: b back, q quit." : "");
    }
    return "? keys  space pause  n step  b back  q quit";
}

}  // namespace life::player
