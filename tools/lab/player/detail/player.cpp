#include "lab/player/detail/player.h"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "common/text.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/formats/builtins.h"
#include "lab/formats/output_file.h"

namespace life::player {
namespace {

using std::chrono::milliseconds;

// Past the shortest delay, a frame takes more generations instead.
constexpr int delays[] = {20, 40, 80, 150, 300, 600, 1200};
constexpr std::uint64_t max_stride = std::uint64_t{1} << 30;
// Up to this stride each generation is looked at, which finds periods. Past it, the board leaps.
constexpr std::uint64_t max_watched_stride = 1024;
constexpr std::size_t max_typed = 4096;
constexpr std::uint64_t max_pasted_cells = 4'000'000;
constexpr std::int64_t endless_soup_side = 64;

// The next built-in name: the one after `typed` if that is one, or else the first it begins.
std::string complete(const std::string& typed) {
    const auto names = builtin_names();
    const auto same = std::find(names.begin(), names.end(), typed);
    if (same != names.end()) return same + 1 == names.end() ? names.front() : same[1];
    const auto begun = std::find_if(names.begin(), names.end(),
                                    [&](const auto& name) { return name.rfind(typed, 0) == 0; });
    return begun == names.end() ? typed : *begun;
}

}  // namespace

Player::Player(std::unique_ptr<Board> board, const PlayOptions& options)
    : timeline_(std::move(board)),
      options_(options),
      delay_(options.delay),
      paused_(options.paused),
      message_(options.greeting) {
    if (!options.solution.empty()) referee_.emplace(timeline_.board());
    fit();
    cursor_ = on_surface(view_.center);
}

void Player::start_frame() {
    if (!paused_ && mode_ == Mode::normal) due_ = stride_;
}

void Player::work(std::chrono::steady_clock::time_point deadline) {
    while (due_ > 0 && !referee_) {
        if (due_ > max_watched_stride) return leap(deadline);
        timeline_.advance();
        --due_;
        if (std::chrono::steady_clock::now() >= deadline) break;
    }
}

void Player::leap(std::chrono::steady_clock::time_point deadline) {
    try {
        due_ -= timeline_.leap(due_, deadline);
    } catch (const Error& error) {
        pause();
        message_ = std::string("Stopped: ") + error.what();
    }
}

std::optional<std::string> Player::take_request() {
    return referee_ ? referee_->take_request(board(), behind()) : std::nullopt;
}

void Player::receive(const std::string& reply) {
    if (!referee_) return;
    Referee& referee = *referee_;
    const auto generation = board().generation();
    const bool newly_wrong = referee.receive(reply, timeline_);
    if (board().generation() != generation && due_ > 0) --due_;
    if (!newly_wrong) return;
    pause();
    message_.clear();
    const auto& wrong = referee.wrong_cells();
    if (!wrong.empty() && !view_.cells().contains(wrong[0].x, wrong[0].y)) {
        view_.center = {wrong[0].x, wrong[0].y};
    }
}

void Player::handle(const Event& event) {
    message_.clear();
    // Keys may come in a burst, and a step must be taken before the key that followed it.
    if (paused_) work(std::chrono::steady_clock::now());
    try {
        if (event.key == paste) {
            take_paste(event.text);
        } else if (mode_ == Mode::normal) {
            command(event);
        } else {
            type(event.key);
        }
    } catch (const Error& error) {  // A slip at a prompt must not cost the user the board.
        message_ = error.what();
    }
}

void Player::command(const Event& event) {
    // clang-format off
    switch (event.key) {
        case ' ': paused_ = !paused_; due_ = 0; break;
        case 'n': case '.': due_ = paused_ ? due_ + 1 : 1; paused_ = true; break;
        case 'b': case ',': return step_back();
        case '+': case '=': return change_speed(true);
        case '-': case '_': return change_speed(false);

        case left: return move_cursor(-1, 0);
        case right: return move_cursor(1, 0);
        case up: return move_cursor(0, -1);
        case down: return move_cursor(0, 1);
        case 'h': case shift_left: return pan(-1, 0);
        case 'l': case shift_right: return pan(1, 0);
        case 'k': case shift_up: return pan(0, -1);
        case 'j': case shift_down: return pan(0, 1);
        case 'i': case wheel_up: return zoom(-1);
        case 'o': case wheel_down: return zoom(1);
        case 'f': return fit();

        case 't': case '\n': return toggle();
        case click: case right_click: return press(event);
        case 'p': mode_ = Mode::stamp; cursor_shown_ = true; typed_.clear(); break;
        case 'r': return new_soup();
        case 'c': pause(); timeline_.restart({}); return board_changed();
        case 'u': case 'U':
            if (event.key == 'u' ? timeline_.undo() : timeline_.redo()) return board_changed();
            message_ = event.key == 'u' ? "Nothing to undo." : "Nothing to redo.";
            break;
        case escape: cursor_shown_ = false; break;

        case 's': mode_ = Mode::save; due_ = 0; typed_.clear(); break;
        case '?': mode_ = Mode::help; break;
        case 'q': case 'Q': return quit();
        default: break;
    }
    // clang-format on
}

void Player::type(char32_t key) {
    const Mode mode = std::exchange(mode_, Mode::normal);
    if (mode == Mode::help) {
        if (key == 'q') quit();
    } else if (mode == Mode::quit) {
        finished_ = key == 'q' || key == 'Q' || key == 'y';
    } else if (mode == Mode::overwrite) {
        message_ = "Not saved.";
        if (key == 'y' || key == 'Y') save(true);
    } else if (key == '\n' && !typed_.empty()) {
        mode == Mode::stamp ? stamp_builtin(typed_) : save(false);
    } else if (key != escape && key != '\n') {
        mode_ = mode;
        if (key == '\t' && mode == Mode::stamp) typed_ = complete(typed_);
        if (key >= ' ' && key <= 0xff) typed_ += static_cast<char>(key);
        for (bool more = key == backspace; more && !typed_.empty(); typed_.pop_back()) {
            more = (typed_.back() & 0xc0) == 0x80;  // Inside a UTF-8 sequence.
        }
    }
}

void Player::pause() {
    paused_ = true;
    due_ = 0;
}

void Player::quit() {
    finished_ = !unsaved_;
    mode_ = Mode::quit;
}

void Player::step_back() {
    pause();
    const auto edit = timeline_.last_edit();
    if (!timeline_.step_back()) throw Error("No earlier generation is kept.");
    if (timeline_.last_edit() != edit) message_ = "This is before an edit; u brings it back.";
    board_changed();
}

void Player::change_speed(bool faster) {
    const auto* shorter = std::lower_bound(std::begin(delays), std::end(delays), delay_.count());
    const auto* longer = std::upper_bound(std::begin(delays), std::end(delays), delay_.count());
    if (faster && shorter == std::begin(delays)) {
        stride_ = std::min(2 * stride_, max_stride);
    } else if (faster) {
        delay_ = milliseconds(shorter[-1]);
    } else if (stride_ > 1) {
        stride_ /= 2;
    } else if (longer != std::end(delays)) {
        delay_ = milliseconds(*longer);
    }
}

Point Player::on_surface(Point cell) const {
    constexpr auto far = limits::max_coordinate;
    const Rect area = board().topology().bounds().intersected({-far, -far, 2 * far, 2 * far});
    return {std::clamp(cell.x, area.x, area.right() - 1),
            std::clamp(cell.y, area.y, area.bottom() - 1)};
}

void Player::move_cursor(int dx, int dy) {
    const auto pace = std::int64_t{1} << std::max(view_.zoom - 1, 0);
    const Point from = cursor_;
    cursor_ = on_surface({from.x + dx * pace, from.y + dy * pace});
    cursor_shown_ = true;
    if (!view_.cells().contains(cursor_.x, cursor_.y)) {
        view_.center = {view_.center.x + cursor_.x - from.x, view_.center.y + cursor_.y - from.y};
        fitted_ = false;
    }
    message_ = "Cursor at x " + std::to_string(cursor_.x) + ", y " + std::to_string(cursor_.y) +
               ". Enter toggles the cell, p stamps a pattern.";
}

void Player::pan(int dx, int dy) {
    const auto pace = std::max<std::int64_t>(view_.cells().height / 4, 1);
    view_.center = on_surface({view_.center.x + dx * pace, view_.center.y + dy * pace});
    fitted_ = false;
}

void Player::zoom(int steps) {
    view_.zoom = std::clamp(view_.zoom + steps, 0, Viewport::max_zoom);
    if (cursor_shown_ && steps < 0) view_.center = cursor_;
    fitted_ = false;
}

void Player::fit() {
    const Topology& topology = board().topology();
    Rect area = topology.finite() ? topology.bounds() : board().bounding_box();
    if (topology.width() != 0) area = {0, area.y, topology.width(), area.height};
    if (topology.height() != 0) area = {area.x, 0, area.width, topology.height()};
    view_.fit(area);
    fitted_ = true;
}

void Player::press(const Event& event) {
    if (event.row >= view_.rows) return;
    Point cell = view_.cell_at(event.column, event.row);
    if (view_.zoom == 1 && event.key == right_click) ++cell.y;
    if (view_.zoom > 1) {  // Too far out to tell which cell is meant.
        cursor_ = on_surface(cell);
        cursor_shown_ = true;
        return zoom(-view_.zoom);
    }
    if (!board().topology().bounds().contains(cell.x, cell.y)) return;
    cursor_ = cell;
    toggle();
    cursor_shown_ = false;  // It would hide the result.
}

void Player::toggle() {
    // Counting down makes wire, the state most drawn, come first in WireWorld.
    const int state = board().get(cursor_.x, cursor_.y);
    const bool circuit = board().rule().family() == Rule::Family::wireworld;
    const bool trace = board().rule() == Rule::life_history() && state % 2 == 0;
    const State next = circuit ? (state + 3) % 4 : state == 0 || trace ? 1 : 0;
    timeline_.edit([&](Board& board) { board.set(cursor_.x, cursor_.y, next); });
    cursor_shown_ = unsaved_ = true;
    board_changed();
}

// Nothing in it is a key: it cannot confirm a prompt, or answer a question.
void Player::take_paste(std::string text) {
    if (mode_ == Mode::overwrite) return;
    if (mode_ == Mode::stamp || mode_ == Mode::save) {
        text.erase(text.find_last_not_of("\r\n") + 1);
        std::replace_if(
            text.begin(), text.end(), [](char c) { return c == '\r' || c == '\n'; }, ' ');
        typed_ += common::printable_in_full(text.substr(0, max_typed));
        return;
    }
    mode_ = Mode::normal;
    Document document;
    try {
        // Only the cells are wanted, so the pattern's own rule and grid do not count.
        document = parse_document(text, "paste", {board().rule(), Edges::open, std::nullopt});
    } catch (const InputError& error) {
        throw InputError(std::string("Nothing was stamped: ") + error.what());
    }
    const auto population = document.cells.population();
    if (population == 0) throw InputError("The pasted pattern has no live cells.");
    if (population > max_pasted_cells)
        throw InputError("The pasted pattern is too large to stamp.");
    stamp(document, "The pasted pattern");
    message_ = "Stamped the pasted pattern; u undoes it.";
    if (!document.replaced_rule.empty())
        message_ += " Its own rule is " + document.replaced_rule + ".";
    for (const std::string& note : document.notes) message_ += " Note: " + note + ".";
}

void Player::stamp_builtin(const std::string& name) {
    const auto document = builtin_pattern(name);
    if (!document) throw InputError("No pattern is called " + name + ". Tab goes through them.");
    stamp(*document, name);
}

void Player::stamp(const Document& document, const std::string& name) {
    if (document.cells.max_state() >= board().rule().states()) {
        throw InputError(name + " needs the rule " + document.rule.text() + ".");
    }
    const Rect box = document.cells.bounding_box();
    const Rect place{cursor_.x - box.width / 2, cursor_.y - box.height / 2, box.width, box.height};
    const Topology& topology = board().topology();
    const Rect surface = topology.bounds();
    const bool fits = topology.edges() == Edges::wrap
                          ? box.width <= surface.width && box.height <= surface.height
                          : surface.contains(place);
    if (!fits) throw InputError(name + " does not fit on the board here.");
    timeline_.edit([&](Board& board) {
        document.cells.for_each_cell([&](std::int64_t x, std::int64_t y, State state) {
            board.set(wrapped(x - box.x + place.x, topology.wrap_width()),
                      wrapped(y - box.y + place.y, topology.wrap_height()), state);
        });
    });
    cursor_shown_ = false;
    unsaved_ = true;
    board_changed();
}

void Player::new_soup() {
    const auto width = board().topology().width();
    const auto height = board().topology().height();
    const Soup soup{width != 0 ? width : endless_soup_side,
                    height != 0 ? height : endless_soup_side, options_.density, ++options_.seed};
    timeline_.restart(soup.pattern(board().rule()));
    board_changed();
    if (!board().topology().finite()) fit();
    message_ = "New soup, seed " + std::to_string(soup.seed) + ".";
}

void Player::save(bool overwrite) {
    const char* home = std::getenv("HOME");
    if (home != nullptr && typed_.rfind("~/", 0) == 0) typed_.replace(0, 1, home);
    // A bare "-" would mean standard output, which is the screen.
    const std::string path = typed_ == "-" ? "./-" : typed_;
    Document document;
    if (board().keeps_tree()) {
        document.tree = board().tree();
    } else {
        document.cells = referee_ && referee_->cells() ? *referee_->cells() : board().snapshot();
    }
    document.rule = board().rule();
    document.topology = board().topology();
    document.generation = board().generation();
    document.format = format_for_path(path).value_or(Format::rle);
    check_writable(document);
    if (options_.before_saving) options_.before_saving(path, document);

    std::error_code unknown;
    const auto existing = std::filesystem::status(path, unknown);
    if (exists(existing) && !is_regular_file(existing)) throw Error(path + " is not a plain file.");
    if (exists(existing) && !overwrite) {
        mode_ = Mode::overwrite;
        return;
    }
    OutputFile file(path);
    write_document(file.stream(), document);
    file.commit();
    unsaved_ = false;
    message_ = "Saved generation " + std::to_string(document.generation) + " to " + typed_ + ". " +
               describe_losses(document);
}

void Player::board_changed() {
    if (referee_) referee_->board_changed();
}

}  // namespace life::player
