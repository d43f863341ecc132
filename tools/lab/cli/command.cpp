#include "lab/cli/command.h"

#include <charconv>
#include <iostream>

#include "lab/core/error.h"
#include "lab/formats/formats.h"

namespace life::cli {

void Options::flag(const std::string& names, bool& target, const std::string& help) {
    add({names, "", help, [&target](const std::string&) { target = true; }});
}

void Options::text(const std::string& names, const std::string& value_name, std::string& target,
                   const std::string& help) {
    add({names, value_name, help, [&target](const std::string& value) {
             if (value.empty()) throw InputError("the value is empty");
             target = value;
         }});
}

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc{} || end != last || number < least || number > most) {
        throw InputError("'" + std::string(text) + "' is not a whole number from " +
                         std::to_string(least) + " to " + std::to_string(most));
    }
    return number;
}

void note(const std::string& text) { std::cerr << "life: note: " << printable(text) << '\n'; }

}  // namespace life::cli
