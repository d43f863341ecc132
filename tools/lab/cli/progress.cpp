#include "lab/cli/progress.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>

namespace life::cli {
namespace {

using namespace std::chrono_literals;

std::string rough_time(double seconds) {
    const auto count = [&](double unit) { return std::to_string(std::lround(seconds / unit)); };
    if (seconds < 100) return count(1) + " s";
    if (seconds < 100 * 60) return count(60) + " min";
    return seconds < 100 * 3600 ? count(3600) + " h" : "days";
}

}  // namespace

Progress::Progress(std::uint64_t generations)
    : generations_(generations),
      enabled_(::isatty(STDERR_FILENO) != 0),
      next_update_(start_ + 500ms) {}

void Progress::wipe() {
    if (shown_length_ > 0) std::cerr << '\r' + std::string(shown_length_, ' ') + '\r';
    shown_length_ = 0;
}

void Progress::update(std::uint64_t done, bool steady) {
    if (!enabled_) return;
    const auto now = Clock::now();
    if (now < next_update_) return;
    next_update_ = now + 200ms;
    const double share = static_cast<double>(done) / static_cast<double>(generations_);
    const double seconds = std::chrono::duration<double>(now - start_).count();
    std::string line = "generation " + std::to_string(done) + " of " +
                       std::to_string(generations_) + " (" + std::to_string(int(100 * share)) +
                       "%), " +
                       (steady && done > 0 ? rough_time(seconds / share - seconds) + " left"
                                           : rough_time(seconds) + " so far");
    shown_length_ = std::max(shown_length_, line.size());
    line.resize(shown_length_, ' ');
    std::cerr << '\r' + line;
}

void Progress::advance(Board& board, std::uint64_t done, std::uint64_t generations) {
    if (!enabled_) return board.advance(generations);
    board.advance_reporting(generations,
                            [&](std::uint64_t more, bool steady) { update(done + more, steady); });
}

void advance_with_progress(Board& board, std::uint64_t generations) {
    Progress(generations).advance(board, 0, generations);
}

}  // namespace life::cli
