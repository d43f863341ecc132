#pragma once

// Turns jobs, messages and records into text and back, so that they can pass between processes.

#include <string>
#include <type_traits>
#include <vector>

#include "../boards/board.h"

namespace kata {

// A struct lists its members once, in an overload of transfer(), and that serves both directions.
class Codec {
  public:
    Codec() = default;
    explicit Codec(std::string encoded) : text_(std::move(encoded)), reading_(true) {}

    const std::string& text() const { return text_; }
    bool at_end() const { return position_ >= text_.size(); }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (field(fields), ...);
    }

  private:
    void field(int& number);
    void field(std::string& text);
    void field(Board& board);
    void field(World& world);

    template <class Item>
    void field(std::vector<Item>& items) {
        int size = static_cast<int>(items.size());
        field(size);
        items.resize(size);
        for (Item& item : items) field(item);
    }

    template <class Value>
    void field(Value& value) {
        if constexpr (std::is_class_v<Value>) {
            transfer(*this, value);
        } else {
            int number = static_cast<int>(value);
            field(number);
            value = static_cast<Value>(number);
        }
    }

    std::string text_;
    std::size_t position_ = 0;
    bool reading_ = false;
};

template <class Value>
std::string encode(Value value) {
    Codec codec;
    codec(value);
    return codec.text();
}

// Reads values that encode() wrote one after another.
template <class Value>
std::vector<Value> decode_all(const std::string& text) {
    std::vector<Value> values;
    for (Codec codec(text); !codec.at_end();) codec(values.emplace_back());
    return values;
}

}  // namespace kata
