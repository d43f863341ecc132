#include "lab/engine/detail/tile_map.h"

#include <algorithm>
#include <tuple>

namespace life::detail {
namespace {

using std::int64_t;

int64_t tile_start(int64_t cell) { return cell - (cell % tile_side + tile_side) % tile_side; }

// `size` is that of the axis, and 0 if it is endless.
int tile_length(int64_t start, int64_t size) {
    return size > 0 ? static_cast<int>(std::min<int64_t>(size - start, tile_side)) : tile_side;
}

// The start of the tile that is `step` (-1, 0 or 1) along an axis.
std::optional<int64_t> next_start(int64_t start, int step, int64_t size, Edges edges) {
    const auto next = start + step * tile_side;
    if (size == 0 || (next >= 0 && next < size)) return next;
    if (edges == Edges::dead) return std::nullopt;
    return next < 0 ? tile_start(size - 1) : 0;
}

int previous_length(int64_t start, int64_t size, Edges edges) {
    return tile_length(next_start(start, -1, size, edges).value_or(0), size);
}

}  // namespace

TileMap::TileMap(const Topology& topology, int planes) : topology_(topology), planes_(planes) {}

TileMap::TileMap(const TileMap& other) : topology_(other.topology_), planes_(other.planes_) {
    for (const auto& original : other.tiles_) {
        Tile& tile = at(original->x, original->y);
        const auto around = tile.around;
        tile = *original;
        tile.around = around;
    }
}

Tile* TileMap::find(const Corner& corner) const {
    const auto found = by_corner_.find(corner);
    return found == by_corner_.end() ? nullptr : found->second;
}

std::optional<TileMap::Corner> TileMap::corner_beside(const Tile& tile, int direction) const {
    const auto x = next_start(tile.x, direction % 3 - 1, topology_.width(), topology_.edges());
    const auto y = next_start(tile.y, direction / 3 - 1, topology_.height(), topology_.edges());
    if (!x || !y) return std::nullopt;
    return Corner{*x, *y};
}

Tile& TileMap::at(int64_t x, int64_t y) {
    const Corner corner{tile_start(x), tile_start(y)};
    if (Tile* tile = find(corner)) return *tile;

    constexpr std::size_t bookkeeping = 256;  // The heap's headers and the hash table's node.
    require_memory(sizeof(Tile) + bookkeeping);
    auto owner = std::make_unique<Tile>();
    Tile& tile = *owner;
    tile.words.resize(tile_reach + 2 * planes_ * tile_side);
    std::tie(tile.x, tile.y) = corner;
    tile.width = tile_length(tile.x, topology_.width());
    tile.height = tile_length(tile.y, topology_.height());
    tile.west_width = previous_length(tile.x, topology_.width(), topology_.edges());
    tile.north_height = previous_length(tile.y, topology_.height(), topology_.edges());
    tile.index = tiles_.size();
    if (tiles_.size() == tiles_.capacity()) {
        // Every list of tiles, the board's too, doubles at about this size.
        require_memory(tiles_.size() * 8 * sizeof(void*));
        tiles_.reserve(2 * tiles_.size() + 1);
    }
    by_corner_.emplace(corner, &tile);
    tiles_.push_back(std::move(owner));

    for (int direction = 0; direction < 9; ++direction) {
        const auto beside = corner_beside(tile, direction);
        Tile* other = beside ? find(*beside) : nullptr;
        tile.around[direction] = other;
        if (other != nullptr) other->around[8 - direction] = &tile;
    }
    return tile;
}

Tile* TileMap::neighbor(Tile& tile, int direction) {
    if (tile.around[direction] != nullptr) return tile.around[direction];
    const auto corner = corner_beside(tile, direction);
    return corner ? &at(corner->first, corner->second) : nullptr;
}

std::vector<Tile*> TileMap::touching(const Rect& window) const {
    std::vector<Tile*> found;
    const auto columns = static_cast<std::uint64_t>(window.width / tile_side + 1);
    const auto rows = static_cast<std::uint64_t>(window.height / tile_side + 1);
    if (columns <= tiles_.size() / rows) {
        for (auto y = tile_start(window.y); y < window.bottom(); y += tile_side) {
            for (auto x = tile_start(window.x); x < window.right(); x += tile_side) {
                if (Tile* tile = find({x, y})) found.push_back(tile);
            }
        }
        return found;
    }
    for (const auto& tile : tiles_) {
        const Rect area{tile->x, tile->y, tile->width, tile->height};
        if (!area.intersected(window).empty()) found.push_back(tile.get());
    }
    std::sort(found.begin(), found.end(), [](const Tile* a, const Tile* b) {
        return std::tie(a->y, a->x) < std::tie(b->y, b->x);
    });
    return found;
}

void TileMap::erase(Tile& tile) {
    for (int direction = 0; direction < 9; ++direction) {
        if (Tile* other = tile.around[direction]) other->around[8 - direction] = nullptr;
    }
    by_corner_.erase({tile.x, tile.y});
    tiles_.back()->index = tile.index;
    std::swap(tiles_[tile.index], tiles_.back());
    tiles_.pop_back();
}

}  // namespace life::detail
