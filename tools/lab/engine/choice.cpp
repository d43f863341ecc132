// The one place that says which engine runs what.

#include <array>
#include <string>

#include "lab/core/error.h"
#include "lab/engine/detail/boards.h"
#include "lab/engine/hashlife/detail/hash_board.h"

namespace life {
namespace {

// In the order of Engine.
constexpr std::array<std::string_view, 4> engine_names{"auto", "direct", "hashlife", "gpu"};

// Why HashLife cannot run this, or "".
std::string hashlife_obstacle(const BoardOptions& options) {
    if (options.rule.states() != 2) {
        return "rules with two states, and " + options.rule.text() + " has " +
               std::to_string(options.rule.states());
    }
    if (options.topology.edges() != Edges::open) return "the open plane, and this board has edges";
    return "";
}

void check_gpu_can_run(const BoardOptions& options) {
    const auto family = options.rule.family();
    if (family != Rule::Family::life_like && family != Rule::Family::generations) {
        throw InputError("the gpu engine runs only Life-like and Generations rules, not " +
                         options.rule.text());
    }
    if (!options.topology.finite()) {
        throw InputError(
            "the gpu engine runs only boards with a size and dead or wrapped edges, and this one "
            "is endless");
    }
}

}  // namespace

Engine parse_engine(std::string_view name) {
    std::string names;
    for (std::size_t i = 0; i < engine_names.size(); ++i) {
        if (name == engine_names[i]) return static_cast<Engine>(i);
        names.append(", ").append(engine_names[i]);
    }
    throw InputError("'" + std::string(name) + "' is not an engine; use one of" + names.substr(1));
}

namespace detail {

bool may_use_hashlife(const BoardOptions& options) {
    return (options.engine == Engine::automatic || options.engine == Engine::hashlife) &&
           hashlife_obstacle(options).empty();
}

std::unique_ptr<Board> choose_board(const Quadtree& tree, const BoardOptions& options,
                                    const Tuning& tuning) {
    if (options.engine == Engine::hashlife) {
        if (const auto obstacle = hashlife_obstacle(options); !obstacle.empty()) {
            throw InputError("the hashlife engine runs only " + obstacle);
        }
        auto board = std::make_unique<hashlife::HashBoard>(options, tuning);
        board->load(tree, options.generation);
        return board;
    }
    if (options.engine == Engine::gpu) {
        check_gpu_can_run(options);
        return empty_gpu_board(options);
    }
    if (may_use_hashlife(options)) return make_auto_board(tree, options, tuning);
    if (options.topology.finite()) return empty_dense_board(options, tuning);
    return empty_tiled_board(options, tuning);
}

}  // namespace detail
}  // namespace life
