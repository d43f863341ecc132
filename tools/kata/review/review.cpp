#include "kata/review/review.h"

#include <unistd.h>

#include <cstdio>
#include <mutex>

#include "kata/commands/commands.h"
#include "kata/console.h"
#include "suite/text.h"

namespace kata {
namespace {

std::optional<Speed> measure_speed(const Workspace& workspace) {
    const Build timer = build(workspace, Flavor::timed);
    if (timer.program.empty()) return std::nullopt;
    const std::string small = std::to_string(Speed::small_side);
    const std::string large = std::to_string(Speed::large_side);
    const Outcome outcome = workspace.run({timer.program.string(), small, large}, {10, 2048});
    double times[2][2] = {};
    for (const int size : {0, 1}) {
        const std::string opening = "\nside " + (size == 0 ? small : large) + " takes ";
        std::sscanf(between(outcome.output, opening, "\n").c_str(), "%lf against %lf",
                    &times[size][0], &times[size][1]);
        if (times[size][0] <= 0 || times[size][1] <= 0) return std::nullopt;
    }
    return Speed{times[1][0] / times[1][1], times[1][0] / times[0][0], times[1][1] / times[0][1]};
}

// Tried on the model, so that no student is blamed for what this machine lacks.
bool sanitizers_work(Trust trust) {
    const Workspace model(model_sources(), trust);
    try {
        const Build probe = build(model, Flavor::sanitized);
        return !probe.program.empty() &&
               model.run({probe.program.string(), "111"}, {5}, sanitizer_settings()).succeeded();
    } catch (const Trouble&) {
        return false;
    }
}

Bench set_up_bench() {
    Bench bench;
    const std::string obstacle = obstacle_to_confinement();
    if (!obstacle.empty()) {
        bench.trust = Trust::someone_elses;
        bench.caveats.push_back("This run is not confined: " + obstacle +
                                ". The solutions run with your files and network.");
    }
    if (!sanitizers_work(bench.trust)) {
        bench.flavor = Flavor::checked;
        bench.caveats.emplace_back(
            "The sanitizers do not work with this compiler, and were left out.");
    }
    if (find_program("clang-tidy").empty()) {
        bench.caveats.emplace_back(
            "clang-tidy is not installed, so style comes from warnings alone.");
    }
    return bench;
}

void examine(const Workspace& workspace, const Bench& bench, Review& review) {
    const Build probe = build(workspace, bench.flavor);
    if (probe.program.empty()) {
        review.verdict = Review::does_not_compile;
        review.sentence = probe.sentence;
        review.first_error = probe.first_error;
        return;
    }
    review.style = style_points(workspace, probe.warnings);
    Words settings = sanitizer_settings();
    settings.emplace_back("GAME_OF_LIFE_SMALLEST=1");
    review.results = run_suite(workspace, probe.program, 1, settings);
    review.verdict = review.results.all_pass() ? Review::pass : Review::fail;
    if (bench.flavor == Flavor::sanitized) {
        review.findings = sanitizer_findings(workspace, probe.program, review.results);
    }
    if (review.verdict == Review::pass) review.speed = measure_speed(workspace);
}

Review review_folder(const fs::path& folder, const Bench& bench) {
    Review review;
    review.name = shown(folder);
    if (!holds_solution(folder)) {
        review.sentence = "This " + what_is_missing(folder) + ".";
        return review;
    }
    try {
        examine(Workspace(read_sources(folder), bench.trust), bench, review);
    } catch (const std::exception& error) {
        review.verdict = Review::not_judged;
        review.sentence = printable(error.what(), 600);
    }
    return review;
}

// Before the long wait, not after it.
void check_csv_target(const fs::path& file) {
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (is_folder(file)) throw Trouble(shown(file) + " is a folder; --csv needs a file");
    if (is_file(file) && file.extension() != ".csv" && fs::file_size(file) > 0 &&
        !starts_with(read_file(file), "folder,")) {
        throw Trouble(shown(file) + " exists and is not a table, so it is left as it is");
    }
    if (fs::exists(file) && !is_file(file)) return;
    if (!is_folder(folder) || access(folder.c_str(), W_OK) != 0) {
        throw Trouble(shown(file) + ": cannot write into the folder " + shown(folder));
    }
}

}  // namespace

int review_command(const Arguments& arguments) {
    const std::vector<fs::path> folders = find_submissions(arguments.operands);
    const bool several = folders.size() > 1;
    if (!several && !is_folder(folders[0])) {
        throw Trouble(shown(folders[0]) + " " + what_is_missing(folders[0]));
    }
    if (arguments.csv) check_csv_target(*arguments.csv);
    const Bench bench = set_up_bench();
    if (bench.trust != Trust::confined) remark(bench.caveats[0] + "\n");  // In time for Ctrl-C.

    std::vector<Review> reviews(folders.size());
    std::mutex progress;
    int done = 0;
    in_parallel(folders.size(), processor_count(), [&](std::size_t index) {
        const Review& review = reviews[index] = review_folder(folders[index], bench);
        const std::lock_guard<std::mutex> lock(progress);
        if (!several) return;
        remark("[" + std::to_string(++done) + "/" + std::to_string(folders.size()) + "] " +
               review.name + ": " + verdict_word(review) + "\n");
    });

    std::string text;
    int exit_code = 0;
    for (const Review& review : reviews) {
        text += (text.empty() ? "" : "\n") + markdown_report(review, bench);
        if (review.verdict != Review::pass) exit_code = 1;
    }
    if (several) text += "\n" + markdown_summary(reviews, bench);
    for (const std::string& caveat : bench.caveats) text += "\n> " + markdown_text(caveat) + "\n";
    if (arguments.csv) replace_file(*arguments.csv, csv_summary(reviews, bench));
    print(text);
    return !several && reviews[0].verdict == Review::not_judged ? 2 : exit_code;
}

}  // namespace kata
