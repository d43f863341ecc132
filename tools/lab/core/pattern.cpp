#include "lab/core/pattern.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "lab/core/detail/tree_walk.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/core/memory.h"

namespace life {

void detail::refuse_far_cell() {
    throw InputError("a cell lies more than " + std::to_string(limits::max_coordinate) +
                     " cells from the origin");
}

namespace {

// Checks `start + offset` without overflowing.
void check_coordinate(std::int64_t start, std::int64_t offset) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(start, offset, &sum) || sum < -limits::max_coordinate ||
        sum > limits::max_coordinate) {
        detail::refuse_far_cell();
    }
}

template <class Item>
void append(std::vector<Item>& items, const Item& item) {
    if (items.size() == items.capacity()) require_memory(2 * items.size() * sizeof(Item));
    items.push_back(item);
}

}  // namespace

std::uint64_t Pattern::population() const {
    std::uint64_t count = 0;
    for_each_index([&](auto, auto, std::size_t index) { count += count_bits(occupied(index)); });
    return count;
}

Rect Pattern::bounding_box() const {
    Rect box;
    for (const Span& span : spans_) {
        const auto last = span.words - 1;
        const auto left = span.x + lowest_bit(occupied(span.first_word));
        const auto right = span.x + static_cast<std::int64_t>(last) * word_cells +
                           highest_bit(occupied(span.first_word + last));
        box = box.united({left, span.y, right - left + 1, 1});
    }
    return box;
}

State Pattern::max_state() const {
    if (planes_.size() <= 1) return empty() ? 0 : 1;
    State most = 0;
    for_each_word([&](const Word& word) { most = std::max(most, word.state); });
    return most;
}

State Pattern::get(std::int64_t x, std::int64_t y) const {
    const auto after = std::partition_point(spans_.begin(), spans_.end(), [&](const Span& span) {
        return std::tie(span.y, span.x) <= std::tie(y, x);
    });
    if (after == spans_.begin() || after[-1].y != y) return 0;
    const Span& span = after[-1];
    const auto offset = static_cast<std::uint64_t>(x) - static_cast<std::uint64_t>(span.x);
    if (offset / word_cells >= span.words) return 0;
    return state_at(span.first_word + offset / word_cells, static_cast<int>(offset % word_cells));
}

Pattern Pattern::translated(std::int64_t dx, std::int64_t dy) const {
    if (empty() || (dx == 0 && dy == 0)) return *this;
    PatternBuilder builder;
    for_each_word([&](const Word& word) {
        const int first = lowest_bit(word.cells);
        check_coordinate(word.x + first, dx);
        check_coordinate(word.y, dy);
        builder.add_word({word.x + first + dx, word.y + dy, word.cells >> first, word.state});
    });
    return builder.build();
}

std::uint64_t Pattern::hash() const {
    std::uint64_t hash = 0;
    for (const Span& span : spans_) {
        hash = mix_bits(mix_bits(mix_bits(hash + span.words) + span.x) + span.y);
    }
    for (const auto& plane : planes_) {
        for (const auto cells : plane) hash = mix_bits(hash + cells + 1);
    }
    return hash;
}

bool Pattern::operator==(const Pattern& other) const {
    const auto same = [](const Span& a, const Span& b) {
        return a.x == b.x && a.y == b.y && a.words == b.words;
    };
    return planes_ == other.planes_ &&
           std::equal(spans_.begin(), spans_.end(), other.spans_.begin(), other.spans_.end(), same);
}

void PatternBuilder::add_run(std::int64_t x, std::int64_t y, std::int64_t length, State state) {
    if (length <= 0 || state == 0) return;
    check_coordinate(x, length - 1);
    if (length > word_cells) require_memory(length / 8);
    for (std::int64_t done = 0; done < length; done += word_cells) {
        add_word({x + done, y, low_bits(length - done), state});
    }
}

void PatternBuilder::add_word(const Word& word) {
    if (word.cells == 0 || word.state == 0) return;
    check_coordinate(word.x, lowest_bit(word.cells));
    check_coordinate(word.x, highest_bit(word.cells));
    check_coordinate(word.y, 0);
    const auto x = word_start(word.x);
    const auto shift = word.x - x;
    add_aligned(x, word.y, word.cells << shift, word.state);
    if (shift != 0) {
        add_aligned(x + word_cells, word.y, word.cells >> (word_cells - shift), word.state);
    }
}

void PatternBuilder::add_aligned(std::int64_t x, std::int64_t y, std::uint64_t cells, State state) {
    if (cells == 0) return;
    auto& planes = pattern_.planes_;
    while (state >> planes.size() != 0) {
        const auto words = planes.empty() ? 0 : planes[0].size();
        require_memory(words * sizeof(cells));
        planes.emplace_back(words);
    }
    const auto index = index_for(x, y);
    for (std::size_t p = 0; p < planes.size(); ++p) {
        planes[p][index] = (planes[p][index] & ~cells) | ((state >> p & 1) != 0 ? cells : 0);
    }
}

// Finds the word in the last span, or appends it.
std::size_t PatternBuilder::index_for(std::int64_t x, std::int64_t y) {
    auto& spans = pattern_.spans_;
    const auto index = pattern_.planes_[0].size();
    bool continues_span = false;
    if (!spans.empty()) {
        const auto& last = spans.back();
        const auto end = last.x + static_cast<std::int64_t>(last.words) * word_cells;
        if (y == last.y && x >= last.x && x < end) return index - (end - x) / word_cells;
        continues_span = y == last.y && x == end;
        if (std::tie(y, x) < std::tie(last.y, end)) in_order_ = false;
    }
    if (!continues_span) append(spans, {x, y, index, 0});
    for (auto& plane : pattern_.planes_) append(plane, std::uint64_t{0});
    ++spans.back().words;
    return index;
}

void PatternBuilder::sort() {
    std::vector<Word> words;
    pattern_.for_each_word([&](const Word& word) { append(words, word); });
    *this = {};
    require_memory(words.size() * sizeof(Word));
    std::stable_sort(words.begin(), words.end(), [](const Word& a, const Word& b) {
        return std::tie(a.y, a.x) < std::tie(b.y, b.x);
    });
    for (const Word& word : words) add_aligned(word.x, word.y, word.cells, word.state);
}

Pattern PatternBuilder::build() {
    if (!in_order_) sort();
    // Overwriting can empty the top planes, and equal patterns must be stored alike.
    auto& planes = pattern_.planes_;
    const auto is_zero = [](std::uint64_t cells) { return cells == 0; };
    while (planes.size() > 1 && std::all_of(planes.back().begin(), planes.back().end(), is_zero)) {
        planes.pop_back();
    }
    return std::exchange(pattern_, {});
}

}  // namespace life
