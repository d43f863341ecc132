// Any text must either be refused, or give a rule whose own spelling reads back the same.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "lab/core/error.h"
#include "lab/core/rule.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    life::ParsedRule parsed;
    try {
        parsed = life::parse_rule(std::string(data, data + size));
    } catch (const life::InputError&) {
        return 0;
    }
    const life::Topology grid = parsed.topology.value_or(life::Topology::open());
    const life::ParsedRule again = life::parse_rule(parsed.rule.text() + grid.suffix());
    if (again.rule != parsed.rule || again.topology.value_or(life::Topology::open()) != grid) {
        std::abort();
    }
    return 0;
}
