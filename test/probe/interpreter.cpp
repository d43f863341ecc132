#include "interpreter.h"

#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace kata_probe {
namespace {

Cells* new_cells(const char* text) {
    std::size_t rows = 0;
    for (const char* next = text; *next != '\0'; ++next) rows += *next == '/' ? 1 : 0;
    auto* cells = new Cells(rows);
    for (std::vector<int>& row : *cells) {
        const std::size_t columns = std::strcspn(text, "/");
        row.resize(columns);
        int* values = row.data();
        for (std::size_t column = 0; column < columns; ++column)
            values[column] = text[column] - '0';
        text += columns + 1;
    }
    return cells;
}

void append_cells(const Cells& cells, void* reply) {
    std::string& text = *static_cast<std::string*>(reply);
    for (const std::vector<int>& row : cells) {
        const std::size_t columns = row.size();
        const int* values = row.data();
        text.append(columns + 1, '/');
        char* written = &text[text.size() - columns - 1];
        for (std::size_t column = 0; column < columns; ++column) {
            const int value = values[column];
            written[column] = value >= 0 && value <= 9 ? static_cast<char>('0' + value) : '?';
        }
    }
}

void flip(Cells& cells) {
    for (std::vector<int>& row : cells) {
        for (int& cell : row) cell = 1 - cell;
    }
}

}  // namespace

void Interpreter::Slot::build(const char* text) {
    drop();
    delete callers_matrix;
    callers_matrix = new_cells(text);
    game = new_handle(*callers_matrix);
}

void Interpreter::Slot::drop() { delete std::exchange(game, nullptr); }

Interpreter::~Interpreter() {
    for (Slot& slot : slots_) slot.drop();
    for (Slot& slot : slots_) delete slot.callers_matrix;
}

Interpreter::Slot& Interpreter::slot(const char*& text) {
    char* end = nullptr;
    const unsigned long number = std::strtoul(text, &end, 10);
    if (number >= sizeof slots_ / sizeof slots_[0]) throw std::length_error("too many games");
    text = *end == ' ' ? end + 1 : end;
    return slots_[number];
}

std::string Interpreter::answer(const char* text) {
    std::string reply;
    const auto is = [&text](const char* verb) {
        const std::size_t length = std::strlen(verb);
        if (std::strncmp(text, verb, length) != 0) return false;
        text += length;
        return true;
    };
    if (is("step ")) {
        slots_[0].build(text);
        slots_[0].game->tick();
        slots_[0].game->read(append_cells, &reply);
        slots_[0].drop();
    } else if (is("new ")) {
        Slot& target = slot(text);
        target.build(text);
    } else if (is("tick ")) {
        slot(text).game->tick();
    } else if (is("read ")) {
        slot(text).game->read(append_cells, &reply);
    } else if (is("drop ")) {
        slot(text).drop();
    } else if (is("copy ")) {
        Slot& target = slot(text);
        Slot& original = slot(text);
        target.game = original.game->new_copy();
    } else if (is("assign ")) {
        Slot& target = slot(text);
        target.game->assign(*slot(text).game);
    } else if (is("copyable")) {
        reply += abilities().copyable ? "1/" : "0/";
    } else if (is("assignable")) {
        reply += abilities().assignable ? "1/" : "0/";
    } else if (is("input ")) {
        append_cells(*slot(text).callers_matrix, &reply);
    } else if (is("put ")) {
        Cells& matrix = *slot(text).callers_matrix;
        const Cells* cells = new_cells(text);
        matrix = *cells;
        delete cells;
    } else if (is("flip ")) {
        flip(*slot(text).callers_matrix);
    } else if (is("free ")) {
        // Flipped first, so that a dangling pointer cannot find the right cells by luck.
        Slot& target = slot(text);
        flip(*target.callers_matrix);
        delete std::exchange(target.callers_matrix, nullptr);
    } else {
        throw std::invalid_argument(text);
    }
    return reply;
}

}  // namespace kata_probe
