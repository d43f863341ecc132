#include <utility>

#include "kata/build/compiler_messages.h"
#include "kata/review/review.h"
#include "suite/text.h"

namespace kata {
namespace {

constexpr std::size_t most_points = 3;

struct Advice {
    const char* tag;    // The start of a compiler warning's flag, or a clang-tidy check.
    const char* words;  // A leading {} stands for the tool's own text.
};

// The weightiest first.
const Advice advice_list[] = {
    {"-Wreturn-type",
     "This function can reach its end without returning a value. What should "
     "the caller get then?"},
    {"-Wuninitialized", "{} Giving it a value where it is declared settles that."},
    {"clang-diagnostic-uninitialized", "{} Giving it a value where it is declared settles that."},
    {"-Wunused-value", "This statement has no effect. If it has ==, was = meant?"},
    {"-Wparentheses", "{} Does this condition group, or compare, as you meant?"},
    {"-Wempty-body", "The semicolon straight after this condition ends the if. Was that meant?"},
    {"-Wmisleading-indentation",
     "Only one statement belongs to this line, however the rest is indented. Braces would take in "
     "more."},
    {"performance-unnecessary-value-param",
     "This parameter is copied on every call, though one object would do. A const reference saves "
     "the copy, and so does std::move if you keep the value."},
    {"cppcoreguidelines-avoid-non-const-global-variables",
     "A global variable is shared by every game. Could it be a constant, a member or a local?"},
    {"cppcoreguidelines-owning-memory",
     "Memory is managed by hand here. A std::vector or std::unique_ptr would free it for you."},
    {"google-build-using-namespace",
     "A using-directive in a header reaches every file that includes it. Spelling the namespace "
     "out keeps their names safe."},
    {"performance-for-range-copy",
     "This loop copies each element. A const reference would only look at it."},
    {"-Wsign-compare",
     "A signed and an unsigned number are compared, so a negative one would "
     "count as huge. One type for all indices avoids the surprise."},
    {"-Wtype-limits",
     "This comparison always gives the same answer, since an unsigned number is "
     "never negative. Is the check still needed?"},
    {"readability-make-member-function-const",
     "This method changes nothing, so it can be const. Then it also works on a const game."},
    {"misc-non-private-member-variables-in-classes",
     "Anyone can change this member. Making it private keeps the class in charge of its board."},
    {"readability-function-cognitive-complexity",
     "This function has a lot to keep in mind at once. Could a part of it, such as counting "
     "neighbours, become a function with its own name?"},
    {"-Wvla",
     "An array whose size is known only at run time is not standard C++. A std::vector is."},
    {"-Wunused", "{} Was it meant to be used, or can it go?"},
    {"google-explicit-constructor",
     "Marking this constructor explicit stops a matrix from turning into a game by accident."},
    {"readability-simplify-boolean-expr",
     "This condition is already true or false, so it can be used as it is."},
    {"-W", "{}"},
};

std::string tidy_output(const Workspace& workspace) {
    if (find_program("clang-tidy").empty()) return "";
    std::string checks = "-*";
    for (const Advice& advice : advice_list) {
        if (advice.tag[0] != '-') checks += std::string(",") + advice.tag;
    }
    const std::string configuration =
        "--config={Checks: '" + checks +
        "', HeaderFilterRegex: '.*', CheckOptions: ["
        "{key: readability-function-cognitive-complexity.Threshold, value: 40}, "
        "{key: misc-non-private-member-variables-in-classes."
        "IgnoreClassesWithAllMemberVariablesBeingPublic, value: true}]}";
    const bool has_source = workspace.sources().find(source_name) != nullptr;
    return workspace
        .run({"clang-tidy", "--quiet", configuration, has_source ? source_name : header_name, "--",
              "-xc++", "-std=c++" + workspace.standard(), "-I.", "-Wuninitialized"},
             {30, 4096})
        .output;
}

// The first that fits.
const Advice* advice_for(const Warning& warning) {
    if (warning.tag == "google-build-using-namespace" && warning.file == source_name)
        return nullptr;
    for (const Advice& advice : advice_list) {
        if (starts_with(warning.tag, advice.tag)) return &advice;
    }
    return nullptr;
}

std::string worded(const Advice& advice, const Warning& warning) {
    if (!starts_with(advice.words, "{}")) return advice.words;
    const std::string text = warning.text.substr(0, warning.text.find_last_not_of('.') + 1);
    return "The compiler points out: " + text + "." + (advice.words + 2);
}

}  // namespace

std::vector<Point> weightiest_points(const std::string& output, const Sources& sources) {
    const std::vector<Warning> warnings = warnings_in(output, sources);
    std::vector<Point> points;
    std::string last_words;
    for (const Advice& advice : advice_list) {
        for (const Warning& warning : warnings) {
            if (points.size() == most_points || advice_for(warning) != &advice) continue;
            // The compiler and clang-tidy may both see one slip.
            if (std::exchange(last_words, advice.words) != advice.words) {
                points.push_back({warning.place(), worded(advice, warning)});
            }
            break;
        }
    }
    return points;
}

std::vector<Point> style_points(const Workspace& workspace, const std::string& compiler_warnings) {
    return weightiest_points(compiler_warnings + tidy_output(workspace), workspace.sources());
}

}  // namespace kata
