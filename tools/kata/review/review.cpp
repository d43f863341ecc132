#include "kata/review/review.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <mutex>

#include "kata/commands/commands.h"
#include "kata/console.h"
#include "kata/installation.h"
#include "suite/text.h"

namespace kata {
namespace {

std::optional<Speed> measure_speed(Workspace& workspace) {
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

// Tried on the reference solution, so that no student is blamed for what this machine lacks.
std::string obstacle_to(Trust trust, Flavor flavor) {
    try {
        Workspace workspace(reference_sources(), trust);
        const Outcome version = workspace.run(installation().compiler + Words{"--version"}, {});
        if (!version.succeeded())
            return printable(version.output.substr(0, version.output.find('\n')));
        const Build probe = build(workspace, flavor);
        if (probe.program.empty()) return probe.sentence;
        const Words one_test = {"--test", "Example.a_cross_becomes_a_diamond"};
        const bool passes =
            run_suite(workspace, probe.program, 1, one_test).count(Record::passed) == 1;
        return passes ? "" : "the reference solution does not run";
    } catch (const Trouble& trouble) {
        return printable(trouble.what());
    }
}

Bench set_up_bench(const Arguments& arguments) {
    Bench bench;
    bench.standard = arguments.standard;
    bench.where = arguments.where;
    const bool installed = !find_program("bwrap").empty();
    if (!installed || !obstacle_to(bench.trust, bench.flavor).empty()) {
        const std::string obstacle = installed ? obstacle_to(bench.trust, Flavor::checked) : "";
        if (!installed || !obstacle.empty()) {
            bench.trust = Trust::someone_elses;
            bench.caveats.push_back(
                "This run is not confined: bubblewrap " +
                (installed ? "does not work here (" + obstacle + ")" : "is not installed") +
                ". The solutions run with your files and network.");
        }
        if (bench.trust == Trust::confined || !obstacle_to(bench.trust, bench.flavor).empty()) {
            bench.flavor = Flavor::checked;
            bench.caveats.emplace_back(
                "The sanitizers do not work with this compiler, and were left out.");
            const std::string fatal = obstacle_to(bench.trust, bench.flavor);
            if (!fatal.empty()) throw Trouble("no solution can be judged here: " + fatal);
        }
    }
    if (find_program("clang-tidy").empty()) {
        bench.caveats.emplace_back(
            "clang-tidy is not installed, so style comes from warnings alone.");
    }
    return bench;
}

// The tests of copying are skipped for another reason.
bool ran_out_of_time(const Results& results) {
    bool found = false;
    for (const std::string& skip : results.skips()) found = found || !starts_with(skip, "Object.");
    return found;
}

void examine(Workspace& workspace, const Bench& bench, Review& review) {
    Build probe = build(workspace, bench.flavor);
    if (probe.program.empty()) {
        review.verdict = Review::does_not_compile;
        review.sentence = trimmed(probe.sentence + " " + advice_on_standard(workspace));
        review.first_error = probe.first_error;
        return;
    }
    review.style = style_points(workspace, probe.warnings);
    review.results = run_suite(workspace, probe.program, 1, {"--smallest"});
    const Record* failure = review.results.first_failure();
    if (bench.flavor == Flavor::sanitized) {
        review.findings = sanitizer_findings(workspace, probe.program, review.results);
        // The sanitizers slow a solution down, and the budget is for one without them.
        const bool late = failure != nullptr && failure->finding &&
                          failure->finding->failure.reply.fault.costly();
        if (late || (failure == nullptr && ran_out_of_time(review.results))) {
            probe = build(workspace, Flavor::checked);
            review.results = run_suite(workspace, probe.program, 1, {"--smallest"});
            failure = review.results.first_failure();
        }
    }
    review.verdict = failure == nullptr ? Review::pass : Review::fail;
    if (failure == nullptr) {
        review.speed = measure_speed(workspace);
    } else if (failure->finding) {
        const Failure& found = failure->finding->failure;
        const Leads edits =
            bench.where ? leads_from_edits(workspace, probe, found, bench.progress) : Leads();
        bench.progress("");
        review.leads = leads_for(workspace, probe, *failure->finding, edits);
    }
}

Review review_folder(const fs::path& folder, const Bench& bench) {
    Review review;
    review.name = shown(folder);
    if (!holds_solution(folder)) {
        if (access(folder.c_str(), R_OK | X_OK) != 0 && errno != ENOENT)
            review.verdict = Review::not_judged;
        review.sentence = "This " + what_is_missing(folder) + ".";
        return review;
    }
    try {
        Workspace workspace(read_sources(folder, true), bench.trust, bench.standard);
        examine(workspace, bench, review);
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
    Bench bench = set_up_bench(arguments);
    if (!several) bench.progress = progress;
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
        if (review.verdict != Review::pass) exit_code = std::max(exit_code, 1);
        if (review.verdict == Review::not_judged) exit_code = 2;
    }
    if (several) text += "\n" + markdown_summary(reviews, bench);
    for (const std::string& caveat : bench.caveats) text += "\n> " + markdown_text(caveat) + "\n";
    if (arguments.csv) replace_file(*arguments.csv, csv_summary(reviews, bench));
    print(text);
    return exit_code;
}

}  // namespace kata
