#include <algorithm>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <optional>

#include "lab/cli/command.h"
#include "lab/cli/progress.h"
#include "lab/cli/source.h"
#include "lab/core/error.h"
#include "lab/core/limits.h"
#include "lab/formats/output_file.h"
#include "lab/picture/draw.h"
#include "lab/picture/gif.h"
#include "lab/picture/png.h"

namespace life::cli {
namespace {

constexpr std::int64_t margin = 2;  // In cells, along an endless axis.
constexpr std::int64_t comfortable_side = 720;
constexpr std::int64_t largest_default_cell = 24;
constexpr std::int64_t smallest_cell_with_default_grid = 6;

enum class Output { gif, last_png, png_series };

Output output_for(const std::string& path) {
    if (path.empty()) throw InputError("say where to write: -o FILE.gif, FILE.png or 'time{}.png'");
    std::string extension = std::filesystem::path(path).extension().string();
    for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    const bool numbered = path.find("{}") != std::string::npos;
    if (extension == ".png") return numbered ? Output::png_series : Output::last_png;
    if (extension != ".gif") throw InputError("-o: '" + path + "' must end in .gif or .png");
    if (numbered) throw InputError("-o: a GIF is one file; {} numbers a series of PNG files");
    return Output::gif;
}

std::string numbered(std::string path, std::uint64_t generation) {
    for (auto at = path.find("{}"); at != std::string::npos; at = path.find("{}", at)) {
        path.replace(at, 2, std::to_string(generation));
    }
    return path;
}

Rect parse_region(const std::string& text) {
    Rect region;
    const char* next = text.c_str();
    const auto take = [&](std::int64_t& number, std::int64_t least, char separator) {
        const auto [end, error] = std::from_chars(next, text.c_str() + text.size(), number);
        next = end + 1;
        return error == std::errc() && *end == separator && number >= least &&
               number <= limits::max_coordinate;
    };
    if (take(region.x, -limits::max_coordinate, ',') &&
        take(region.y, -limits::max_coordinate, ',') && take(region.width, 1, 'x') &&
        take(region.height, 1, '\0')) {
        return region;
    }
    throw InputError("'" + text + "' is not a corner and a size, such as -10,0,80x50");
}

class RenderCommand : public Command {
  public:
    Help help() const override {
        return {
            "render",
            "Draw a run as a looping GIF or as PNG files",
            {"life render gosper-gun -n 120 -o gun.gif",
             "life render --random --seed 7 -n 10 -o 'time{}.png'",
             "life render acorn -n 5206 --region -150,-150,300x300 --theme light -o acorn.png"}};
    }

    void declare(Options& options) override {
        options.add({"-n,--generations", "N",
                     "Where to stop (default: --from, plus 100 for a GIF or 10 for a series)",
                     [this](const std::string& text) { generations_ = parse_number(text); }});
        options.text("-o,--output", "FILE", path_,
                     "FILE.gif, FILE.png for the last generation, or 'time{}.png' for each");
        options.number("--from", "K", first_, "Begin drawing after K generations (default 0)");
        options.number("--every", "K", every_, "Draw every K-th generation (default 1)", 1);
        options.number("--delay", "MS", delay_, "The time between a GIF's frames (default 100)",
                       min_gif_delay.count(), max_gif_delay.count());
        options.number("--cell-size", "PIXELS", cell_size_,
                       "Default: up to 24, for a picture of about 720 pixels", 1, 1000);
        options.add({"--grid", "", "Draw grid lines (default: with cells of 6 pixels or more)",
                     [this](const std::string&) { grid_ = true; }});
        options.add({"--no-grid", "", "Draw none", [this](const std::string&) { grid_ = false; }});
        options.add(
            {"--theme", "T", "dark (the default) or light", [this](const std::string& text) {
                 if (text != "dark" && text != "light") {
                     throw InputError("'" + text + "' is not dark or light");
                 }
                 theme_ = text == "dark" ? Theme::dark : Theme::light;
             }});
        options.add({"--region", "X,Y,WxH", "Draw only these cells (default: the whole run)",
                     [this](const std::string& text) { region_ = parse_region(text); }});
        source_.declare(options);
    }

    void run() override {
        output_ = output_for(path_);
        source_.refuse_to_replace(path_);
        last_ = generations_.value_or(output_ == Output::last_png ? first_
                                      : output_ == Output::gif    ? first_ + 100
                                                                  : first_ + 10);
        if (first_ > last_) throw InputError("--from is past the last generation, -n");
        if (output_ == Output::last_png) first_ = last_;
        if (cell_size_ == 1 && grid_ == true) {
            throw InputError("--grid needs --cell-size 2 or more");
        }
        std::optional<OutputFile> file;
        if (output_ != Output::png_series) file.emplace(path_);

        const Loaded loaded = source_.load();
        const Rect frame = region_ ? *region_ : frame_for(*loaded.board);
        const PictureStyle style = style_for(frame);
        std::optional<GifWriter> gif;
        if (file && output_ == Output::gif) {
            gif.emplace(file->stream(), std::chrono::milliseconds(delay_));
        }
        for_each_frame(*loaded.board, [&](const Board& board) {
            const Pattern cells = board.overview(frame, std::max(style.shrink - 1, 0));
            const Image image = draw(cells, frame, board.rule(), style);
            if (gif) return gif->add(image);
            const std::string path = numbered(path_, board.generation());
            source_.refuse_to_replace(path);
            if (!file) file.emplace(path);
            write_png(image, file->stream());
            file->commit();
            file.reset();
        });
        if (gif) gif->finish();
        if (file) file->commit();
    }

  private:
    template <class Visit>
    void for_each_frame(Board& board, Visit visit) const {
        advance_with_progress(board, first_);
        Progress progress(last_ - first_);
        for (auto done = first_;; done += every_) {
            visit(board);
            if (last_ - done < every_) break;
            progress.advance(board, done - first_, every_);
        }
    }

    // An endless surface takes a trial run, which stores no frames.
    Rect frame_for(const Board& start) const {
        const Topology& topology = start.topology();
        if (topology.finite()) return topology.bounds();
        Rect seen;
        for_each_frame(*start.clone(),
                       [&](const Board& board) { seen = seen.united(board.bounding_box()); });
        Rect frame{seen.x - margin, seen.y - margin, seen.width + 2 * margin,
                   seen.height + 2 * margin};
        if (topology.width() != 0) frame = {0, frame.y, topology.width(), frame.height};
        if (topology.height() != 0) frame = {frame.x, 0, frame.width, topology.height()};
        return frame;
    }

    PictureStyle style_for(const Rect& frame) const {
        const std::int64_t smallest = grid_ == true ? 2 : 1;
        const auto longest = std::max(frame.width, frame.height);
        PictureStyle style{std::clamp(comfortable_side / longest, smallest, largest_default_cell),
                           false, theme_};
        if (cell_size_ != 0) style.cell_size = cell_size_;
        style.grid = grid_.value_or(style.cell_size >= smallest_cell_with_default_grid);
        if (picture_fits(frame, style, max_side())) return style;
        if (cell_size_ != 0 || style.grid) {
            throw InputError(
                "a picture of " + std::to_string(frame.width) + "x" + std::to_string(frame.height) +
                " cells is too large at this cell size (" + std::to_string(max_side()) +
                " pixels a side, " + std::to_string(max_picture_pixels) +
                " in all): leave out --cell-size and --grid, or draw a part with --region");
        }
        while (style.pixels(longest) > 2 * comfortable_side) ++style.shrink;
        const auto side = std::to_string(std::int64_t{1} << style.shrink);
        note("a pixel stands for " + side + "x" + side + " cells; --region draws a part in detail");
        return style;
    }

    std::int64_t max_side() const { return output_ == Output::gif ? max_gif_side : max_png_side; }

    Source source_;
    std::string path_;
    Output output_ = Output::gif;
    std::optional<std::uint64_t> generations_;
    std::uint64_t first_ = 0;
    std::uint64_t last_ = 0;
    std::uint64_t every_ = 1;
    std::int64_t delay_ = 100;
    std::int64_t cell_size_ = 0;
    std::optional<bool> grid_;
    Theme theme_ = Theme::dark;
    std::optional<Rect> region_;
};

}  // namespace

std::unique_ptr<Command> make_render_command() { return std::make_unique<RenderCommand>(); }

}  // namespace life::cli
