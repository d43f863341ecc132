// The kernels for rules that see more than a sum: those with letters, and LifeHistory's markers.
//
// kernels.cpp includes this file once for each instruction set, so it has no include guard.

HWY_INLINE Bits choose(Bits condition, Bits yes, Bits no) {
    return (condition & yes) | hn::AndNot(condition, no);
}

// Works through the rule's decision diagram, for several rows at a time to spread the cost of that.
template <Packing packing>
HWY_NOINLINE void step_by_decisions(const KernelRule& rule, const std::uint64_t* from,
                                    std::uint64_t* to, Layout layout) {
    constexpr int group = 4;
    Bits cells[3 * (group + 2)];
    Bits answers[KernelRule::max_decisions + 2][group];
    for (int i = 0; i < group; ++i) {
        answers[0][i] = hn::Zero(Tag{});
        answers[1][i] = hn::Not(answers[0][i]);
    }
    for (std::ptrdiff_t x = 0; x < layout.words; x += lanes) {
        for (std::ptrdiff_t top = 0; top < layout.rows; top += group) {
            Bits any = hn::Zero(Tag{});
            for (int i = 0; i < group + 2; ++i) {
                const auto y = std::min(top + i - 1, layout.rows);
                const Row3 row = row_of_three<packing>(from + y * layout.row_stride + x);
                cells[3 * i] = row.west;
                cells[3 * i + 1] = row.center;
                cells[3 * i + 2] = row.east;
                any = any | row.west | row.center | row.east;
            }
            int last = 0;
            if (rule.rule.fills_empty_space() || !hn::AllTrue(Tag{}, any == hn::Zero(Tag{}))) {
                Bits(*answer)[group] = answers + 2;
                for (const auto [cell, if_dead, if_alive] : rule.decisions) {
                    for (int i = 0; i < group; ++i) {
                        (*answer)[i] =
                            choose(cells[cell + 3 * i], answers[if_alive][i], answers[if_dead][i]);
                    }
                    ++answer;
                }
                last = static_cast<int>(rule.decisions.size()) + 1;
            }
            for (int i = 0; i < group && top + i < layout.rows; ++i) {
                store(answers[last][i], to + (top + i) * layout.row_stride + x);
            }
        }
    }
}

// The adder has played Conway's rule on the odd states. The planes are the digits of the state.
template <Packing packing>
HWY_NOINLINE void keep_history(const std::uint64_t* from, std::uint64_t* to, Layout layout) {
    const auto plane = layout.planes.stride;
    const auto walls_beside = [&](std::ptrdiff_t at) HWY_ATTR {
        const Row3 twos = row_of_three<packing>(from + at + plane);
        const Row3 fours = row_of_three<packing>(from + at + 2 * plane);
        return (twos.west & fours.west) | (twos.center & fours.center) | (twos.east & fours.east);
    };
    for (std::ptrdiff_t x = 0; x < layout.words; x += lanes) {
        Bits above = walls_beside(x - layout.row_stride);
        Bits level = walls_beside(x);
        for (auto at = x; at < layout.rows * layout.row_stride; at += layout.row_stride) {
            const Bits below = walls_beside(at + layout.row_stride);
            const Bits was_alive = load(from + at);
            const Bits twos = load(from + at + plane);
            const Bits fours = load(from + at + 2 * plane);
            const Bits wall = twos & fours;
            const Bits marked = fours | (was_alive & twos);  // Walls too.
            const Bits alive =
                hn::AndNot(wall | (was_alive & (above | level | below)), load(to + at));
            const Bits twos_if_dead = wall | hn::AndNot(marked, was_alive | twos);
            store(alive, to + at);
            store(choose(alive, choose(was_alive, twos, fours), twos_if_dead), to + at + plane);
            store(choose(alive, was_alive & fours, marked), to + at + 2 * plane);
            above = std::exchange(level, below);
        }
    }
}
