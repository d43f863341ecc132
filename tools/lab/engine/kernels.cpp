// Highway compiles this file once for each instruction set; the part under HWY_ONCE picks one.

#include "lab/engine/detail/kernels.h"

#include <algorithm>
#include <utility>

// Highway's assertions would need its library, which is not linked.
#define HWY_IS_DEBUG_BUILD 0
#if defined(__x86_64__) && !defined(__SSSE3__)
// SSE4 has nothing for this code that SSSE3 lacks.
#define HWY_DISABLED_TARGETS HWY_SSE4
#else
// The sums are structs, which cannot hold the vectors of unknown size that SVE and RISC-V have.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lab/engine/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace life::detail::HWY_NAMESPACE {
namespace {

#include "lab/engine/detail/adder.h"
// This one uses the one above.
#include "lab/engine/detail/arrangements.h"

// The adder has treated every cell outside plane 0 as dead. These two put the other states right.

HWY_INLINE void age_cells(const std::uint64_t* from, std::uint64_t* to, Planes planes, int states) {
    Bits dying = load(from + planes.stride);
    for (int p = 2; p < planes.count; ++p) dying = dying | load(from + p * planes.stride);
    const Bits alive = hn::AndNot(dying, load(to));
    store(alive, to);
    Bits too_young = hn::Zero(Tag{});
    for (int p = 1; p < planes.count; ++p) {
        const Bits digit = load(from + p * planes.stride);
        too_young = too_young | (((states - 2) >> (p - 1) & 1) != 0 ? hn::Not(digit) : digit);
    }
    Bits carry = dying | hn::AndNot(alive, load(from));
    for (int p = 1; p < planes.count; ++p) {
        const Bits digit = load(from + p * planes.stride);
        store((digit ^ carry) & too_young, to + p * planes.stride);
        carry = carry & digit;
    }
}

HWY_INLINE void conduct(const std::uint64_t* from, std::uint64_t* to, std::ptrdiff_t plane_stride) {
    const Bits wire = load(from + 2 * plane_stride);
    const Bits new_heads = wire & load(to);
    store(new_heads, to);
    store(load(from), to + plane_stride);
    store(load(from + plane_stride) | (wire ^ new_heads), to + 2 * plane_stride);
}

void step_other_states(const Rule& rule, const std::uint64_t* from, std::uint64_t* to,
                       Layout layout) {
    const bool wireworld = rule.family() == Rule::Family::wireworld;
    const int states = rule.states();
    for (std::ptrdiff_t y = 0; y < layout.rows; ++y) {
        const auto row = y * layout.row_stride;
        for (auto at = row; at < row + layout.words; at += lanes) {
            if (wireworld) {
                conduct(from + at, to + at, layout.planes.stride);
            } else if (states == 3) {  // Constants let the compiler unroll the commonest case.
                age_cells(from + at, to + at, {2, layout.planes.stride}, 3);
            } else {
                age_cells(from + at, to + at, layout.planes, states);
            }
        }
    }
}

template <Packing packing, class Logic>
HWY_INLINE void step_columns(const Logic& logic, const std::uint64_t* from, std::uint64_t* to,
                             Layout layout) {
    for (std::ptrdiff_t x = 0; x < layout.words; x += lanes) {
        step_column<packing>(logic, from + x, to + x, layout.rows, layout.row_stride);
    }
}

template <Packing packing>
HWY_INLINE void step_live_cells(const KernelRule& rule, const std::uint64_t* from,
                                std::uint64_t* to, Layout layout) {
    if (rule.conway) {
        step_columns<packing>(Conway{}, from, to, layout);
    } else if (!rule.decisions.empty()) {
        step_by_decisions<packing>(rule, from, to, layout);
    } else {
        step_columns<packing>(AnyRule(rule), from, to, layout);
    }
}

template <Packing packing>
HWY_INLINE void step(const KernelRule& rule, const std::uint64_t* from, std::uint64_t* to,
                     Layout layout) {
    step_live_cells<packing>(rule, from, to, layout);
    if (rule.planes == 1) return;
    if (rule.rule.family() == Rule::Family::history) return keep_history<packing>(from, to, layout);
    step_other_states(rule.rule, from, to, layout);
}

void step_rows(const KernelRule& rule, const std::uint64_t* from, std::uint64_t* to,
               const Layout& layout) {
    if (layout.packing == Packing::interleaved) {
        step<Packing::interleaved>(rule, from, to, layout);
    } else {
        step<Packing::joined>(rule, from, to, layout);
    }
}

#include "lab/engine/detail/tile_batch.h"
// This one uses the one above.
#include "lab/engine/detail/leaf_step.h"

// Plain code, but here it is compiled with the processor's own instruction for counting bits.
HWY_INLINE std::uint64_t count_differences(const std::uint64_t* cells, const std::uint64_t* other,
                                           Layout layout, std::uint64_t last_mask) {
    const auto difference = [&](std::ptrdiff_t at) {
        return layout.planes.occupied(cells + at) ^
               (other != nullptr ? layout.planes.occupied(other + at) : 0);
    };
    std::uint64_t count = 0;
    for (std::ptrdiff_t y = 0; y < layout.rows; ++y) {
        const auto first = y * layout.row_stride;
        const auto last = first + layout.words - 1;
        for (auto at = first; at < last; ++at) count += __builtin_popcountll(difference(at));
        count += __builtin_popcountll(difference(last) & last_mask);
    }
    return count;
}

std::uint64_t count_cells(const std::uint64_t* cells, const std::uint64_t* other,
                          const Layout& layout, std::uint64_t last_mask) {
    if (layout.planes.count > 1) return count_differences(cells, other, layout, last_mask);
    // The same, but the compiler can see that there is no loop over planes.
    return count_differences(cells, other, {layout.words, layout.rows, layout.row_stride, {1, 0}},
                             last_mask);
}

}  // namespace

const Kernels kernels{HWY_TARGET, lanes, step_rows, step_tiles, count_cells, step_leaves};

}  // namespace life::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace life::detail {

std::vector<const Kernels*> supported_kernels() {
    std::vector<const Kernels*> supported;
#ifndef HWY_COMPILE_ONLY_STATIC
    __builtin_cpu_init();
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
#if HWY_TARGETS & HWY_AVX3
    if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
        supported.push_back(&N_AVX3::kernels);
    }
#endif
    if (avx2) supported.push_back(&N_AVX2::kernels);
    if (__builtin_cpu_supports("ssse3")) supported.push_back(&N_SSSE3::kernels);
#endif
    supported.push_back(&HWY_STATIC_DISPATCH(kernels));
    return supported;
}

}  // namespace life::detail
#endif
