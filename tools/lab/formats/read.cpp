#include <utility>

#include "common/pattern_kind.h"
#include "lab/core/memory.h"
#include "lab/formats/detail/bytes.h"
#include "lab/formats/detail/codecs.h"

namespace life {
namespace detail {

void read_any(Draft& draft) {
    switch (kind_of_pattern(draft.lines)) {
        case PatternKind::matrix:
            return read_matrix(draft);
        case PatternKind::rle:
            return read_rle(draft);
        case PatternKind::plaintext:
            return read_plaintext(draft);
        case PatternKind::life105:
            return read_life105(draft);
        case PatternKind::life106:
            return read_life106(draft);
        case PatternKind::macrocell:
            return read_macrocell(draft);
    }
}

Document read_with(void (*reader)(Draft&), std::string_view text, const std::string& name,
                   const Overrides& overrides, std::uint64_t max_live_cells) {
    Draft draft(text, name, overrides, max_live_cells);
    try {
        rethrowing_as<InputError>([&] { reader(draft); });
        return draft.finish();
    } catch (const InputError& error) {
        throw InputError(draft.place() + error.what());
    }
}

}  // namespace detail

Document parse_document(std::string bytes, const std::string& name, const Overrides& overrides) {
    const std::string text = detail::decode(std::move(bytes), name, limits::max_unpacked_bytes);
    return detail::read_with(detail::read_any, text, name, overrides, limits::max_file_live_cells);
}

Document read_document(const std::string& path, const Overrides& overrides) {
    std::string bytes = detail::rethrowing_as<InputError>(
        [&] { return common::read_file(path, limits::max_file_bytes >> 20, require_memory); });
    return parse_document(std::move(bytes), path == "-" ? "stdin" : common::printable_in_full(path),
                          overrides);
}

}  // namespace life
