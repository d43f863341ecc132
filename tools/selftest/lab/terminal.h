// The fixture for tests that run `life` in a terminal, press keys and read the screen.

#pragma once

#include <poll.h>
#include <pty.h>
#include <unistd.h>
#include <vterm.h>

#include <csignal>
#include <functional>

#include "selftest/lab/shell.h"

namespace life {

// Runs a script in a pseudo-terminal, with libvterm standing in for the user's window.
class TerminalTest : public ShellTest {
  protected:
    void TearDown() override {
        if (child_ > 0) {
            kill(child_, SIGKILL);
            waitpid(child_, nullptr, 0);
        }
        if (window_ != nullptr) {
            close(master_);
            close(slave_);
            vterm_free(window_);
        }
        ShellTest::TearDown();
    }

    void start(const std::string& script) {
        write("../terminal", "cd '" + path("").string() + "'; PATH=\"" LIFE_FOLDER ":$PATH\"\n" +
                                 "export TERM=xterm-256color LC_ALL=C.UTF-8\n" +
                                 "unset NO_COLOR LINES COLUMNS\n" + script);
        const std::string file = path("../terminal");
        const winsize size{24, 80, 0, 0};
        ASSERT_EQ(openpty(&master_, &slave_, nullptr, nullptr, &size), 0);
        tcgetattr(slave_, &first_modes_);
        window_ = vterm_new(size.ws_row, size.ws_col);
        vterm_set_utf8(window_, 1);
        screen_ = vterm_obtain_screen(window_);
        vterm_screen_enable_altscreen(screen_, 1);
        vterm_screen_reset(screen_, 1);
        child_ = fork();
        if (child_ != 0) return;
        // A test run in the background inherits ignored signals.
        for (const int signal : {SIGINT, SIGQUIT, SIGHUP, SIGTSTP}) std::signal(signal, SIG_DFL);
        close(master_);
        setsid();
        ioctl(slave_, TIOCSCTTY, 0);
        for (const int stream : {0, 1, 2}) dup2(slave_, stream);
        execl("/bin/sh", "sh", file.c_str(), nullptr);
        _exit(127);
    }

    void send(const std::string& bytes) const {
        ASSERT_EQ(::write(master_, bytes.data(), bytes.size()), static_cast<ssize_t>(bytes.size()));
    }

    // Keys that come together are a paste. A pause between them would depend on how busy the
    // machine is, so they are parted by F5, which does nothing. Escape sequences go as they are.
    void type(const std::string& keys) const {
        const auto plain = keys.size() == 1 ? 0 : std::min(keys.find('\x1b'), keys.size());
        for (const char key : keys.substr(0, plain)) send(key + std::string("\x1b[15~"));
        send(keys.substr(plain));
    }

    void resize(unsigned short columns, unsigned short rows) const {
        vterm_set_size(window_, rows, columns);
        const winsize size{rows, columns, 0, 0};
        ioctl(master_, TIOCSWINSZ, &size);
    }

    // The rows of the window, without blanks at their ends.
    std::string screen() const {
        int rows = 0;
        int columns = 0;
        vterm_get_size(window_, &rows, &columns);
        std::string text;
        for (int row = 0; row < rows; ++row) {
            std::string line(4 * columns, ' ');
            vterm_screen_get_text(screen_, line.data(), line.size(), {row, row + 1, 0, columns});
            text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        }
        return text;
    }

    bool has_color(int column, int row) const {
        VTermScreenCell cell;
        vterm_screen_get_cell(screen_, {row, column}, &cell);
        return !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
    }

    testing::AssertionResult shows(const std::string& text) {
        return eventually([&] { return screen().find(text) != std::string::npos; });
    }

    // Waits for the script to end. As in a shell, a signal counts as 128 and its number.
    int exit_code() {
        int status = 0;
        if (!eventually([&] { return waitpid(child_, &status, WNOHANG) == child_; })) return -1;
        child_ = 0;
        while (read_output(0)) continue;
        return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    }

    // Line editing, echo, the shell's screen and the cursor are back, and the mouse is let go.
    void expect_restored() const {
        termios modes{};
        tcgetattr(slave_, &modes);
        EXPECT_EQ(modes.c_lflag, first_modes_.c_lflag);
        EXPECT_EQ(modes.c_iflag, first_modes_.c_iflag);
        EXPECT_EQ(modes.c_oflag, first_modes_.c_oflag);
        for (const auto& [on, off] : {std::pair{"?1049h", "?1049l"},
                                      {"?25l", "?25h"},
                                      {"1000h", "1000l"},
                                      {"?2004h", "?2004l"}}) {
            EXPECT_NE(output_.rfind(on), std::string::npos) << on;
            EXPECT_NE(output_.find(off, output_.rfind(on)), std::string::npos) << off;
        }
    }

    pid_t child() const { return child_; }
    const std::string& output() const { return output_; }

    // The deadline only keeps a failure from hanging.
    testing::AssertionResult eventually(const std::function<bool()>& condition) {
        for (const auto deadline = std::time(nullptr) + 30; !condition(); read_output(10)) {
            if (std::time(nullptr) > deadline) return testing::AssertionFailure() << screen();
        }
        return testing::AssertionSuccess();
    }

  private:
    bool read_output(int milliseconds) {
        pollfd ready{master_, POLLIN, 0};
        char bytes[1 << 14];
        const auto size =
            poll(&ready, 1, milliseconds) > 0 ? ::read(master_, bytes, sizeof bytes) : 0;
        if (size <= 0) return false;
        output_.append(bytes, size);
        // libvterm 0.1 garbles a character that comes in two pieces.
        auto whole = output_.size();
        while (whole > shown_ && (output_[whole - 1] & 0x80) != 0) --whole;
        shown_ += vterm_input_write(window_, output_.data() + shown_, whole - shown_);
        return true;
    }

    int master_ = -1;
    int slave_ = -1;
    pid_t child_ = 0;
    termios first_modes_{};
    VTerm* window_ = nullptr;
    VTermScreen* screen_ = nullptr;
    std::string output_;
    std::size_t shown_ = 0;
};

}  // namespace life
