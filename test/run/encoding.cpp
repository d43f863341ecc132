// A number is written with a space after it, and a text with its length before it. Text that was
// cut short reads as zeros and empty strings.

#include "encoding.h"

#include <cstdlib>

namespace kata {

void Codec::field(int& number) {
    if (!reading_) {
        text_ += std::to_string(number) + ' ';
    } else if (!at_end()) {
        char* end = nullptr;
        number = static_cast<int>(std::strtol(&text_[position_], &end, 10));
        position_ = end - text_.data() + 1;
    }
}

void Codec::field(std::string& text) {
    int size = static_cast<int>(text.size());
    field(size);
    if (!reading_) {
        text_ += text;
    } else {
        text = at_end() ? "" : text_.substr(position_, size);
        position_ += text.size();
    }
}

void Codec::field(Board& board) {
    std::string text = board.text();
    field(text);
    if (reading_) board = Board(text);
}

void Codec::field(World& world) { (*this)(world.edges, world.rule, world.spelled_arguments); }

}  // namespace kata
