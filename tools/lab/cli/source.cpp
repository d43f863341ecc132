#include "lab/cli/source.h"

#include <sys/stat.h>
#include <unistd.h>

#include <charconv>
#include <filesystem>
#include <iostream>
#include <random>
#include <utility>

#include "common/text.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/formats/builtins.h"

namespace life::cli {
namespace {

namespace fs = std::filesystem;

constexpr int max_threads = 1024;
constexpr std::uint64_t max_memory_mib = 65536;

Edges parse_edges(const std::string& text) {
    if (text == "dead") return Edges::dead;
    if (text == "wrap") return Edges::wrap;
    if (text == "open") return Edges::open;
    throw InputError("'" + text + "' is not dead, wrap or open");
}

Size parse_size(std::string_view text) {
    const auto cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        throw InputError("'" + std::string(text) + "' is not a width and a height, such as 80x50");
    }
    const auto side = [](std::string_view digits) {
        return static_cast<std::int64_t>(parse_number(digits, 1, limits::max_board_side));
    };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

double parse_density(const std::string& text) {
    const char* const last = text.data() + text.size();
    double density = -1;
    double divisor = 1;
    const char* end = std::from_chars(text.data(), last, density).ptr;
    if (*end == '/') {
        divisor = 0;
        end = std::from_chars(end + 1, last, divisor).ptr;
    } else if (*end == '%') {
        divisor = 100;
        ++end;
    }
    if (end == last && divisor > 0 && density >= 0 && density / divisor <= 1) {
        return density / divisor;
    }
    throw InputError("'" + text + "' is not a share from 0 to 1, such as 0.25, 1/4 or 25%");
}

// False for a terminal, and for /dev/null.
bool standard_input_is_fed() {
    struct stat input {};
    return ::fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode);
}

}  // namespace

void Source::declare(Options& options) {
    options.text("SOURCE", "", name_, "A file, - or a pipe, or a name from 'life patterns'");
    options.flag("--random", random_, "Start from a soup, by default a 30x30 torus");
    options.add({"--density", "P", "The soup's share of live cells (default 1/3)",
                 [this](const std::string& text) { density_ = parse_density(text); }});
    options.add({"--seed", "S", "The same seed gives the same soup (default: a new one)",
                 [this](const std::string& text) { seed_ = parse_number(text); }});
    options.add({"--rule", "R", "B36/S23, B2-a/S12, /2/3, highlife, wireworld, LifeHistory...",
                 [this](const std::string& text) { rule_ = parse_rule(text); }});
    options.add({"--edges", "E", "dead, wrap (a torus) or open (the endless plane)",
                 [this](const std::string& text) { edges_ = parse_edges(text); }});
    options.add({"--size", "WxH", "The size of the board or the soup",
                 [this](const std::string& text) { size_ = parse_size(text); }});
    options.number("--threads", "N", threads_, "Use at most N threads (default: one a core)", 0,
                   max_threads);
    options.add({"--engine", "E", "auto (the default), direct, hashlife or gpu",
                 [this](const std::string& text) { engine_ = parse_engine(text); }});
    options.number("--memory", "MIB", memory_mib_,
                   "The most that HashLife or identify uses, in MiB (default " +
                       std::to_string(memory_mib_) + ")",
                   1, max_memory_mib);
}

BoardOptions Source::options_for(const Document& document) const {
    return {document.rule, document.topology, document.generation,
            threads_,      engine_,           memory_mib_ << 20};
}

Overrides Source::overrides() const {
    Overrides overrides{std::nullopt, edges_, size_, true};
    if (rule_) overrides.rule = rule_->rule;
    if (rule_ && rule_->topology) {
        const Topology& grid = *rule_->topology;
        if (!edges_) overrides.edges = grid.edges();
        if (!size_ && grid.edges() != Edges::open) overrides.size = {grid.width(), grid.height()};
    }
    return overrides;
}

bool Source::is_at(const std::string& path) const {
    std::error_code unknown;
    const bool piped = name_.empty() || name_ == "-";
    return !random_ && path != "-" && fs::is_regular_file(path, unknown) &&
           fs::equivalent(piped ? "/dev/stdin" : name_, path, unknown);
}

void Source::refuse_to_replace(const std::string& path) const {
    if (is_at(path))
        throw InputError(path + " is the input, which this would lose; write to another name");
}

Loaded Source::load(Fallback fallback) const {
    Loaded loaded = make(fallback);
    if (engine_ == Engine::gpu)
        std::cerr << "life: device " << common::printable_in_full(gpu_device()) << '\n';
    return loaded;
}

Loaded Source::make(Fallback fallback) const {
    const bool absent = name_.empty() && !standard_input_is_fed();
    if (random_ && !name_.empty()) {
        throw InputError("give either '" + name_ + "' or --random, not both");
    }
    if (random_ || (absent && fallback == Fallback::soup)) return make_soup(overrides());
    if (density_ || seed_) throw InputError("--density and --seed go with --random");
    if (absent) {
        throw InputError(
            "no input: give a file, a pipe, a built-in name such as glider, or --random");
    }

    Loaded loaded;
    Document& document = loaded.document = read(overrides());
    for (const std::string& text : document.notes) note(text);
    if (size_ && document.topology.edges() == Edges::open) {
        note("--size is ignored, as the open plane has no size");
    }
    loaded.board = document.tree ? make_tree_board(*document.tree, options_for(document))
                                 : make_board(document.cells, options_for(document));
    const bool piped = name_.empty() || name_ == "-";
    loaded.label = piped ? "stdin" : common::printable_in_full(fs::path(name_).filename().string());
    return loaded;
}

Document Source::read(const Overrides& overrides) const {
    if (name_.empty() || name_ == "-") return read_document("-", overrides);
    std::error_code ignored;
    const fs::file_status status = fs::status(name_, ignored);
    // A folder of pictures called "glider" should not hide the built-in pattern.
    if (!fs::exists(status) || fs::is_directory(status)) {
        if (auto builtin = builtin_pattern(name_, overrides)) return std::move(*builtin);
    }
    if (status.type() == fs::file_type::not_found && name_.find_first_of("./") == name_.npos) {
        throw InputError("there is no file or built-in pattern called '" + name_ +
                         "'; 'life patterns' lists the built-in ones");
    }
    return read_document(name_, overrides);
}

Loaded Source::make_soup(const Overrides& overrides) const {
    Loaded loaded;
    Soup& soup = loaded.soup.emplace();
    const Size size = overrides.size.value_or(Size{soup.width, soup.height});
    if (size.width > 0) soup.width = size.width;
    if (size.height > 0) soup.height = size.height;
    soup.density = density_.value_or(soup.density);
    soup.seed = seed_ ? *seed_ : std::random_device()();

    Document& document = loaded.document;
    document.rule = overrides.rule.value_or(Rule{});
    document.topology = {overrides.edges.value_or(Edges::wrap), size.width, size.height};
    loaded.board = make_board(soup, options_for(document));
    loaded.label = "soup " + std::to_string(soup.seed);
    std::cerr << "life: seed " << soup.seed << '\n';
    return loaded;
}

}  // namespace life::cli
