#include "lab/player/play.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "lab/player/detail/player.h"
#include "lab/player/detail/program.h"
#include "lab/player/detail/terminal.h"

namespace life {
namespace {

using Clock = std::chrono::steady_clock;

// The longest that a key waits for generations to be computed.
constexpr std::chrono::milliseconds time_slice{20};

}  // namespace

void require_terminal() { player::Terminal::require(); }

PlayResult play(std::unique_ptr<Board> board, const PlayOptions& options) {
    player::Player player(std::move(board), options);
    std::optional<player::Program> program;
    if (!options.solution.empty()) program.emplace(options.solution);
    player::Terminal terminal;

    auto next_frame = Clock::now() + player.delay();
    auto last_shown = Clock::time_point();
    while (!player.finished() && terminal.stop_signal() == 0) {
        if (const auto request = player.take_request(); request && program) program->send(*request);
        if (!player.behind() || Clock::now() - last_shown >= time_slice) {
            terminal.show(player.draw(terminal.display()));
            last_shown = Clock::now();
        }

        std::optional<std::chrono::milliseconds> timeout;
        if (program && player.awaits_reply()) {
            if (program->has_reply()) timeout.emplace(0);
        } else if (player.behind()) {
            timeout.emplace(0);
        } else if (!player.paused()) {
            const auto left = std::max(next_frame - Clock::now(), Clock::duration::zero());
            timeout = std::chrono::ceil<std::chrono::milliseconds>(left);
        }
        terminal.wait(timeout, program && player.awaits_reply() ? program->output() : -1);

        for (const player::Event& event : terminal.read()) player.handle(event);
        if (program && player.awaits_reply() && program->has_reply()) {
            player.receive(program->take_reply());
        }
        const auto now = Clock::now();
        next_frame = std::min(next_frame, now + player.delay());
        if (now >= next_frame) {
            player.start_frame();
            next_frame += player.delay();
            if (next_frame <= now) next_frame = now + player.delay();
        }
        player.work(now + time_slice);
    }
    return {player.first_problem(), terminal.stop_signal()};
}

}  // namespace life
