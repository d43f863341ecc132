#include "lab/player/detail/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <cwchar>
#include <sstream>
#include <utility>

#include "common/process.h"
#include "lab/core/error.h"

namespace life::player {
namespace {

constexpr std::array handled_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH, SIGPIPE};
constexpr int control_l = 12;
constexpr std::string_view paste_end = "\033[201~";

// Handlers only write the signal's number here. That wakes wait(), whichever thread they run on.
volatile std::sig_atomic_t signal_pipe = -1;

void forward_signal(int signal) {
    const int saved = errno;
    const auto number = static_cast<char>(signal);
    [[maybe_unused]] const auto written = write(signal_pipe, &number, 1);
    errno = saved;
}

// Asks the terminal to mark pasted text, which would otherwise run as keys. Curses has no call for
// this, and a terminal that does not know the request ignores it.
void bracket_pastes(bool on) {
    std::fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
    std::fflush(stdout);
}

[[noreturn]] void refuse(const std::string& cause) {
    throw Error(cause + "; 'life run' prints generations without one");
}

// Mid-tones, so that they show on dark and light backgrounds alike. -1 is the terminal's own.
int color_of(Ink ink) {
    constexpr int of_256[ink_count] = {-1, 244, 35, 44, 178, 33, 26, 61, 172, 167, 242, 207, 196};
    constexpr int of_8[ink_count] = {
        -1,         -1,           COLOR_GREEN, COLOR_CYAN,  COLOR_YELLOW,  COLOR_CYAN, COLOR_BLUE,
        COLOR_BLUE, COLOR_YELLOW, COLOR_RED,   COLOR_WHITE, COLOR_MAGENTA, COLOR_RED};
    return (COLORS >= 256 ? of_256 : of_8)[static_cast<int>(ink)];
}

// What follows these starts is read here, not by curses, which keeps only eight of a burst of mouse
// events, in an order that depends on its version.
// The codes are past those that curses gives to a terminal's extra keys.
enum Report { no_report = 0, mouse_report = 10'000, old_mouse_report, paste_report };

// Nothing until the report is whole. A release is an event with no key.
std::optional<Event> event_of(int report, const std::string& bytes) {
    if (report == paste_report) {
        const auto end =
            bytes.find(paste_end, bytes.size() - std::min(bytes.size(), paste_end.size()));
        return end == bytes.npos ? std::nullopt
                                 : std::optional(Event{paste, 0, 0, bytes.substr(0, end)});
    }
    short button = -1;
    short column = 0;
    short row = 0;
    if (report == old_mouse_report) {
        if (bytes.size() < 3) return std::nullopt;
        const auto number = [&](int at) { return (bytes[at] & 0xff) - ' '; };
        button = number(0);
        column = number(1);
        row = number(2);
    } else if (std::strchr("0123456789;", bytes.back()) != nullptr) {
        return std::nullopt;
    } else if (bytes.back() == 'M') {
        std::istringstream numbers(bytes);
        char semicolon = 0;
        if (!(numbers >> button >> semicolon >> column >> semicolon >> row)) return Event{};
    }
    constexpr int modifiers = 4 | 8 | 16;
    for (const auto& [code, key] :
         {std::pair{0, click}, {2, right_click}, {64, wheel_up}, {65, wheel_down}}) {
        if ((button & ~modifiers) == code) return Event{key, column - 1, row - 1};
    }
    return Event{};
}

Event key_event(int code) {
    constexpr std::pair<int, char32_t> keys[] = {{KEY_UP, up},
                                                 {KEY_DOWN, down},
                                                 {KEY_LEFT, left},
                                                 {KEY_RIGHT, right},
                                                 {KEY_SR, shift_up},
                                                 {KEY_SF, shift_down},
                                                 {KEY_SLEFT, shift_left},
                                                 {KEY_SRIGHT, shift_right},
                                                 {KEY_BACKSPACE, backspace},
                                                 {'\b', backspace},
                                                 {127, backspace},
                                                 {KEY_ENTER, '\n'},
                                                 {'\r', '\n'}};
    for (const auto& [known, key] : keys) {
        if (code == known) return Event{key};
    }
    return Event{code < KEY_MIN ? static_cast<char32_t>(code) : 0};
}

// Not every terminal marks a paste, but nobody types three keys at once unless one is held down.
bool is_burst(const std::string& typed) {
    return typed.size() >= 3 && typed.find_first_not_of(typed[0]) != typed.npos;
}

}  // namespace

// Its destructor undoes as much as the constructor of Terminal got done.
struct Terminal::State {
    ~State() {
        if (screen != nullptr) {
            if (started) bracket_pastes(false);
            endwin();
            delscreen(screen);
        }
        swap_actions();
        if (keyboard != nullptr && keyboard != stdin) std::fclose(keyboard);
    }

    void swap_actions() {
        for (auto& [signal, action] : old_actions) {
            const struct sigaction wanted = action;
            sigaction(signal, &wanted, &action);
        }
    }

    void follow_size() const {
        winsize size{};
        if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
            resizeterm(size.ws_row, size.ws_col);
        }
        clearok(curscr, true);
    }

    // Meanwhile signals do what they did before, so that a stopped player can be killed.
    void suspend() {
        bracket_pastes(false);
        endwin();
        swap_actions();
        std::raise(SIGTSTP);
        swap_actions();
        doupdate();
        bracket_pastes(true);
        follow_size();
    }

    common::Pipe signals;
    std::vector<std::pair<int, struct sigaction>> old_actions;
    FILE* keyboard = nullptr;
    SCREEN* screen = nullptr;
    bool started = false;
    bool unicode = false;
    bool color = false;
    int stop_signal = 0;
    int report = no_report;  // The one that is arriving.
    std::string report_bytes;
};

void Terminal::require() {
    if (isatty(STDOUT_FILENO) == 0) refuse("the player needs a terminal");
}

Terminal::Terminal() : state_(std::make_unique<State>()) {
    require();
    // The pattern may have come through standard input.
    state_->keyboard = isatty(STDIN_FILENO) != 0 ? stdin : std::fopen("/dev/tty", "re");
    if (state_->keyboard == nullptr) refuse("the player needs a terminal to read keys from");

    // Installed first, so that curses leaves these signals to us.
    fcntl(state_->signals.read_end, F_SETFL, O_NONBLOCK);
    fcntl(state_->signals.write_end, F_SETFL, O_NONBLOCK);
    signal_pipe = state_->signals.write_end;
    for (const int signal : handled_signals) {
        struct sigaction action {};
        struct sigaction old {};
        action.sa_handler = signal == SIGPIPE ? SIG_IGN : forward_signal;
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, &old);
        state_->old_actions.emplace_back(signal, old);
    }

    std::setlocale(LC_CTYPE, "");
    state_->unicode = std::strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    state_->screen = newterm(nullptr, stdout, state_->keyboard);
    if (state_->screen == nullptr || tigetstr("cup") == nullptr) {
        const char* name = std::getenv("TERM");
        refuse(std::string("the player cannot draw on a terminal with TERM=") + (name ? name : ""));
    }
    const char* no_color = std::getenv("NO_COLOR");
    state_->color = (no_color == nullptr || *no_color == '\0') && has_colors() &&
                    start_color() == OK && use_default_colors() == OK;
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nonl();
    set_escdelay(25);
    typeahead(-1);
    mousemask(ALL_MOUSE_EVENTS, nullptr);
    define_key(nullptr, KEY_MOUSE);
    define_key("\033[<", mouse_report);
    define_key("\033[M", old_mouse_report);
    define_key("\033[200~", 0);  // Some descriptions of a terminal list it as a key.
    define_key("\033[200~", paste_report);
    bracket_pastes(state_->started = true);
}

Terminal::~Terminal() = default;

Display Terminal::display() const { return {COLS, LINES, state_->unicode, state_->color}; }

int Terminal::stop_signal() const { return state_->stop_signal; }

// Curses sends only the characters that changed, so nothing flickers.
void Terminal::show(const Screen& screen) {
    for (int row = 0; row < screen.rows(); ++row) {
        for (int column = 0; column < screen.columns(); ++column) {
            const Glyph& glyph = screen.at(column, row);
            const auto character = static_cast<wchar_t>(glyph.character);
            const wchar_t text[] = {wcwidth(character) == 1 ? character : L'?', L'\0'};
            const bool plain = glyph.ink == Ink::plain && glyph.paper == Ink::plain;
            const int pair = state_->color && !plain
                                 ? alloc_pair(color_of(glyph.ink), color_of(glyph.paper))
                                 : 0;
            cchar_t cell{};
            setcchar(&cell, text, glyph.inverse ? A_REVERSE : A_NORMAL, pair, nullptr);
            mvwadd_wch(stdscr, row, column, &cell);
        }
    }
    wrefresh(stdscr);
}

void Terminal::wait(std::optional<std::chrono::milliseconds> timeout, int other_input) {
    pollfd inputs[] = {{fileno(state_->keyboard), POLLIN, 0},
                       {state_->signals.read_end, POLLIN, 0},
                       {other_input, POLLIN, 0}};
    poll(inputs, 3, timeout ? static_cast<int>(timeout->count()) : -1);
    if ((inputs[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0) state_->stop_signal = SIGHUP;
    for (char signal = 0; ::read(state_->signals.read_end, &signal, 1) == 1;) {
        if (signal == SIGWINCH) {
            state_->follow_size();
        } else if (signal == SIGTSTP) {
            state_->suspend();
        } else {
            state_->stop_signal = static_cast<unsigned char>(signal);
        }
    }
}

std::vector<Event> Terminal::read() {
    std::vector<Event> events;
    for (;;) {
        pollfd keyboard{fileno(state_->keyboard), POLLIN, 0};
        for (char byte = 0; state_->report != no_report;) {
            if (poll(&keyboard, 1, 0) != 1 || ::read(keyboard.fd, &byte, 1) != 1) return events;
            const auto event = event_of(state_->report, state_->report_bytes += byte);
            if (event) state_->report = no_report;
            if (event && event->key != 0) events.push_back(*event);
        }
        std::string typed;
        int code = ERR;
        // A long paste comes in pieces, so a burst lasts until there is a pause.
        for (;; typed += static_cast<char>(code)) {
            wtimeout(stdscr, typed.empty() ? 0 : is_burst(typed) ? 100 : 3);
            code = wgetch(stdscr);
            if (code == ERR || code >= KEY_MIN || code == control_l) break;
        }
        if (is_burst(typed)) events.push_back({paste, 0, 0, std::exchange(typed, {})});
        for (const unsigned char byte : typed) events.push_back(key_event(byte));
        if (code == ERR) return events;
        if (code >= mouse_report && code <= paste_report) {
            state_->report = code;
            state_->report_bytes.clear();
        } else if (code == control_l) {
            state_->follow_size();
        } else if (const Event event = key_event(code); event.key != 0) {
            events.push_back(event);
        }
    }
}

}  // namespace life::player
