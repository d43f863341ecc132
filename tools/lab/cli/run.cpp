#include <optional>

#include "lab/cli/command.h"
#include "lab/cli/history.h"
#include "lab/cli/progress.h"
#include "lab/cli/source.h"
#include "lab/core/error.h"
#include "lab/formats/output_file.h"

namespace life::cli {
namespace {

// Refuses now what would be refused after the run: too large a board or tree, or too many states.
void check_before_running(Document document, std::uint64_t generations) {
    const int states = document.rule.states();
    // A tree may well shrink, but one that is too large for the format is not waited for.
    if (document.tree && generations > 0 && document.format != Format::macrocell) {
        if (document.tree->extent().cells <= limits::max_file_live_cells) document.tree.reset();
    }
    if (!document.tree && generations >= static_cast<std::uint64_t>(states)) {
        PatternBuilder oldest_cell;
        oldest_cell.add_cell(0, 0, static_cast<State>(states - 1));
        document.cells = oldest_cell.build();
    }
    check_writable(document);
}

class RunCommand : public Command {
  public:
    Help help() const override {
        return {
            "run",
            "Advance a pattern and write the result",
            {"echo '[[1,0,1],[0,1,0],[1,0,1]]' | life run", "life run gosper-gun -n 300 -o gun.rle",
             "life run gun.rle -n 0 --format cells", "life run gosper-gun -n 2^40 -o far.mc.gz",
             "life run --random --size 60x20 --seed 7 --rule highlife -n 100"}};
    }

    void declare(Options& options) override {
        options.number("-n,--generations", "N", generations_,
                       "How far to advance (default 1; 0 converts); also 1e6 or 2^30");
        options.text("-o,--output", "FILE", output_,
                     "Write here; the extension picks the format, and .gz packs it");
        options.add({"--format", "F",
                     "json, csv, text, rle, macrocell, cells or life106 (default: as read)",
                     [this](const std::string& name) { format_ = parse_format(name); }});
        options.flag("--history", history_, "Write every cell's timeline as JSON instead");
        source_.declare(options);
    }

    void run() override {
        if (!format_) format_ = format_for_path(output_);
        if (history_ && format_ && *format_ != Format::json) {
            throw InputError("--history writes JSON, not " + format_name(*format_));
        }
        if (history_) source_.refuse_to_replace(output_);
        OutputFile output(output_);
        Loaded loaded = source_.load();
        if (history_) {
            write_history(output.stream(), *loaded.board, generations_);
            return output.commit();
        }
        Document& document = loaded.document;
        const bool replaces = source_.is_at(output_);
        if (replaces) check_replaceable(document, format_.value_or(document.format));
        document.format = format_.value_or(document.format);
        document.cells = {};
        check_before_running(document, generations_);

        advance_with_progress(*loaded.board, generations_);
        document.tree.reset();
        if (loaded.board->keeps_tree()) {
            document.tree = loaded.board->tree();
        } else {
            document.cells = loaded.board->snapshot();
        }
        document.generation = loaded.board->generation();
        loaded.board.reset();
        if (generations_ > 0 && !replaces) {
            // They describe the pattern that was read, which this no longer is.
            document.name.clear();
            document.author.clear();
            document.comments.clear();
        }

        write_document(output.stream(), document);
        output.commit();
        if (const std::string losses = describe_losses(document); !losses.empty()) note(losses);
        if (document.cells.population() > limits::max_file_live_cells) {
            note("this has too many live cells to be read again: the limit for a file is " +
                 std::to_string(limits::max_file_live_cells));
        }
    }

  private:
    Source source_;
    std::uint64_t generations_ = 1;
    std::string output_ = "-";
    std::optional<Format> format_;
    bool history_ = false;
};

}  // namespace

std::unique_ptr<Command> make_run_command() { return std::make_unique<RunCommand>(); }

}  // namespace life::cli
