#include "../suite/text.h"
#include "compiler_messages.h"
#include "review.h"

namespace kata {
namespace {

constexpr std::size_t most_points = 3;

struct Advice {
    const char* tag;  // The start of a compiler warning's flag, or a clang-tidy check.
    const char* words;
};

// The weightiest first.
const Advice advice_list[] = {
    {"-Wreturn-type",
     "This function can reach its end without returning a value. What should "
     "the caller get then?"},
    {"-Wuninitialized",
     "A variable may be read here before it has a value. Giving it one where "
     "it is declared settles that."},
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
    {"-Wunused", "Something here is never used. Taking it out leaves less to read."},
    {"google-explicit-constructor",
     "Marking this constructor explicit stops a matrix from turning into a game by accident."},
    {"readability-simplify-boolean-expr",
     "This condition is already true or false, so it can be used as it is."},
    {"-W", nullptr},  // Any other warning, in the compiler's words.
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
              "-xc++", "-std=c++17", "-I.", "-w"},
             {30, 4096})
        .output;
}

std::string as_sentence(const std::string& text) {
    return text.substr(0, text.find_last_not_of('.') + 1) + ".";
}

bool calls_for(const Advice& advice, const Warning& warning) {
    if (warning.tag == "google-build-using-namespace" && warning.file == source_name) return false;
    if (advice.words != nullptr) return starts_with(warning.tag, advice.tag);
    for (const Advice& other : advice_list) {
        if (other.words != nullptr && starts_with(warning.tag, other.tag)) return false;
    }
    return starts_with(warning.tag, advice.tag);
}

}  // namespace

std::vector<Finding> style_points(const Workspace& workspace,
                                  const std::string& compiler_warnings) {
    const std::vector<Warning> warnings =
        warnings_in(compiler_warnings + tidy_output(workspace), workspace.sources());
    std::vector<Finding> points;
    for (const Advice& advice : advice_list) {
        for (const Warning& warning : warnings) {
            if (points.size() == most_points || !calls_for(advice, warning)) continue;
            points.push_back(
                {warning.place(), advice.words != nullptr
                                      ? advice.words
                                      : "The compiler points out: " + as_sentence(warning.text)});
            break;
        }
    }
    return points;
}

}  // namespace kata
