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

Progress::~Progress() {
    if (shown_length_ > 0) std::cerr << '\r' + std::string(shown_length_, ' ') + '\r';
}

void Progress::update(std::uint64_t done) {
    if (!enabled_ || done == 0) return;
    const auto now = Clock::now();
    if (now < next_update_) return;
    next_update_ = now + 200ms;
    const double share = static_cast<double>(done) / static_cast<double>(generations_);
    const double seconds = std::chrono::duration<double>(now - start_).count();
    std::string line = "generation " + std::to_string(done) + " of " +
                       std::to_string(generations_) + " (" + std::to_string(int(100 * share)) +
                       "%), " + rough_time(seconds / share - seconds) + " left";
    shown_length_ = std::max(shown_length_, line.size());
    line.resize(shown_length_, ' ');
    std::cerr << '\r' + line;
}

void advance_with_progress(Board& board, std::uint64_t generations) {
    Progress progress(generations);
    if (!progress.enabled()) return board.advance(generations);
    // Chunks are kept near a tenth of a second, however the cost of a generation changes.
    constexpr std::uint64_t least_chunk = 32;
    std::uint64_t chunk = least_chunk;
    for (std::uint64_t done = 0; done < generations;) {
        const auto start = std::chrono::steady_clock::now();
        chunk = std::min(chunk, generations - done);
        board.advance(chunk);
        progress.update(done += chunk);
        const bool quick = std::chrono::steady_clock::now() - start < 100ms;
        chunk = std::max(least_chunk, quick ? chunk * 2 : chunk / 2);
    }
}

}  // namespace life::cli
