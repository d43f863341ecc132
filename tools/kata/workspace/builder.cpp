// Builds one target in a warm folder, and picks out the message that explains a failed build.

#include "kata/workspace/builder.h"

#include "explain/text.h"
#include "kata/workspace/compiler_messages.h"

namespace kata {
namespace {

Build failed_build(const CompilerError& error) {
    const std::string place = error.file.empty()
                                  ? ""
                                  : shown(error.file) + ", line " + std::to_string(error.line) +
                                        ":\n    " + printable(trimmed(error.quote)) + "\n\n";
    return {{}, "", error.sentence, place + printable_lines(error.words)};
}

// Returns the names of the .cpp files beside the header, apart from game_of_life.cpp.
Words other_files(const Sources& sources, bool with_tests) {
    Words names;
    for (const Sources::File& file : sources.files) {
        const bool is_other = fs::path(file.name).extension() == ".cpp" &&
                              !contains(file.name, '/') && file.name != source_name;
        if (is_other && holds_tests(file) == with_tests) names.push_back(file.name);
    }
    return names;
}

}  // namespace

Build build(const Workspace& workspace, const std::string& target) {
    const Sources& sources = workspace.sources();
    const Words extra = other_files(sources, false);
    const ProcessResult made = workspace.make(target);
    // The files compile side by side, so their messages are put in order here.
    const Words source = sources.find(source_name) != nullptr ? Words{source_name} : Words();
    const Words view = starts_with(target, without_class) ? Words() : Words{"view.cpp"};
    const std::string own =
        workspace.messages("kata_source", source) + workspace.messages("kata_view", view);
    if (!made.stopped.empty())
        return {{}, "", "The compiler " + made.stopped + " and was stopped."};
    if (!made.succeeded()) {
        // test/run/refuse_rivals.cmake has put this into plain words already.
        const std::string rivals = between("\n" + made.output, "\nkata: error: ", "\n");
        if (!rivals.empty() && !has_error(own)) return {{}, "", printable(rivals, 600)};
        std::string output = own;
        if (!has_error(output))
            output = workspace.messages(target + "-tests", other_files(sources, true));
        // If the linker lacks something, it may be in a file that was left out.
        if (!has_error(output) && contains(made.output, "undefined"))
            output = workspace.messages("kata_extra_sources", extra);
        if (!has_error(output)) output = made.output;
        if (contains(own, "out of memory") || contains(own, "memory exhausted"))
            return {{}, "", "The compiler ran out of memory."};
        if (!has_error(output))
            throw UserError("the tests cannot be built:\n" + printable_lines(output));
        Build failed = failed_build(explain_build_failure(output, sources));
        const std::string spare = between(made.output, "libkata_extra_sources.a(", ".o)");
        if (!spare.empty() && contains(output, "multiple definition") &&
            !contains(made.output, header_name)) {
            failed.sentence = shown(spare) +
                              " defines something that your other files lack, but it also repeats "
                              "their definitions. If it is a spare copy, move it out of the "
                              "folder. If not, remove the repeats.";
        }
        const bool may_be_newer =
            has_error(own) && workspace.standard() == "17" && !contains(failed.sentence, "--std");
        if (may_be_newer && workspace.make("as-cxx20").succeeded()) {
            failed.sentence =
                "This compiles as C++20, but not as C++17. Add --std 20 to run it here. On "
                "Exercism, which uses C++17, it will not compile.";
        }
        return failed;
    }
    Build result{workspace.program(target), own, "", "", source};
    if (const auto twice = class_declared_twice(sources)) {
        result.caution =
            shown(twice->file) + ", line " + std::to_string(twice->line) + ": " + twice->sentence;
    }
    // The linker takes only the files that it needs, and their names then appear in the program.
    const std::string program = extra.empty() ? "" : read_file(result.program, 256);
    for (const std::string& file : extra) {
        if (!contains(program, "/solution/" + file + '\0')) continue;
        result.sources.push_back(file);
        result.warnings += workspace.messages("kata_extra_sources", {file});
    }
    result.files = sources.with_includes(Words{header_name} + result.sources);
    return result;
}

}  // namespace kata
