// game-of-life-review, the mentors' program.

#include <CLI/CLI.hpp>

#include "explain/text.h"
#include "kata/cli/console.h"
#include "kata/review/review.h"
#include "kata/workspace/installation.h"

namespace kata {
namespace {

void describe_review(CLI::App& app, Request& request, ReviewOptions& options) {
    const CLI::Validator filled(
        [](const std::string& text) { return text.empty() ? "is empty" : ""; }, "");
    const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
        return app.add_option(name, value, help)->type_name(type)->check(filled);
    };
    add("PATH", request.operands, "", "one solution, or a class: folders or archives")->required();
    add("--csv", request.csv, "FILE", "save the table of results too");
    auto* out = add("--out", request.out, "DIR", "write a report for each row; overwrites nothing");
    app.add_flag("--where", options.where, "search each failing solution for its faulty line");
    add("--std", options.standard, "N", "compile as C++17 (the default), 20 or 23")
        ->transform(
            [](const std::string& text) { return text.substr(starts_with(text, "c++") ? 3 : 0); })
        ->check(CLI::IsMember({"17", "20", "23"}).description(""));
    app.add_flag("--unconfined", options.unconfined, "run solutions with your files and network");
    app.add_flag("--mark", options.mark, "score from 0 to 100, as the next three do too");
    add("--scheme", options.scheme, "FILE", "the groups' weights and the cost of an edit");
    add("--tests", options.tests, "FILE", "add a GoogleTest file of yours")
        ->allow_extra_args(false);
    auto* book = add("--gradebook", request.gradebook, "FILE",
                     "fill a copy of a Canvas export or a Moodle worksheet")
                     ->needs(out);
    add("--column", request.column, "NAME", "the heading or number of the column to fill")
        ->needs(book);
    add("--points", request.points, "N", "the points possible, if the gradebook lacks them")
        ->check(CLI::Range(0.01, 1e6).description(""))
        ->needs(book);
    const std::string command = "\n  " + shell_word(installation().command) + " review ";
    app.footer(
        "Exit codes: 0 all pass; 1 some do not; 2 bad usage, input or set-up; 3 "
        "incomplete.\n\nExamples:" +
        command + "my-life" + command + "submissions.zip --csv results.csv --out feedback" +
        command + "submissions.zip --gradebook grades.csv --out marked");
}

int dispatch(int count, char** words) {
    if (count == 5 && std::string(words[1]) == "extract") {  // For unpack(), and not for people.
        const Allowance left = extract(words[2], {std::stoll(words[3]), std::stoll(words[4])});
        print(std::to_string(left.bytes) + " " + std::to_string(left.entries) + "\n");
        return 0;
    }
    locate_installation(words[0]);
    Request request;
    ReviewOptions options;
    CLI::App app("The mentors' commands.", shell_word(installation().command));
    app.require_subcommand(1);
    describe_review(
        *app.add_subcommand("review", "Judges solutions, and reports on each in Markdown."),
        request, options);
    std::string path;
    CLI::App& autograder = *app.add_subcommand("autograder", "Writes a Gradescope autograder.");
    autograder.footer("Example:\n  " + app.get_name() + " autograder life.zip --tests mine.cpp");
    autograder.add_option("FILE.zip", path, "a new file")->required();
    autograder.add_option("--scheme", options.scheme, "as for review")->check(CLI::ExistingFile);
    autograder.add_option("--tests", options.tests, "as for review")->allow_extra_args(false);
    autograder.add_option("--std", options.standard)->check(CLI::IsMember({"17", "20", "23"}));
    const CLI::Option& grade = *autograder.add_flag("--grade")->group("");  // For run_autograder.
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        throw UserError(printable(error.what()) + "\nSee " + app.get_name() +
                        (autograder ? " autograder" : " review") + " --help");
    }
    if (autograder) return grade ? grade_command(path, options) : autograder_command(path, options);
    options.mark |= !request.gradebook.empty() || !options.scheme.empty() || !options.tests.empty();
    return review_command(request, options);
}

}  // namespace
}  // namespace kata

int main(int count, char** words) {
    return kata::run_reporting_errors([=] { return kata::dispatch(count, words); });
}
