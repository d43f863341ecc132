#include "lab/cli/command.h"

#include <charconv>
#include <iostream>
#include <optional>

#include "common/text.h"
#include "lab/core/error.h"

namespace life::cli {
namespace {

using Number = std::optional<std::uint64_t>;
constexpr auto npos = std::string_view::npos;

Number plain_number(std::string_view text) {
    std::uint64_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return error == std::errc{} && end == last ? Number(number) : std::nullopt;
}

// factor * base^exponent
Number scaled(Number factor, Number base, Number exponent) {
    if (!factor || !base || !exponent) return std::nullopt;
    // Anything that can overflow has done so after 64 times.
    for (std::uint64_t i = 0; i < *exponent && i < 64; ++i) {
        if (__builtin_mul_overflow(*factor, *base, &*factor)) return std::nullopt;
    }
    return factor;
}

Number spelled_number(std::string text) {
    if (const auto hat = text.find('^'); hat != npos) {
        return scaled(1, plain_number(text.substr(0, hat)), plain_number(text.substr(hat + 1)));
    }
    if (const auto e = text.find_first_of("eE"); e != npos) {
        const Number exponent = plain_number(text.substr(e + (text[e + 1] == '+' ? 2 : 1)));
        text.erase(e);
        std::size_t decimals = 0;
        if (const auto point = text.find('.'); point != npos) {
            decimals = text.erase(point, 1).size() - point;
        }
        if (!exponent || *exponent < decimals) return std::nullopt;
        return scaled(plain_number(text), 10, *exponent - decimals);
    }
    // Commas must part threes, as 1,5 is one and a half to many people.
    const bool grouped = text.find(',') != npos;
    std::size_t end = text.size();
    for (; grouped && end > 4 && text[end - 4] == ','; end -= 4) text.erase(end - 4, 1);
    return grouped && (end > 3 || text[0] == '0') ? std::nullopt : plain_number(text);
}

}  // namespace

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
    const Number number = spelled_number(std::string(text));
    if (!number || *number < least || *number > most) {
        throw InputError("'" + std::string(text) + "' is not a whole number from " +
                         std::to_string(least) + " to " + std::to_string(most));
    }
    return *number;
}

void note(const std::string& text) {
    std::cerr << "life: note: " << common::printable_in_full(text) << '\n';
}

}  // namespace life::cli
