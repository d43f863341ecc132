#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lab/core/topology.h"
#include "lab/engine/detail/kernels.h"
#include "lab/engine/detail/words.h"

namespace life::detail {

// What a board reports about one tile, kept so that sleeping tiles need not be read again.
struct TileSummary {
    Rect box;
    std::uint64_t population = 0;
    std::uint64_t hash = 0;
};

struct Tile {
    std::array<Tile*, 9> around{};  // Row by row, with the tile itself in the middle; null if none.
    Words words;                    // Two buffers of planes, after tile_reach spare words.
    std::int64_t x = 0;             // The top-left cell.
    std::int64_t y = 0;
    int width = 0;
    int height = 0;
    int west_width = 0;
    int north_height = 0;
    std::size_t index = 0;  // In TileMap::tiles().

    bool awake = false;   // It is on the list for the coming pass.
    bool edited = false;  // Its cells are not what the rule made of the other buffer.
    TileColumns changed;
    std::array<std::optional<TileSummary>, 2> summaries;
    std::optional<std::uint64_t> flips;

    std::uint64_t* buffer(int which) {
        return words.data() + tile_reach + which * (words.size() - tile_reach) / 2;
    }
};

// The tiles that exist, each linked to its neighbours as the topology has them.
class TileMap {
  public:
    TileMap(const Topology& topology, int planes);
    TileMap(const TileMap& other);
    TileMap& operator=(const TileMap&) = delete;

    const std::vector<std::unique_ptr<Tile>>& tiles() const { return tiles_; }

    // The tile that holds a cell of the surface; a new one is empty.
    Tile& at(std::int64_t x, std::int64_t y);

    // The same for the tile in tile.around[direction]. Null beyond a dead edge.
    Tile* neighbor(Tile& tile, int direction);

    // In row order.
    std::vector<Tile*> touching(const Rect& window) const;

    void erase(Tile& tile);

  private:
    using Corner = std::pair<std::int64_t, std::int64_t>;
    struct HashCorner {
        std::size_t operator()(const Corner& corner) const noexcept {
            return mix_bits(mix_bits(corner.first) + corner.second);
        }
    };

    std::optional<Corner> corner_beside(const Tile& tile, int direction) const;
    Tile* find(const Corner& corner) const;

    Topology topology_;
    int planes_;
    std::vector<std::unique_ptr<Tile>> tiles_;
    std::unordered_map<Corner, Tile*, HashCorner> by_corner_;
};

}  // namespace life::detail
