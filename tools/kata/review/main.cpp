// game-of-life-review, the mentors' program. This file reads the command line for `review`,
// `hand-back` and `autograder`, and prints what they return.

#include <CLI/CLI.hpp>

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

template <class Value>
CLI::Option* add(CLI::App& app, const char* name, Value& value, const char* type,
                 const char* help) {
    const CLI::Validator filled(
        [](const std::string& text) { return text.empty() ? "is empty" : ""; }, "");
    return app.add_option(name, value, help)->type_name(type)->check(filled);
}

// `review` and `autograder` share these options.
void add_judging_options(CLI::App& app, ReviewOptions& options) {
    add(app, "--std", options.standard, "N", "compile as C++17 (the default), 20 or 23")
        ->transform(
            [](const std::string& text) { return text.substr(starts_with(text, "c++") ? 3 : 0); })
        ->check(CLI::IsMember({"17", "20", "23"}).description(""));
    add(app, "--scheme", options.scheme, "FILE", "mark with your own weights and prices");
    add(app, "--tests", options.tests, "FILE", "count a GoogleTest file of yours in the mark")
        ->allow_extra_args(false);
}

// `review` and `hand-back` share these options. Returns --gradebook.
CLI::Option* add_gradebook_options(CLI::App& app, GradebookOptions& options) {
    auto* file = add(app, "--gradebook", options.file, "FILE",
                     "fill a copy of a Canvas export or a Moodle worksheet");
    add(app, "--column", options.column, "NAME", "the heading or number of the column to fill")
        ->needs(file);
    add(app, "--points", options.points, "N", "the points possible, if the gradebook lacks them")
        ->check(CLI::Range(0.01, 1e6).description(""))
        ->needs(file);
    return file;
}

void add_review(CLI::App& program, Request& request, ReviewOptions& options) {
    CLI::App& app =
        *program.add_subcommand("review", "Judges solutions, and reports on each in Markdown.");
    add(app, "PATH", request.operands, "", "one solution, or a class: folders or archives")
        ->required();
    add(app, "--csv", request.csv, "FILE", "save the table of results too");
    auto* out = add(app, "--out", request.out, "DIR",
                    "write the reports and marks.csv; overwrites nothing");
    app.add_flag("--where", options.where,
                 "trace each failing solution: its own counts, and the lines that ran");
    app.add_flag("--unconfined", options.unconfined,
                 "let solutions reach your files and the network");
    app.add_flag("--mark", options.mark, "give each solution a score from 0 to 100");
    add_judging_options(app, options);
    Words stages;
    for (const Stage& stage : all_stages) stages.push_back(stage.name);
    add(app, "--stage", options.stages, "NAME", "count a stage's tests in the mark")
        ->allow_extra_args(false)
        ->check(CLI::IsMember(stages));
    add_gradebook_options(app, request.gradebook)->needs(out);
    const std::string command = "\n  " + program.get_name() + " review ";
    app.footer(
        "Exit codes: 0 all pass; 1 some do not; 2 bad usage, input or set-up; 3 "
        "incomplete.\n\nExamples:" +
        command + "my-life" + command + "submissions.zip --csv results.csv --out feedback" +
        command + "submissions.zip --gradebook grades.csv --out marked");
}

int run_review(const Request& request, ReviewOptions options) {
    options.mark |= !request.gradebook.file.empty() || !options.scheme.empty() ||
                    !options.tests.empty() || !options.stages.empty();
    const ClassReview result = review_class(
        request, options, [](const std::string& line) { print_to_stderr(line + "\n"); });
    // The report may be going into a file, where nobody would notice these lists.
    for (const auto& [title, lines] :
         {std::pair("Not placed", result.unplaced), {"Going back", result.hand_back.remarks}}) {
        if (lines.empty()) continue;
        print_to_stderr("The report lists " + count_of(lines.size(), "thing") + " under \"" +
                        title + "\".\n");
    }
    print(markdown_for(result));
    return exit_code_for(result.reviews, result.unplaced);
}

int dispatch(int count, char** words) {
    // unpack() starts this program again with this command, which is not meant for people.
    if (count == 5 && std::string(words[1]) == "extract") {
        const Allowance left = extract(words[2], {std::stoll(words[3]), std::stoll(words[4])});
        print(std::to_string(left.bytes) + " " + std::to_string(left.entries) + "\n");
        return 0;
    }
    locate_installation(words[0]);
    Request request;
    ReviewOptions options;
    std::string path;
    CLI::App app("The mentors' commands.", shell_word(installation().command));
    app.require_subcommand(1);
    add_review(app, request, options);

    CLI::App& back = *app.add_subcommand(
        "hand-back", "Writes the gradebook and feedback.zip from your entries in marks.csv.");
    back.footer("Example:\n  " + app.get_name() + " hand-back marked --gradebook grades.csv");
    add(back, "DIR", path, "", "the folder that `review --out` wrote")->required();
    add_gradebook_options(back, request.gradebook);

    CLI::App& autograder = *app.add_subcommand("autograder", "Writes a Gradescope autograder.");
    autograder.footer("Example:\n  " + app.get_name() + " autograder life.zip --tests mine.cpp");
    add(autograder, "FILE.zip", path, "", "a new file")->required();
    add_judging_options(autograder, options);
    // Only the script run_autograder uses these two, so the help leaves them out.
    const CLI::Option& grade = *autograder.add_flag("--grade")->group("");
    autograder.add_flag("--unconfined", options.unconfined)->group("");
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        const char* command = autograder ? " autograder" : back ? " hand-back" : " review";
        throw UserError(printable(error.what()) + "\nSee " + app.get_name() + command + " --help");
    }
    if (back) {
        print(markdown_for(hand_back(path, request.gradebook)));
    } else if (grade) {
        print(grade_submission(path, options));
    } else if (autograder) {
        write_autograder(path, options);
        print("Upload " + shown(path) + " to a Gradescope assignment of 100 autograder points.\n");
    } else {
        return run_review(request, options);
    }
    return 0;
}

}  // namespace
}  // namespace kata

int main(int count, char** words) {
    return kata::run_reporting_errors([=] { return kata::dispatch(count, words); });
}
