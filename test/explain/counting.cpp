// Lists the wrong ways of counting neighbors, and counts in each of them.

#include "counting.h"

namespace kata {
namespace {

int redirected(int index, int size, Edge edge) {
    const bool low = index < 0;
    const bool high = index >= size;
    switch (edge) {
        case Edge::wrap:
            return (index + size) % size;
        case Edge::wrap_low:
            return low ? size - 1 : index;
        case Edge::wrap_high:
            return high ? 0 : index;
        case Edge::clamp:
        case Edge::clamp_but_not_self:
            return low ? 0 : high ? size - 1 : index;
        case Edge::mirror:
            return low ? 1 : high ? size - 2 : index;
        case Edge::blind_low:
            return index == 0 ? -1 : index;
        case Edge::blind_high:
            return index == size - 1 ? -1 : index;
        case Edge::blind_both:
            return index == 0 || index == size - 1 ? -1 : index;
        case Edge::wrap_unsigned:
            return static_cast<int>(static_cast<std::size_t>(index) % size);
        default:
            return index;
    }
}

bool already_overwritten(Order order, int r, int c, int row, int column) {
    if (order == Order::by_rows) return r < row || (r == row && c < column);
    if (order == Order::after_each_row) return r < row;
    if (order == Order::by_columns) return c < column || (c == column && r < row);
    return order == Order::backwards && (r > row || (r == row && c > column));
}

bool seen_alive(const Counting& counting, const Trial& trial, int row, int column, int direction) {
    if (counting.swapped) std::swap(row, column);
    const int rows = trial.before.rows();
    const int columns = trial.before.columns();
    int r = redirected(row + direction / 3 - 1, rows, counting.row_edge);
    int c = redirected(column + direction % 3 - 1, columns, counting.column_edge);
    if (counting.checked == Checked::steps) {
        r = direction / 3 == 1 ? row : r;
        c = direction % 3 == 1 ? column : c;
    }
    if (counting.column_edge == Edge::flat && (c < 0 || c >= columns)) {
        r += c < 0 ? -1 : 1;
        c = (c + columns) % columns;
    }
    if (r < 0 || r >= rows) return counting.row_edge == Edge::alive;
    if (c < 0 || c >= columns) return counting.column_edge == Edge::alive;
    if (r == row && c == column && counting.row_edge == Edge::clamp_but_not_self) return false;
    const bool fresh = already_overwritten(counting.order, r, c, row, column);
    return (fresh ? trial.after : trial.before).at(r, c) == '1';
}

// Adds each choice of directions, and each slip that writes one direction twice.
void add_wrong_directions(Counting counting, std::vector<Counting>& all) {
    for (Directions some = all_directions; some != 0; some = (some - 1) & all_directions) {
        counting.directions = some;
        counting.doubled = 0;
        if (some != all_directions) all.push_back(counting);
        const Directions missing = all_directions - some;
        if ((missing & (missing - 1)) != 0) continue;
        for (counting.doubled = 1; counting.doubled <= some; counting.doubled *= 2) {
            if ((some & counting.doubled) != 0) all.push_back(counting);
        }
    }
}

}  // namespace

Counting right_counting(const World& world) {
    const Edge edge = world.edges == World::wrap ? Edge::wrap : Edge::dead;
    return {edge, edge};
}

std::vector<Counting> wrong_countings(const World& world) {
    constexpr int kinds = static_cast<int>(Edge::wrap_unsigned) + 1;
    const Edge right = right_counting(world).row_edge;
    std::vector<Counting> all;
    for (const Order order : {Order::at_once, Order::by_rows, Order::by_columns, Order::backwards,
                              Order::after_each_row}) {
        if (order != Order::at_once) all.push_back({right, right, order});
        for (int pair = 0; pair < kinds * kinds; ++pair) {
            const auto row_edge = static_cast<Edge>(pair / kinds);
            const auto column_edge = static_cast<Edge>(pair % kinds);
            if (row_edge != Edge::flat && (row_edge != right || column_edge != right))
                all.push_back({row_edge, column_edge, order});
        }
    }
    const Edge blind_edges[] = {right, Edge::blind_low, Edge::blind_high, Edge::blind_both};
    for (const Edge row_edge : blind_edges) {
        for (const Edge column_edge : blind_edges) {
            for (const Checked checked : {Checked::itself_too, Checked::steps})
                all.push_back(
                    {row_edge, column_edge, Order::at_once, all_directions, 0, false, checked});
        }
    }
    add_wrong_directions({right, right}, all);
    add_wrong_directions({right, right, Order::by_rows}, all);
    all.push_back({right, right, Order::at_once, all_directions, 0, true});
    for (const Edge edge : {Edge::dead, Edge::wrap, Edge::blind_low, Edge::blind_high}) {
        if (edge != right) add_wrong_directions({edge, edge}, all);
    }
    return all;
}

bool state_at(const Counting& counting, const Trial& trial, int row, int column) {
    constexpr int itself = 4;
    return counting.checked == Checked::itself_too
               ? seen_alive(counting, trial, row, column, itself)
               : trial.before.alive(row, column);
}

int count_at(const Counting& counting, const Trial& trial, int row, int column) {
    int count = 0;
    for (int direction = 0; direction < 9; ++direction) {
        const int weight = static_cast<int>((counting.directions >> direction) % 2 +
                                            (counting.doubled >> direction) % 2);
        if (weight > 0 && seen_alive(counting, trial, row, column, direction)) count += weight;
    }
    return count;
}

}  // namespace kata
