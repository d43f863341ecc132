#include "lab/analysis/detail/gun.h"

#include <algorithm>

#include "lab/analysis/detail/tracker.h"

namespace life::detail {
namespace {

void add(PatternBuilder& builder, const Pattern& pattern) {
    pattern.for_each_word([&](const Word& word) { builder.add_word(word); });
}

Pattern united(const Pattern& a, const Pattern& b) {
    PatternBuilder builder;
    add(builder, a);
    add(builder, b);
    return builder.build();
}

Pattern without(const Pattern& whole, const Pattern& part) {
    PatternBuilder builder;
    whole.for_each_cell([&](std::int64_t x, std::int64_t y, State state) {
        if (part.get(x, y) == 0) builder.add_cell(x, y, state);
    });
    return builder.build();
}

// Whether a spaceship with this hull is clear of `behind` for good.
bool has_left(const Object& ship, const Hull& hull, const Hull& behind) {
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (ship.travel(directions[i]) >= 0 && lies_beyond(hull, behind, i)) return true;
    }
    return false;
}

// Whether `ship` keeps out of the whole lane that copies of `shot` will fly along.
bool avoids_lane(const Object& ship, const Object& shot) {
    if (same_velocity(ship, shot)) return true;  // These keep their distance.
    for (std::size_t i = 0; i < directions.size(); ++i) {
        if (ship.travel(directions[i]) >= 0 && shot.travel(directions[i]) <= 0 &&
            lies_beyond(ship.hull, shot.hull, i)) {
            return true;
        }
    }
    return false;
}

// The spaceships that a pattern consists of, if it is nothing else and they never meet.
std::optional<std::vector<Object>> free_ships(const Pattern& pattern, const Rule& rule,
                                              std::uint64_t max_window) {
    Tracker tracker(*make_board(pattern, {rule, Topology::open()}));
    while (tracker.next_window() <= max_window) {
        Parts parts = tracker.watch();
        if (parts.objects.empty() || !stay_apart(parts, Topology::open())) continue;
        for (Object& ship : parts.objects) {
            if (!ship.moves()) return std::nullopt;
            ship.hull = ship.hull_after(-static_cast<std::int64_t>(parts.delay));
        }
        return parts.objects;
    }
    return std::nullopt;
}

// After one period the core is itself again plus `shot`. That goes on for ever if, period after
// period, the shots and the older spaceships fly as they would alone until all are out of reach.
struct Claim {
    Rule rule;
    Pattern core;
    std::vector<Object> old_ships;
    Hull reach;  // Of the core, through one period.
    std::uint64_t period = 0;
    Pattern shot;

    bool holds_for_ever(const std::vector<Object>& new_ships, std::uint64_t max_window) const {
        std::vector<Object> ships = old_ships;
        ships.insert(ships.end(), new_ships.begin(), new_ships.end());
        PatternBuilder builder;
        for (const Object& ship : old_ships) add(builder, ship.cells);
        for (const Object& ship : ships) {
            for (const Object& fresh : new_ships) {
                if (!avoids_lane(ship, fresh)) return false;
            }
        }

        Pattern flying = builder.build();
        const auto board = make_board(united(core, flying), {rule, Topology::open()});
        for (std::int64_t age = -2 * static_cast<std::int64_t>(period);;) {
            const auto alone = make_board(flying, {rule, Topology::open()});
            alone->advance(period);
            board->advance(period);
            flying = united(alone->snapshot(), shot);
            if (board->snapshot() != united(core, flying)) return false;
            age += static_cast<std::int64_t>(period);
            const auto gone = [&](const Object& s) {
                return has_left(s, s.hull_after(age), reach);
            };
            if (age >= 0 && std::all_of(ships.begin(), ships.end(), gone)) break;
        }
        return free_ships(flying, rule, max_window).has_value();
    }
};

}  // namespace

bool holds(const Board& board, const Pattern& pattern) {
    bool all = true;
    pattern.for_each_cell([&](std::int64_t x, std::int64_t y, State state) {
        all = all && board.get(x, y) == state;
    });
    return all;
}

std::optional<Gun> find_gun(const Parts& parts, const Rule& rule, std::uint64_t max_period) {
    if (parts.rest.empty()) return std::nullopt;
    Hull works;
    works.add(parts.rest.bounding_box());
    for (const Object& object : parts.objects) {
        if (!object.moves()) works.add(object.cells.bounding_box());
    }
    Claim claim;
    claim.rule = rule;
    PatternBuilder core;
    add(core, parts.rest);
    for (const Object& object : parts.objects) {
        if (object.moves() && has_left(object, object.hull, works)) {
            claim.old_ships.push_back(object);
        } else {
            add(core, object.cells);
        }
    }
    if (claim.old_ships.empty()) return std::nullopt;
    claim.core = core.build();

    const auto board = make_board(claim.core, {rule, Topology::open()});
    const auto population = claim.core.population();
    for (claim.period = 1; claim.period <= max_period; ++claim.period) {
        claim.reach.add(board->bounding_box());
        board->advance();
        if (board->population() <= population || !holds(*board, claim.core)) continue;
        claim.shot = without(board->snapshot(), claim.core);
        const auto ships = free_ships(claim.shot, rule, 4 * parts.window);
        if (ships && claim.holds_for_ever(*ships, 4 * parts.window)) {
            return Gun{claim.period, *ships};
        }
        break;  // Going on might find a multiple of the true period.
    }
    return std::nullopt;
}

}  // namespace life::detail
