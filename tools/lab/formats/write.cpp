#include <algorithm>
#include <array>
#include <filesystem>
#include <ostream>

#include "lab/core/error.h"
#include "lab/formats/detail/codecs.h"

namespace life {
namespace {

struct Traits {
    std::string_view name;
    std::string_view extensions;
    int max_state;
    int bytes_per_cell;  // 0 if dead cells cost nothing.
    void (*write)(std::ostream&, const Document&);
};

// In the order of Format.
constexpr std::array<Traits, 7> all_traits{{
    {"json", ".json ", 255, 2, detail::write_json},
    {"csv", ".csv ", 255, 2, detail::write_csv},
    {"text", ".txt .text ", 9, 1, detail::write_text},
    {"rle", ".rle ", 255, 0, detail::write_rle},
    {"cells", ".cells ", 1, 1, detail::write_plaintext},
    {"life106", ".lif .life .life106 ", 1, 0, detail::write_life106},
    {"macrocell", ".mc ", 255, 0, detail::write_macrocell},
}};

const Traits& traits_of(Format format) { return all_traits.at(static_cast<std::size_t>(format)); }

// A bound on the file's length in a format that spells out each cell, which is any but RLE.
double most_bytes(const Document& document, const Rect& area) {
    if (document.format == Format::life106) {
        const auto length = [](std::int64_t first, std::int64_t end) {
            return std::max(std::to_string(first).size(), std::to_string(end).size()) + 1;
        };
        const auto x = area.x - detail::file_origin(document.topology.width());
        const auto y = area.y - detail::file_origin(document.topology.height());
        return static_cast<double>(document.tree ? document.tree->population()
                                                 : document.cells.population()) *
               static_cast<double>(length(x, x + area.width) + length(y, y + area.height));
    }
    const int bytes_per_cell = traits_of(document.format).bytes_per_cell;
    return (static_cast<double>(area.width) * bytes_per_cell + 2) *
           static_cast<double>(area.height);
}

// Laying out a tree takes memory for each cell, or for each row of each patch if it is sparse.
void check_flattening(const Quadtree& tree, const std::string& format) {
    constexpr std::uint64_t most_patches = 1 << 20;
    const Extent& all = tree.extent();
    if (all.cells <= limits::max_file_live_cells / (all.patches > most_patches ? 6 : 1)) return;
    throw InputError((all.cells == Extent::countless ? "over " : "") + std::to_string(all.cells) +
                     " cells are too many for the " + format +
                     " format; write a macrocell file, with a name that ends in .mc");
}

std::string extension_of(const std::filesystem::path& path) {
    return detail::lower_case(path.extension().string());
}

bool holds_everything(Format format) {
    return format == Format::rle || format == Format::macrocell;
}

// What the format leaves out of the rule, the edges and the position.
std::vector<std::string> losses(const Document& document, Format format) {
    std::vector<std::string> lost;
    if (holds_everything(format)) return lost;
    if (document.rule != Rule{}) lost.push_back("the rule (" + document.rule.text() + ")");

    const Topology& topology = document.topology;
    const bool empty = document.tree ? document.tree->root() == 0 : document.cells.empty();
    const bool edges_kept = is_matrix(format)
                                ? (topology.finite() ? topology.edges() == Edges::dead : empty)
                                : topology.edges() == Edges::open;
    constexpr std::array<const char*, 3> edges{"dead edges", "wrapped edges", "open plane"};
    if (!edges_kept) lost.push_back(std::string("the ") + edges.at(int(topology.edges())));

    const Rect area = detail::drawn_area(document);
    if (format != Format::life106 && (area.x != 0 || area.y != 0))
        lost.emplace_back("the position");
    return lost;
}

std::string listed(const std::vector<std::string>& parts, const char* last_joint) {
    std::string list = parts[0];
    for (std::size_t i = 1; i < parts.size(); ++i) {
        list += (i + 1 < parts.size() ? ", " : last_joint) + parts[i];
    }
    return list;
}

}  // namespace

std::string format_name(Format format) { return std::string(traits_of(format).name); }

Format parse_format(std::string_view name) {
    std::string names;
    for (std::size_t i = 0; i < all_traits.size(); ++i) {
        if (detail::lower_case(name) == all_traits[i].name) return static_cast<Format>(i);
        names.append(", ").append(all_traits[i].name);
    }
    throw InputError("unknown format " + detail::quote(name) + "; use one of" + names.substr(1));
}

std::optional<Format> format_for_path(const std::string& path) {
    const auto extension =
        extension_of(detail::is_gzip_path(path) ? path.substr(0, path.size() - 3) : path);
    const auto among = [&](std::string_view list) {
        return !extension.empty() && list.find(extension + " ") != std::string_view::npos;
    };
    for (std::size_t i = 0; i < all_traits.size(); ++i) {
        if (among(all_traits[i].extensions)) return static_cast<Format>(i);
    }
    if (among(".gz .zip .mcl .png .gif .jpg .svg .tsv .xlsx ")) {
        throw InputError("a pattern cannot be written as " + extension +
                         "; use .rle, .mc, .cells, .lif, .json, .csv or .txt");
    }
    return std::nullopt;
}

void check_writable(const Document& document) {
    const Traits& traits = traits_of(document.format);
    const std::string name(traits.name);
    if (document.cells.max_state() > traits.max_state) {
        throw InputError("the " + name + " format holds only states 0 to " +
                         std::to_string(traits.max_state) + ", too few for rule " +
                         document.rule.text() + "; use rle");
    }
    if (document.tree && (document.rule.states() != 2 || document.topology != Topology::open())) {
        throw InputError("a tree of cells needs a rule with two states and the open plane");
    }
    if (document.format == Format::macrocell) return;
    if (document.tree) check_flattening(*document.tree, name);
    if (document.format == Format::rle) return;
    const Rect area = detail::drawn_area(document);
    if (most_bytes(document, area) > limits::max_file_bytes) {
        throw InputError(std::to_string(area.width) + "x" + std::to_string(area.height) +
                         " cells as " + name + " would pass the limit of " +
                         std::to_string(limits::max_file_bytes >> 20) +
                         " MiB a file; use .rle or .mc");
    }
}

void write_document(std::ostream& out, const Document& document) {
    check_writable(document);
    const auto write = traits_of(document.format).write;
    if (!document.tree || document.format == Format::macrocell) return write(out, document);
    Document flat = document;
    flat.cells = document.tree->flattened();
    flat.tree.reset();
    write(out, flat);
}

std::string describe_losses(const Document& document) {
    const auto lost = losses(document, document.format);
    if (lost.empty()) return "";
    return "the " + format_name(document.format) + " format cannot hold " + listed(lost, " or ") +
           "; rle can";
}

void check_replaceable(const Document& read, Format format) {
    // A rule or edges that the file's own format cannot hold came from an option.
    const auto not_held = losses(read, read.format);
    std::vector<std::string> lost;
    for (const std::string& part : losses(read, format)) {
        if (part == "the position" || std::count(not_held.begin(), not_held.end(), part) == 0)
            lost.push_back(part);
    }
    if (!holds_everything(format) && read.generation != 0) lost.emplace_back("the generation");
    if (!holds_everything(format) && format != Format::cells) {
        if (!read.name.empty()) lost.emplace_back("the name");
        if (!read.author.empty()) lost.emplace_back("the author");
        if (!read.comments.empty()) lost.emplace_back("the comments");
    }
    lost.insert(lost.end(), read.passed_over.begin(), read.passed_over.end());
    if (!lost.empty()) {
        throw InputError("replacing the input with " + format_name(format) + " would lose " +
                         listed(lost, " and ") + "; write to another name");
    }
}

namespace detail {

bool is_gzip_path(const std::string& path) { return extension_of(path) == ".gz"; }

Rect drawn_area(const Document& document) {
    const Rect box = document.tree ? document.tree->bounding_box() : document.cells.bounding_box();
    const auto width = document.topology.width();
    const auto height = document.topology.height();
    return {width > 0 ? 0 : box.x, height > 0 ? 0 : box.y,
            std::max({width, box.width, std::int64_t{1}}),
            std::max({height, box.height, std::int64_t{1}})};
}

void for_each_row(const Document& document, const std::function<void(const Row&)>& visit) {
    if (document.empty_rows && document.cells.empty() && !document.topology.finite()) return;
    const Rect area = drawn_area(document);
    if (!area.contains(document.cells.bounding_box())) {
        throw InputError("the cells lie outside their board");
    }
    Row row(area.width);
    std::int64_t row_y = area.y;
    const auto finish_rows_above = [&](std::int64_t y) {
        for (; row_y < y; ++row_y) {
            visit(row);
            std::fill(row.begin(), row.end(), 0);
        }
    };
    document.cells.for_each_cell([&](std::int64_t x, std::int64_t y, State state) {
        finish_rows_above(y);
        row[x - area.x] = state;
    });
    finish_rows_above(area.bottom());
}

void write_remark(std::ostream& out, std::string_view prefix, std::string_view text) {
    // A long word such as an address stays whole, up to a length that Golly still reads as a line.
    constexpr std::size_t longest_word = 4000;
    const std::size_t room = 70 - prefix.size();
    const std::string safe = printable_in_full(text);
    for (text = safe; !trim(text).empty();) {
        std::size_t end = text.size() <= room ? text.size() : text.rfind(' ', room);
        if (end == std::string_view::npos) end = std::min(text.find(' '), longest_word);
        if (!trim(text.substr(0, end)).empty()) out << prefix << text.substr(0, end) << '\n';
        text = trim(text.substr(std::min(end, text.size())));
    }
}

void write_remarks(std::ostream& out, const Document& document) {
    write_remark(out, "#N ", document.name);
    write_remark(out, "#O ", document.author);
    for (const std::string& comment : document.comments) write_remark(out, "#C ", comment);
}

}  // namespace detail
}  // namespace life
